import type { Handoff } from '@baton/contract';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { toastError } from '../ui/toast.ts';
import { handoffPath } from './queries.ts';

interface DiscardDialogProps {
  draft: Handoff;
  onClose: () => void;
  onDiscarded?: () => void;
}

export function DiscardDialog({ draft, onClose, onDiscarded }: DiscardDialogProps): ReactNode {
  const discard = (): void => void api.delete(handoffPath(draft.id)).then(onDiscarded, toastError);
  return (
    <ConfirmDialog title="Discard this draft?" action="Discard" onConfirm={discard} onClose={onClose}>
      Its text, your edits and its history are deleted. The source session does not change.
    </ConfirmDialog>
  );
}
