import type { ResumeRequest, Session } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ApiError } from '../api/client.ts';
import { handoffsQuery } from '../api/queries.ts';
import { showTerminal, terminalsQuery } from '../dock/dock-store.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { InlineCode } from '../ui/inline-code.tsx';

const TITLES: Record<string, string> = {
  session_open: 'This session is open elsewhere',
  already_resumed: 'This session was already resumed',
  folder_missing: 'Choose another folder',
  terminal_failed: 'The terminal did not open',
};

export const hasRemedy = (error: unknown): error is ApiError => error instanceof ApiError && error.code in TITLES;

interface ResumeRemedyProps {
  session: Session;
  error: ApiError;
  request: ResumeRequest;
  onRetry: (request: ResumeRequest) => void;
  onClose: () => void;
}

/** The tab of the dock in which an earlier resume of a session is still at work. */
function useResumedTab({ id }: Session, agent: string): string | undefined {
  const handoffs = useQuery(handoffsQuery).data?.handoffs ?? [];
  const tabs = useQuery(terminalsQuery).data?.terminals ?? [];
  const resumed = handoffs.find(({ waits, sourceId, target }) => waits && sourceId === id && target.agent === agent);
  const runs = handoffs.filter(({ childId }) => childId !== null && childId === resumed?.childId);
  return tabs.find(({ handoffId, exitCode }) => exitCode === null && runs.some((run) => run.id === handoffId))?.id;
}

/** Says why a resume was refused, and offers the request that would go through. */
export function ResumeRemedy({ session, error, request, onRetry, onClose }: ResumeRemedyProps): ReactNode {
  const [cwd, setCwd] = useState(request.cwd ?? '');
  const retry = (change: ResumeRequest): void => onRetry({ ...request, ...change });
  const resumedTab = useResumedTab(session, request.to ?? session.agent);
  function continueExisting(): void {
    onClose();
    if (resumedTab) showTerminal(resumedTab);
    else retry({ existing: true });
  }
  return (
    <Dialog title={TITLES[error.code] ?? ''} onClose={onClose}>
      <p className="text-soft wrap-anywhere">
        <InlineCode text={error.message} />
      </p>
      {error.code === 'session_open' && (
        <DialogActions>
          <Button onClick={() => retry({ force: true })}>Resume anyway</Button>
          <Button variant="primary" data-autofocus onClick={() => retry({ fork: true })}>
            Fork it
          </Button>
        </DialogActions>
      )}
      {error.code === 'already_resumed' && (
        <DialogActions>
          <Button onClick={() => retry({ again: true })}>Start another</Button>
          <Button variant="primary" data-autofocus onClick={continueExisting}>
            Continue that one
          </Button>
        </DialogActions>
      )}
      {error.code === 'folder_missing' && (
        <form action={() => retry({ cwd: cwd.trim() })}>
          <input
            required
            aria-label="Folder"
            placeholder="~/code/project"
            spellCheck={false}
            value={cwd}
            onChange={({ target }) => setCwd(target.value)}
            className="field mt-3 font-mono text-sm"
          />
          <p className="mt-1 text-sm text-muted">A relative path starts from your home folder.</p>
          <DialogActions>
            <Button type="submit" variant="primary">
              Resume there
            </Button>
          </DialogActions>
        </form>
      )}
      {error.code === 'terminal_failed' && (
        <DialogActions>
          <Button variant="primary" onClick={() => retry({ terminal: 'dashboard' })}>
            Open it in this page
          </Button>
        </DialogActions>
      )}
    </Dialog>
  );
}
