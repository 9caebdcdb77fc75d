import { head, type Message, type MessageOf, oneLine } from '@baton/session';
import { errorLines, verdictLine } from '../../scan/errors.ts';
import { readCommand } from '../../scan/purpose.ts';
import { hasFailed } from '../../scan/runs.ts';
import { gist, keepEnds } from '../../text/cut.ts';
import { tally } from '../../text/terms.ts';
import { CHANGE_CHARS, type Deed, type Ran } from '../fact.ts';
import { relativePath } from '../paths.ts';
import type { Reading } from '../reading.ts';

const COMMAND_CHARS = 200;
const LINE_CHARS = 200;
const DETAIL_CHARS = 1500;

/** As often the search was wrong, and the reader would take it for a finding. */
const NOTHING_FOUND = /^No (?:matches|files) found\.?$/;
const DIFF_HEADER = /^(?:\+{3}|-{3}) [ab]?\//;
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

/** What one side of a diff has that the other lacks. A gap is marked, or the rest would read as other code. */
function changedLines(diff: string, sign: string, otherSign: string, length: number): string {
  const lines = diff.split('\n').filter((line) => line.slice(1).trim() !== '' && !DIFF_HEADER.test(line));
  const unmatched = tally([lines.flatMap((line) => (line[0] === otherSign ? line.slice(1).trim() : []))]);
  function isNew(text: string): boolean {
    const count = unmatched.get(text) ?? 0;
    unmatched.set(text, count - 1);
    return count <= 0;
  }
  const side = lines
    .filter((line) => line[0] !== otherSign)
    .map((line) => (line[0] === sign && isNew(line.slice(1).trim()) ? line.slice(1).trim() : '\n'));
  return gist(side.join(' ').trim().replace(/\n\s*/g, '… '), length);
}

/** What went wrong, else a runner's verdict, else the two ends. */
function outputOf(
  printed: string,
  failed: boolean,
  inDetail: boolean,
  verdict?: string,
): Pick<Ran, 'output' | 'detail'> {
  const lines = failed ? errorLines(printed) : [verdict ?? keepEnds(printed, LINE_CHARS - 10)];
  const hasMore = inDetail && !failed && !verdict && printed.length > LINE_CHARS;
  return {
    output: shortLines(lines).filter(Boolean),
    detail: hasMore ? keepEnds(oneLine(printed), DETAIL_CHARS) : undefined,
  };
}

/** What a call did and what came of it. Undefined for one that the brief tells of in another way. */
export function deedOf(call: MessageOf<'tool'>, { clean, cwd }: Reading, inDetail: boolean): Deed | undefined {
  const { action, result } = call;
  const outcome = result?.outcome;
  // The output of a declined call is the agent's stock text.
  const printed = (): string =>
    outcome === 'declined'
      ? ''
      : clean(result?.output ?? '')
          .replace(NOTHING_FOUND, '')
          .trim();
  if (action.type === 'edit') {
    const diff = clean(action.diff);
    const paths = action.changes.map(({ path }) => relativePath(clean(path), cwd));
    const isNew = action.changes.every(({ change }) => change === 'added');
    return {
      kind: 'edit',
      paths,
      isNew,
      before: changedLines(diff, '-', '+', CHANGE_CHARS),
      after: changedLines(diff, '+', '-', inDetail ? DETAIL_CHARS : CHANGE_CHARS),
      outcome,
      error: outcome === 'failed' ? gist(printed(), CHANGE_CHARS) : undefined,
    };
  }
  if (action.type === 'read' || action.type === 'other' || action.type === 'subagent') {
    const [name, text] = [gist(clean(call.name), 60), gist(clean(call.text), LINE_CHARS)];
    return { kind: 'call', name, text, outcome, ...outputOf(printed(), outcome === 'failed', inDetail) };
  }
  if (action.type !== 'run') return undefined;

  const commit = commitOf(call);
  if (commit) return { kind: 'commit', hash: commit.hash, subject: gist(clean(commit.subject), LINE_CHARS) };
  const { steps } = readCommand(action.command);
  const failed = hasFailed(call, steps);
  const output = printed();
  return {
    kind: 'run',
    command: shortCommand(clean(action.command)),
    purpose: steps.at(-1)?.purpose ?? 'look',
    byUser: action.byUser === true,
    ...outputOf(output, failed, inDetail, verdictLine(output)),
    outcome: failed ? 'failed' : outcome,
  };
}
