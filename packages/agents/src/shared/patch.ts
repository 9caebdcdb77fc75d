import { asFields, asString, type FileChange } from '@baton/session';
import { type FileEdit, replacementDiff } from './edits.ts';

export const PATCH_OPENING = '*** Begin Patch';

const FILE_HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)\n?(?:\*\*\* Move to: (.+)\n?)?/;

const changeOf = (verb: unknown): FileChange['change'] =>
  verb === 'add' ? 'added' : verb === 'delete' ? 'deleted' : 'modified';

const fileEdits = (
  path: string,
  movedTo: string | undefined,
  change: FileChange['change'],
  diff: string,
): FileEdit[] =>
  movedTo
    ? [
        { path, change: 'deleted', diff: '' },
        { path: movedTo, change: 'added', diff },
      ]
    : [{ path, change, diff }];

/** From the text that the model gives to `apply_patch`. */
export function patchEdits(patch: string): FileEdit[] {
  return patch.split(/\n(?=\*\*\* (?:Add|Update|Delete) File: )/).flatMap((section) => {
    const [header, verb, path, movedTo] = FILE_HEADER.exec(section) ?? [];
    if (!header || !path) return [];
    const end = section.indexOf('\n*** End ');
    const diff = section.slice(header.length, end === -1 ? undefined : end);
    return fileEdits(path.trim(), movedTo?.trim(), changeOf(verb?.toLowerCase()), diff);
  });
}

/** From the event that reports a patch. */
export function reportedEdits(changes: unknown): FileEdit[] {
  return Object.entries(asFields(changes)).flatMap(([path, value]) => {
    const { type, content, unified_diff, move_path } = asFields(value);
    const whole = asString(content) ?? '';
    const diff =
      asString(unified_diff) ?? (type === 'delete' ? replacementDiff(whole, '') : replacementDiff('', whole));
    return fileEdits(path, asString(move_path), changeOf(type), diff.trimEnd());
  });
}
