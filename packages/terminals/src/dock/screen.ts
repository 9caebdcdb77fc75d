import { SerializeAddon } from '@xterm/addon-serialize';
import { Terminal } from '@xterm/headless';

const SCROLLBACK_LINES = 5000;

/** Private modes that the serializer leaves out: cursor visibility and the mouse's encodings. */
const UNSERIALIZED_MODES = [25, 1006, 1016];

/** Foreground, background and cursor, by the number of their query. The dock is dark in both themes. */
const COLORS = { 10: 'rgb:e5e5/e5e5/e5e5', 11: 'rgb:1111/1111/1414', 12: 'rgb:e5e5/e5e5/e5e5' };

// biome-ignore lint/suspicious/noControlCharactersInRegex: answers are escape sequences
const ANSWERS = /^(?:\x1b\[[?>]?[\d;]*(?:[cnRt]|\$y)|\x1b[P\]][^\x07\x1b]*(?:\x07|\x1b\\))+$/;

/** Whether input is a page's own answer to a query. The screen has answered already, and a second would be typed. */
export const isAnswer = (input: string): boolean => ANSWERS.test(input);

export interface Screen {
  terminal: Terminal;
  /** What brings an empty terminal of the same size to this state. */
  snapshot(): string;
}

/** A terminal with no display. It remembers what a page must show, and answers the program's queries. */
export function createScreen(size: { cols: number; rows: number }, answer: (data: string) => void): Screen {
  const terminal = new Terminal({ ...size, scrollback: SCROLLBACK_LINES, allowProposedApi: true });
  const serializer = new SerializeAddon();
  terminal.loadAddon(serializer);
  terminal.onData(answer);

  for (const [query, color] of Object.entries(COLORS)) {
    terminal.parser.registerOscHandler(Number(query), (data) => {
      if (data === '?') answer(`\x1b]${query};${color}\x1b\\`);
      return true;
    });
  }

  const modes = new Map<number, string>();
  for (const final of ['h', 'l']) {
    terminal.parser.registerCsiHandler({ prefix: '?', final }, (parameters) => {
      for (const mode of UNSERIALIZED_MODES) if (parameters.includes(mode)) modes.set(mode, `\x1b[?${mode}${final}`);
      return false;
    });
  }

  return { terminal, snapshot: () => serializer.serialize() + [...modes.values()].join('') };
}
