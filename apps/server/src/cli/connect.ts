import type { IndexProgress } from '@baton/contract';
import type { Baton } from '../baton.ts';
import { openBaton } from '../open-baton.ts';
import { storageWarnings } from '../sessions/storage-warnings.ts';
import type { Call } from './call.ts';

const CLEAR_LINE = '\r\x1b[2K';
const BAR_CELLS = 24;
/** A catch-up that is over by then shows nothing. */
const QUIET_MS = 300;
const REDRAW_MS = 100;
const STAGE_LABELS = { reading: 'Reading sessions', searching: 'Making them searchable', rebuilding: 'Rebuilding' };

/** Drawn by hand, since reading holds the thread and a library's timer would not get to draw. */
function progressBar(): (progress: IndexProgress) => void {
  let nextDraw = Date.now() + QUIET_MS;
  let drawn = false;
  return ({ stage, done, total }) => {
    if (stage === 'idle' || done >= total) {
      if (drawn) process.stderr.write(CLEAR_LINE);
      drawn = false;
    } else if (Date.now() >= nextDraw) {
      const bar = '█'.repeat(Math.floor((done / total) * BAR_CELLS)).padEnd(BAR_CELLS, '░');
      process.stderr.write(`${CLEAR_LINE}${bar} ${STAGE_LABELS[stage]}: ${done} of ${total}`);
      [drawn, nextDraw] = [true, Date.now() + REDRAW_MS];
    }
  };
}

export async function connect({ config, out }: Call<unknown>): Promise<Baton> {
  const baton = await openBaton(config, process.stderr.isTTY ? progressBar() : undefined);
  for (const warning of storageWarnings(baton)) out.warn(warning);
  return baton;
}
