import type { PortableBrief } from '@baton/contract';
import { api } from '../api/client.ts';
import { plural } from '../ui/format.ts';
import { copyText, toast, toastError } from '../ui/toast.ts';

type Taken = Pick<PortableBrief, 'brief' | 'diffFiles'>;

const withDiff = ({ diffFiles }: Taken): string =>
  diffFiles > 0 ? `, with the uncommitted changes to ${plural(diffFiles, 'file')}` : '';

export const copy = (taken: Taken): Promise<void> => copyText(taken.brief, `Brief copied${withDiff(taken)}`);

export function download(taken: Taken, handoffId: string): void {
  const href = URL.createObjectURL(new Blob([taken.brief], { type: 'text/markdown' }));
  Object.assign(document.createElement('a'), { href, download: `handoff-${handoffId}.md` }).click();
  URL.revokeObjectURL(href);
  toast.success(`Brief downloaded${withDiff(taken)}`);
}

export type Take = (taken: Taken, handoffId: string) => unknown;

/** Copies or downloads a handoff's brief in the form that works away from this machine. */
export function takePortable(handoffId: string, take: Take): Promise<unknown> {
  return api.get<PortableBrief>(`/handoffs/${handoffId}/portable`).then((taken) => take(taken, handoffId), toastError);
}
