import type { ResumeRequest } from '@baton/contract';
import { type ReactNode, useState } from 'react';
import { ApiError } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { InlineCode } from '../ui/inline-code.tsx';

const TITLES: Record<string, string> = {
  session_open: 'This session is open elsewhere',
  folder_missing: 'Choose another folder',
  terminal_failed: 'The terminal did not open',
};

export const hasRemedy = (error: unknown): error is ApiError => error instanceof ApiError && error.code in TITLES;

interface ResumeRemedyProps {
  error: ApiError;
  request: ResumeRequest;
  onRetry: (request: ResumeRequest) => void;
  onClose: () => void;
}

/** Says why a resume was refused, and offers the request that would go through. */
export function ResumeRemedy({ error, request, onRetry, onClose }: ResumeRemedyProps): ReactNode {
  const [cwd, setCwd] = useState(request.cwd ?? '');
  const retry = (change: ResumeRequest): void => onRetry({ ...request, ...change });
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
