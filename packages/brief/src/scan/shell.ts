/** One program of a command line, without its redirects and without what its output is piped to. */
export interface Invocation {
  words: string[];
  /** Files that the shell, or `tee`, writes for it. */
  writes: string[];
  /** It reads a here-document, so its script is in the command. */
  inline: boolean;
  /** The folder that an earlier `cd` of the same line moved to. */
  folder?: string;
}

const TOKEN =
  /(\|\||&&|[;\n|()])|(\d?>&\d?-?|&?\d?>>?|<<<|<<-?|<)|(&)|((?:[^\s;|&()<>'"\\$]|\$\([^()]*\)|\$|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+)/gs;
const HERE_DOCUMENT =
  /<<-? ?\\?(['"]?)(\w+)\1([^\n]*)\n(?:[\s\S]*?\n)??\s*\2(?=\s|$)|<<-? ?\\?(['"]?)\w+\4([^\n]*)\n[\s\S]*/g;
/** Words that only lead up to the program. */
const LEAD_IN = /^(?:\w+=.*|sudo|time|env|exec|nohup|nice|command|g?timeout|xvfb-run|\d+[sm]?|do|then|else|if|!|\{)$/s;
const SHELL = /^(?:\S*\/)?(?:ba|z)?sh$/;

const unquote = (word: string): string =>
  /['"]/.test(word) ? word.replace(/'([^']*)'|"((?:[^"\\]|\\.)*)"/gs, '$1$2') : word;

function split(command: string): Invocation[] {
  const line = command.replaceAll('\\\n', ' ');
  const invocations: Invocation[] = [];
  let current: Invocation = { words: [], writes: [], inline: false };
  let piped: string[] | undefined;
  let redirect = '';
  for (const [, separator, arrow, background, word] of (line.includes('<<')
    ? line.replace(HERE_DOCUMENT, '<<END$3$5')
    : line
  ).matchAll(TOKEN)) {
    if (separator === '|') piped = [];
    else if (separator || background) {
      invocations.push(current);
      current = { words: [], writes: [], inline: false };
      piped = undefined;
    } else if (arrow) {
      redirect = arrow.includes('>&') ? '' : arrow;
      current.inline ||= arrow.startsWith('<<');
    } else if (word && redirect) {
      if (redirect === '>' || redirect === '>>') current.writes.push(unquote(word));
      redirect = '';
    } else if (word && piped) {
      if (piped[0] === 'tee' && !word.startsWith('-')) current.writes.push(unquote(word));
      piped.push(word);
    } else if (word && (current.words.length > 0 || !LEAD_IN.test(word))) {
      current.words.push(unquote(word));
    }
  }
  return [...invocations, current].filter(({ words }) => words.length > 0 && !words[0]?.startsWith('#'));
}

export const joinPath = (folder: string | undefined, path: string): string =>
  !folder || /^[/~]|^[A-Za-z]:[\\/]/.test(path) ? path : `${folder.replace(/\/$/, '')}/${path}`;

/** A rough reading of a shell command. It need only be right about what agents commonly write. */
export function parseCommand(command: string): Invocation[] {
  const invocations: Invocation[] = [];
  let folder: string | undefined;
  for (const outer of split(command)) {
    const [program = '', flag = '', script] = outer.words;
    for (const invocation of SHELL.test(program) && /^-l?c$/.test(flag) && script ? split(script) : [outer]) {
      if (invocation.words[0] === 'cd') folder = joinPath(folder, invocation.words[1] ?? '~');
      else invocations.push({ folder, ...invocation });
    }
  }
  return invocations;
}
