import { expect, test } from 'vitest';
import { editAction, replacementDiff } from '../src/shared/edits.ts';

test('the lines between two changes of one replacement are neither removed nor added', () => {
  const diff = replacementDiff('import a\nimport c\nx = 1\n', 'import a\nimport b\nimport c\nx = 2\n');
  expect(diff).toBe(' import a\n+import b\n import c\n-x = 1\n+x = 2');
  expect(editAction([{ path: 'a.py', change: 'modified', diff }]).changes).toMatchObject([
    { addedLines: 2, removedLines: 1 },
  ]);
});

test('a long rewrite keeps both sides whole', () => {
  const lines = (name) => Array.from({ length: 2000 }, (_, at) => (at % 10 === 5 ? '}' : `${name} ${at}`));
  const diff = replacementDiff(lines('old').join('\n'), lines('new').join('\n')).split('\n');
  const without = (sign) => diff.filter((line) => line[0] !== sign).map((line) => line.slice(1));
  expect([without('+'), without('-')]).toEqual([lines('old'), lines('new')]);
});
