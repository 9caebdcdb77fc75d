import { excerptDiff, head, type Message, type MessageOf } from '@baton/session';
import { errorLines, verdictLine } from '../../scan/errors.ts';
import { readCommand } from '../../scan/purpose.ts';
import { hasFailed } from '../../scan/runs.ts';
import { gist, keepEnds } from '../../text/cut.ts';
import type { Deed } from '../fact.ts';
import { relativePath } from '../paths.ts';
import type { Reading } from '../reading.ts';

const COMMAND_CHARS = 200;
const LINE_CHARS = 200;

const COMMITTED = /^\[[^\]\n]{1,200} ([0-9a-f]{7,40})\] (.+)$/m;
const COMMIT_MESSAGE = /\bcommit\b[^\n]{0,200}?-[a-z]{0,3}m\s+(?:"\$\(cat <<-?'?\w+'?\s+|["'])([^\n"]+?)(?:'?$|"|' )/m;
/** What only trims a command's output, or lists the files for a commit. */
const PLUMBING =
  /git add [^&\n]{40,} && | 2>&1| ?\| ?(?:head|tail|grep) ?(?:"[^"]*"|'[^']*'|[^|&;"'\n)])*?(?= ?(?:$|[|&;\n)]))/g;

export const shortCommand = (cleaned: string): string =>
  gist(
    head(cleaned, 4 * COMMAND_CHARS)
      .trim()
      .replace(PLUMBING, '')
      .replace(/^\(([^()]*)\)$/, '$1'),
    COMMAND_CHARS,
  );

export const shortLines = (lines: string[]): string[] => lines.map((line) => gist(line, LINE_CHARS));

/** The commit that a call made. It may have been made although a later part of the line failed. */
export function commitOf(message: Message): { hash?: string; subject: string } | undefined {
  if (message.kind !== 'tool' || message.action.type !== 'run' || !message.result) return undefined;
  if (!readCommand(message.action.command).commits) return undefined;
  const [, hash, printed] = COMMITTED.exec(message.result.output) ?? [];
  const asked =
    message.result.outcome === 'ok' ? COMMIT_MESSAGE.exec(head(message.action.command, 4000))?.[1] : undefined;
  const subject = printed ?? asked;
  return subject ? { hash, subject } : undefined;
}

/** What one side of a diff has that the other lacks. */
function changedLines(diff: string, sign: string, otherSign: string): string {
  const side = (mark: string): string[] =>
    diff
      .split('\n')
      .flatMap((line) => (line[0] === mark && !line.startsWith(mark.repeat(3)) ? line.slice(1).trim() : []));
  const other = new Set(side(otherSign));
  const own = side(sign).filter((line) => !other.has(line));
  return gist(own.join(' '), 1.5 * LINE_CHARS);
}

/** What a call did. Undefined for one that the brief tells of in another way. */
export function deedOf(call: MessageOf<'tool'>, { clean, cwd }: Reading): Deed | undefined {
  const { action, result } = call;
  const outcome = result?.outcome;
  if (action.type === 'edit') {
    const diff = clean(excerptDiff(action.diff));
    const paths = action.changes.map(({ path }) => relativePath(clean(path), cwd));
    const isNew = action.changes.every(({ change }) => change === 'added');
    return {
      kind: 'edit',
      paths,
      isNew,
      before: changedLines(diff, '-', '+'),
      after: changedLines(diff, '+', '-'),
      outcome,
    };
  }
  if (action.type === 'read' || action.type === 'other')
    return { kind: 'call', name: gist(clean(call.name), 60), text: gist(clean(call.text), LINE_CHARS), outcome };
  if (action.type !== 'run') return undefined;

  const commit = commitOf(call);
  if (commit) return { kind: 'commit', hash: commit.hash, subject: gist(clean(commit.subject), LINE_CHARS) };
  const { steps } = readCommand(action.command);
  const failed = hasFailed(call, steps);
  const printed = clean(result?.output ?? '').trim();
  const output = failed ? errorLines(printed) : [verdictLine(printed) ?? keepEnds(printed, LINE_CHARS - 10)];
  return {
    kind: 'run',
    command: shortCommand(clean(action.command)),
    purpose: steps.at(-1)?.purpose ?? 'look',
    byUser: action.byUser === true,
    output: shortLines(output).filter(Boolean),
    outcome: failed ? 'failed' : outcome,
  };
}
