import type { ChangedFile, Commit, Edit } from '@baton/contract';
import { BatonError, plural } from '@baton/session';
import { changesOf, textOfEdit } from '../../sessions/changes.ts';
import { findSession, resolveSession } from '../../sessions/find-session.ts';
import { sessionPresenter } from '../../sessions/present-session.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import { sessionLines, table } from '../format.ts';
import type { Output, Style } from '../output.ts';

const LINE_STYLES: Record<string, Style> = { '+': 'green', '-': 'red', '@': 'dim' };

type Source = Pick<Edit, 'ref' | 'n'>;
type ShownFile = Omit<ChangedFile, 'edits'> & { edits: (Edit & { text?: string })[] };

const counts = ({ addedLines, removedLines }: ShownFile): string =>
  addedLines + removedLines > 0 ? `+${addedLines} -${removedLines}` : '';

function describe(out: Output, files: ShownFile[], commits: Commit[], ownRef: string): string[] {
  const tag = ({ ref, n }: Source): string => (ref === ownRef ? `[m${n}]` : `[${ref}:m${n}]`);
  const editLines = (edit: ShownFile['edits'][number]): string[] =>
    edit.part === null
      ? [out.paint(`${tag(edit)} by a command`, 'dim'), `$ ${edit.text}`]
      : [
          out.paint(tag(edit), 'dim'),
          ...(edit.text?.split('\n') ?? []).map((line) => out.paint(line, LINE_STYLES[line.charAt(0)])),
        ];
  const summary = table(files.map((file) => [file.change, counts(file), plural(file.edits.length, 'edit'), file.path]));
  const log = commits.map(
    (commit) => `commit ${out.paint(commit.hash ?? '(no hash)', 'yellow')} ${commit.subject} ${tag(commit)}`,
  );
  const diffs = files
    .filter(({ edits }) => edits.some(({ text }) => text !== undefined))
    .map(({ path, edits }) => [out.paint(`=== ${path}`, 'bold'), ...edits.flatMap(editLines)]);
  return [files.length > 0 ? summary : ['It changed no file.'], log, ...diffs]
    .map((lines) => lines.join('\n'))
    .filter(Boolean);
}

const follows = (commit: Commit, edit: Edit): boolean =>
  commit.ref === edit.ref ? commit.n >= edit.n : commit.at >= edit.at;

/** A session does not record which files a commit took, so each edit is given to the next commit. */
function commitsOf(files: ChangedFile[], commits: Commit[]): Commit[] {
  const edits = files.flatMap((file) => file.edits);
  const next = new Set(edits.map((edit) => commits.find((commit) => follows(commit, edit))));
  return commits.filter((commit) => next.has(commit));
}

export const run: Run<{ file?: string; stat?: boolean; reveal?: boolean }> = async (call) => {
  const { out, options } = call;
  const baton = await connect(call);
  const found = await resolveSession(baton, call.args[0]);
  const changes = await changesOf(baton, found, options.reveal);

  const wanted = options.file?.trim().replaceAll('\\', '/').replace(/^\.\//, '').toLowerCase();
  const chosen = changes.files.filter(
    ({ path }) =>
      !wanted || `${found.cwd}/${path}`.toLowerCase().endsWith(wanted) || path.toLowerCase().includes(wanted),
  );
  if (wanted && chosen.length === 0) {
    const remedy = `Run \`baton diff ${found.ref} --stat\` to see its files.`;
    throw new BatonError('file_not_found', `Session ${found.ref} changed no file like "${options.file}".`, remedy);
  }
  const withText = (edit: Edit): Edit & { text: string } => ({
    ...edit,
    text: textOfEdit(baton, edit.ref === found.ref ? found : findSession(baton, edit.ref), edit, options.reveal),
  });
  const files = options.stat ? chosen : chosen.map((file) => ({ ...file, edits: file.edits.map(withText) }));
  const commits = wanted ? commitsOf(chosen, changes.commits) : changes.commits;

  const session = sessionPresenter(baton)(found);
  if (found.warning) out.warn(found.warning);
  out.result({ session, files, commits }, () =>
    [...sessionLines(out, [session]), ...describe(out, files, commits, found.ref)].join('\n\n'),
  );
};
