import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { jsonKeyEdit, jsonListEdit, OWN_FILE_MARK, ownFileEdit } from '../src/shared/config-edits.ts';

const place = { file: 'settings.json', purpose: 'a test' };
const key = jsonKeyEdit({ ...place, path: ['servers', 'baton'], value: { args: ['mcp'] } });
const list = jsonListEdit({ ...place, path: ['hooks', 'turn'], entry: 'baton', isOurs: (entry) => entry === 'baton' });

describe('edits to JSON', () => {
  test.each([
    '{"a":1}',
    '{\n\t"servers": { "other": {} },\n\t"hooks": { "turn": ["mine"] }\n}\n',
    '\ufeff{\r\n  "a": [1,   2]\r\n}',
    '// mine\n{\n    "a": 1, // one, or two\n    /* last */ "b": 2,\n}\n',
    '{ // nothing yet\n}',
  ])('adding twice and removing leaves %j as it was', (text) => {
    const added = list.add(key.add(text));
    expect(parse(added.trim())).toMatchObject({ servers: { baton: { args: ['mcp'] } } });
    expect(parse(added.trim()).hooks.turn.at(-1)).toBe('baton');
    expect(list.add(key.add(added))).toBe(added);
    expect(list.remove(key.remove(added))).toBe(text);
    expect(key.remove(list.remove(added))).toBe(text);
  });

  test('what the user added afterwards stays', () => {
    expect(JSON.parse(key.remove('{"servers": {"baton": 1, "later": 2}}'))).toEqual({ servers: { later: 2 } });
    expect(JSON.parse(list.remove('{"hooks": {"turn": ["a", "baton", "b"]}}')).hooks.turn).toEqual(['a', 'b']);
    expect(parse(list.remove('{"hooks": {"turn": ["a", // mine\n"baton"]}, "b": 1}')).b).toBe(1);
  });

  test.each([
    ['{"a": ', /not valid JSON/],
    ['[]', /not a JSON object/],
    ['{"servers": 3}', /"servers" is not an object/],
  ])('%s is refused', (text, reason) => {
    expect(() => key.add(text)).toThrow(reason);
  });
});

test('a user’s file is neither overwritten nor removed', () => {
  const edit = ownFileEdit({ ...place, content: `# ${OWN_FILE_MARK}` });
  expect(() => edit.add('mine')).toThrow(/your own/);
  expect(edit.remove('mine')).toBe('mine');
  expect(edit.remove(edit.add(undefined))).toBeUndefined();
});
