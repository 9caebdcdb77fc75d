import type { Draft, DraftEdit, DraftSave } from '@baton/contract';
import { useEffect, useSyncExternalStore } from 'react';
import { api, hasCode } from '../../api/client.ts';
import { handoffPath } from '../../handoffs/queries.ts';
import { toastError } from '../../ui/toast.ts';
import { createSaveQueue, type DraftState, type SaveQueue, type SaveResult } from './save-queue.ts';
import { inheritSlots, openSlot } from './unsaved-slots.ts';

/** They outlive the screen, so that leaving it stops no save. */
const queues = new Map<string, SaveQueue>();

async function save(id: string, request: DraftSave): Promise<SaveResult> {
  try {
    return { kind: 'saved', draft: await api.patch<Draft>(handoffPath(id), request) };
  } catch (error) {
    if (hasCode(error, 'stale_version')) {
      return api.get<Draft>(handoffPath(id)).then(
        (draft) => ({ kind: 'stale', draft }),
        () => ({ kind: 'unreachable' }),
      );
    }
    if (hasCode(error, 'offline') || !(error instanceof Error)) return { kind: 'unreachable' };
    return { kind: 'refused', message: error.message };
  }
}

function openQueue(draft: Draft): SaveQueue {
  const queue = createSaveQueue(draft, {
    save: (request) => save(draft.id, request),
    keep: openSlot(draft.id),
    warn: (message) => toastError(new Error(message)),
  });
  queues.set(draft.id, queue);
  return queue;
}

export function useDraft(fetched: Draft): [DraftState, SaveQueue] {
  const queue = queues.get(fetched.id) ?? openQueue(fetched);
  useEffect(() => queue.receive(fetched), [queue, fetched]);
  useEffect(() => inheritSlots(fetched.id, queue.recover), [queue, fetched.id]);
  return [useSyncExternalStore(queue.subscribe, queue.state), queue];
}

function withEdit(draft: Draft, edit: DraftEdit): Draft {
  if (edit.kind === 'stop-countdown') return { ...draft, countdown: false };
  if (edit.kind === 'shape') return { ...draft, ...edit, kind: draft.kind };
  return edit.kind === 'target' ? { ...draft, target: { ...draft.target, ...edit } } : draft;
}

/** The draft with the options that are still on their way to the server, so that controls answer at once. */
export const asChosen = ({ draft, waiting }: DraftState): Draft => waiting.reduce(withEdit, draft);
