import type { Handoff } from '@baton/contract';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { toastError } from '../ui/toast.ts';
import { handoffPath } from './queries.ts';

interface DiscardDialogProps {
  handoff: Handoff;
  onClose: () => void;
  onDiscarded?: () => void;
}

export function DiscardDialog({ handoff: { id, status }, onClose, onDiscarded }: DiscardDialogProps): ReactNode {
  const discard = (): void => void api.delete(handoffPath(id)).then(onDiscarded, toastError);
  return status === 'draft' || status === 'ready' ? (
    <ConfirmDialog title="Discard this draft?" action="Discard" onConfirm={discard} onClose={onClose}>
      Its text, your edits and its history are deleted. The source session does not change.
    </ConfirmDialog>
  ) : (
    <ConfirmDialog title="Remove this from the list?" action="Remove" onConfirm={discard} onClose={onClose}>
      The sessions stay, and stay linked. A report that is waiting is still delivered.
    </ConfirmDialog>
  );
}
