import type { Session, Whereabouts } from '@baton/contract';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, sessionPath } from '../api/client.ts';
import { showTerminal } from '../dock/dock-store.ts';
import { Button } from '../ui/button.tsx';
import { toast } from '../ui/toast.ts';

export function GoButton({ session }: { session: Session }): ReactNode {
  const go = useMutation({
    mutationFn: () => api.post<Whereabouts>(`${sessionPath(session.ref)}/go`),
    onSuccess: ({ terminalId }) => (terminalId ? showTerminal(terminalId) : toast.success('Selected in your terminal')),
  });
  if (session.state !== 'running') return null;
  return (
    <Button title="Show the terminal that it runs in" busy={go.isPending} onClick={() => go.mutate()}>
      Go to it
    </Button>
  );
}
