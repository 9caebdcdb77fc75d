import { printable, shorten } from '@baton/session';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
export const CLEAR_LINE = '\r\x1b[2K';

/** Shows a spinner on stderr, if that is a terminal, until `work` ends or calls `hide`. */
export async function withStatus<Result>(text: string, work: (hide: () => void) => Promise<Result>): Promise<Result> {
  const { stderr } = process;
  let frame = 0;
  const draw = (): void => {
    const line = `${FRAMES[frame++ % FRAMES.length]} ${printable(text)}`;
    stderr.write(CLEAR_LINE + shorten(line, (stderr.columns || line.length + 1) - 1));
  };
  const timer = stderr.isTTY ? setInterval(draw, FRAME_MS) : undefined;
  const hide = (): void => {
    clearInterval(timer);
    if (frame > 0) stderr.write(CLEAR_LINE);
    frame = 0;
  };
  try {
    return await work(hide);
  } finally {
    hide();
  }
}
