import { expect, test } from 'vitest';
import { parseTokens } from '../src/review/target/parse-tokens.ts';

test.each(['2500', '2,500', '2.500', ' 2 500 tokens', '2.5k', '2,5 K', '２５００'])('%j is 2,500 tokens', (text) => {
  expect(parseTokens(text)).toBe(2500);
});

test.each(['', 'many', '-4', '2.5', '1e4', 'k'])('%j is no number of tokens', (text) => {
  expect(parseTokens(text)).toBeUndefined();
});
