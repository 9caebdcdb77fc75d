import { clearLine, cursorTo } from 'node:readline';
import { COUNTDOWN_SECONDS } from '@baton/contract/limits';
import { shorten } from '@baton/session';

export type Consent = 'always' | 'this-time' | 'never';
export type Choice = 'launch' | 'edit' | 'cancel' | 'quit' | Consent;

const ESCAPE = '\x1b';
const CTRL_C = '\x03';
const CTRL_D = '\x04';
const KEYS: Record<string, Choice> = {
  '\r': 'launch',
  '\n': 'launch',
  e: 'edit',
  [ESCAPE]: 'cancel',
  [CTRL_C]: 'quit',
  [CTRL_D]: 'quit',
};
const CONSENT_KEYS: Record<string, Consent> = { a: 'always', t: 'this-time', n: 'never' };
export const CONSENT_HINT = 'a Always · t This time · n Never';

interface Asking {
  /** Ten seconds without a key launch. */
  counting?: boolean;
  /** The question about the writer is on the screen. */
  offering?: boolean;
  /** A writer is at work. The wait ends, with no choice, when it is done. */
  writing?: { done: Promise<unknown>; progress(): string };
}

/** A chunk may hold several keys, and an arrow key starts like Esc. */
const firstKey = (chunk: string): string => (chunk.startsWith(ESCAPE) ? chunk : chunk.charAt(0));

export function awaitChoice({ counting, offering, writing }: Asking): Promise<Choice | undefined> {
  const { stdin, stderr } = process;
  const keys = offering ? { ...KEYS, ...CONSENT_KEYS } : KEYS;
  let seconds = counting ? COUNTDOWN_SECONDS : undefined;

  function draw(text: string): void {
    cursorTo(stderr, 0);
    clearLine(stderr, 0);
    // A line that wrapped could not be drawn over.
    stderr.write(shorten(text, (stderr.columns || 80) - 1));
  }
  const drawKeys = (): void =>
    draw(
      writing
        ? `Enter launch this draft now · Esc stop writing · ${writing.progress()}`
        : `${seconds ? `Launching in ${seconds} s` : 'Waiting'} · Enter launch · e edit · Esc cancel`,
    );

  return new Promise((resolve) => {
    let isFinished = false;
    const clock = setInterval(() => {
      if (seconds !== undefined) seconds--;
      if (seconds === 0) finish('launch');
      else drawKeys();
    }, 1000);

    function onKeys(chunk: Buffer): void {
      const choice = keys[firstKey(chunk.toString())];
      seconds = undefined;
      if (choice && !(writing && choice === 'edit')) finish(choice);
      else drawKeys();
    }
    const onEnd = (): void => finish('quit');
    const onWritten = (): void => finish(undefined);

    function finish(choice: Choice | undefined): void {
      if (isFinished) return;
      isFinished = true;
      clearInterval(clock);
      stdin.off('data', onKeys).off('end', onEnd).setRawMode(false).pause();
      draw('');
      resolve(choice);
    }

    stdin.setRawMode(true).on('data', onKeys).on('end', onEnd).resume();
    writing?.done.then(onWritten, onWritten);
    drawKeys();
  });
}
