import { codeOf } from '@baton/session';
import { isWithin, type Place } from './survey.ts';

const OUT_OF_HANDLES = ['ENOSPC', 'EMFILE', 'ENFILE'];

export interface Watch {
  close(): Promise<void>;
}

interface Listeners {
  onPath(path: string): void;
  onReady(): void;
  onExhausted(): void;
}

/** Watches one root, with a handle for each folder that can hold sessions. */
export async function watchRoot({ reader, root }: Place, { onPath, onReady, onExhausted }: Listeners): Promise<Watch> {
  // Only the server follows the disk, so commands do not load this.
  const { watch } = await import('chokidar');
  const ignored = (path: string): boolean => path !== root && isWithin(root, path) && !reader.watches(root, path);
  return watch(root, { ignored, ignoreInitial: true, ignorePermissionErrors: true, atomic: false })
    .on('all', (_event, path) => onPath(path))
    .on('ready', onReady)
    .on('error', (error) => {
      if (OUT_OF_HANDLES.includes(codeOf(error) ?? '')) onExhausted();
    });
}
