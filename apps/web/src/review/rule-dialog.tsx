import type { Draft, RuleOffer } from '@baton/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { useMachine } from '../api/queries.ts';
import { draftPartQuery, handoffPath } from '../handoffs/queries.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { tildePath } from '../ui/format.ts';
import { Failure, Loading } from '../ui/states.tsx';
import { toast } from '../ui/toast.ts';
import type { SaveQueue } from './saving/save-queue.ts';
import { PatchDiff } from './text-diff.tsx';
import { savedDraft } from './use-launch.ts';

interface RuleDialogProps {
  itemId: string;
  queue: SaveQueue;
  onClose: () => void;
}

export function RuleDialog({ itemId, queue, onClose }: RuleDialogProps): ReactNode {
  const { home } = useMachine();
  const { id } = queue.state().draft;
  const part = `rules/${encodeURIComponent(itemId)}`;
  const offer = useQuery({ ...draftPartQuery<RuleOffer>(id, part), gcTime: 0 });
  const accept = useMutation({
    async mutationFn({ file, diff }: RuleOffer) {
      await savedDraft(queue);
      queue.receive(await api.post<Draft>(`${handoffPath(id)}/${part}`, { diff }));
      toast.success(`Saved to ${tildePath(file, home)}`);
      onClose();
    },
    // The file may have changed since the diff was made.
    onError: () => offer.refetch(),
  });
  const error = accept.error ?? offer.error;

  return (
    <Dialog wide title="Make this a standing rule" onClose={onClose}>
      <div className="flex flex-col gap-3">
        {offer.isPending && <Loading />}
        {offer.data && (
          <>
            <p className="text-soft wrap-anywhere">
              This change to <code className="text-sm">{tildePath(offer.data.file, home)}</code> lets every session read
              the rule there, so it leaves the brief.
            </p>
            <PatchDiff patch={offer.data.diff} />
          </>
        )}
        {error && <Failure error={error} />}
      </div>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          disabled={!offer.data}
          busy={accept.isPending}
          onClick={() => offer.data && accept.mutate(offer.data)}
        >
          Accept the change
        </Button>
      </DialogActions>
    </Dialog>
  );
}
