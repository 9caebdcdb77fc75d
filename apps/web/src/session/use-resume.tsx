import type { Launched, ResumeRequest, Session } from '@baton/contract';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, sessionPath } from '../api/client.ts';
import { showTerminal } from '../dock/dock-store.ts';
import { cancellable, toast, toastError } from '../ui/toast.ts';
import { hasRemedy, ResumeRemedy } from './resume-remedy.tsx';

function announce({ terminalId, warnings }: Launched): void {
  for (const warning of warnings) toast.warning(warning);
  if (terminalId) showTerminal(terminalId);
  else toast.success('Opened in your terminal');
}

interface Resuming {
  start: (request: ResumeRequest) => void;
  isPending: boolean;
  /** The dialog that offers a way past a refusal. The caller draws it. */
  remedy: ReactNode;
}

export function useResume(session: Session): Resuming {
  const resume = useMutation({
    mutationFn: (request: ResumeRequest) =>
      cancellable('Preparing to resume…', (signal) =>
        api.post<Launched>(`${sessionPath(session.ref)}/resume`, request, signal),
      ),
    onSuccess: (launched) => launched && announce(launched),
    onError: (error) => {
      if (!hasRemedy(error)) toastError(error);
    },
  });
  const remedy = hasRemedy(resume.error) && (
    <ResumeRemedy
      session={session}
      error={resume.error}
      request={resume.variables ?? {}}
      onRetry={resume.mutate}
      onClose={resume.reset}
    />
  );
  return { start: resume.mutate, isPending: resume.isPending, remedy };
}
