import { expect, test } from 'vitest';
import { splitMarkdown } from '../src/handoffs/pieces.ts';
import { noticeDetail } from '../src/transcript/notice-detail.ts';

test('Markdown is cut before headings and items, and never inside a fence or an item', () => {
  const pieces = ['# Title\ntext\n\n', '- one\n  - inner\n', '- two\n````\n```\n- code\n## code\n````\n', '## End'];
  expect(splitMarkdown(pieces.join(''), 1)).toEqual(pieces);
  expect(splitMarkdown(pieces.join(''), 1000)).toEqual([pieces.join('')]);
  expect(splitMarkdown('', 1)).toEqual(['']);
});

test.each([
  ['Usage limit reached', 'Usage limit reached', ''],
  ['Usage limit reached', 'Usage limit reached. It resets in 3 hours.', 'It resets in 3 hours.'],
  ['Usage limit reached', 'Claude usage limit reached · resets 3pm', 'resets 3pm'],
  ['Usage limit reached', 'Usage limit reached for this model.', 'Usage limit reached for this model.'],
  ['API error', 'API Error: 500 Overloaded', '500 Overloaded'],
])('under "%s", "%s" does not repeat it', (title, text, detail) => {
  expect(noticeDetail(title, text)).toBe(detail);
});
