import { clearLine, cursorTo } from 'node:readline';
import { COUNTDOWN_SECONDS } from '@baton/contract/limits';
import { shorten } from '@baton/session';

export type Choice = 'launch' | 'edit' | 'cancel';

const ESCAPE = '\x1b';
const CTRL_C = '\x03';
const CTRL_D = '\x04';
const KEYS: Record<string, Choice> = {
  '\r': 'launch',
  '\n': 'launch',
  e: 'edit',
  [ESCAPE]: 'cancel',
  [CTRL_C]: 'cancel',
  [CTRL_D]: 'cancel',
};

/** A chunk may hold several keys, and an arrow key starts like Esc. */
const firstKey = (chunk: string): string => (chunk.startsWith(ESCAPE) ? chunk : chunk.charAt(0));

/** Waits for the user's choice. While `counting`, ten seconds without a key launch. */
export function awaitChoice({ counting }: { counting: boolean }): Promise<Choice> {
  const { stdin, stderr } = process;
  let seconds = counting ? COUNTDOWN_SECONDS : undefined;

  function draw(text: string): void {
    cursorTo(stderr, 0);
    clearLine(stderr, 0);
    // A line that wrapped could not be drawn over.
    stderr.write(shorten(text, (stderr.columns || 80) - 1));
  }
  const drawKeys = (): void =>
    draw(`${seconds ? `Launching in ${seconds} s` : 'Waiting'} · Enter launch · e edit · Esc cancel`);

  return new Promise((resolve) => {
    const clock = setInterval(() => {
      if (seconds === undefined) return;
      seconds--;
      if (seconds === 0) finish('launch');
      else drawKeys();
    }, 1000);

    function onKeys(chunk: Buffer): void {
      const choice = KEYS[firstKey(chunk.toString())];
      seconds = undefined;
      if (choice) finish(choice);
      else drawKeys();
    }
    const onEnd = (): void => finish('cancel');

    function finish(choice: Choice): void {
      clearInterval(clock);
      stdin.off('data', onKeys).off('end', onEnd).setRawMode(false).pause();
      draw('');
      resolve(choice);
    }

    stdin.setRawMode(true).on('data', onKeys).on('end', onEnd).resume();
    drawKeys();
  });
}
