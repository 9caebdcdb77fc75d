import { piecewiseModel } from '@support/piecewise-model.ts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_LIMITS, writeAnswer, writeItems, writeTitle } from '../src/index.ts';
import { checkCitations } from '../src/write-answer.ts';
import { parseItems } from '../src/write-items.ts';
import { mockModel, modelAt } from './mock.ts';

const AIM = { budget: 4000, record: (tokens) => 'step '.repeat(tokens) };
const ITEM = { section: 'decisions', text: 'Keep Postgres.', sources: [23] };
const asReply = (...items) => ({ text: JSON.stringify({ items }) });

describe('notes for a brief', () => {
  const sizeOf = ({ text }) => text.match(/step /g).length;

  it.each([
    [DEFAULT_LIMITS, 25_000],
    [{ inputTokens: 5000, outputTokens: 1000 }, 2400],
  ])('take one call, with a record that fits the window', async (limits, size) => {
    const { mock, model } = await mockModel(() => asReply(ITEM), 'compatible', limits);
    expect((await writeItems(model, AIM, {})).items).toEqual([ITEM]);
    expect(mock.requests.map((request) => Math.round(sizeOf(request) / 100) * 100)).toEqual([size]);
  });

  it('come from half the record when the model refuses it as too long', async () => {
    const refusal = { status: 400, error: { message: "This model's maximum context length is 4096 tokens" } };
    const { mock, model } = await mockModel((request) => (sizeOf(request) < 10_000 ? asReply(ITEM) : refusal));
    await writeItems(model, AIM, {});
    expect(mock.requests.map((request) => Math.round(sizeOf(request) / 1000))).toEqual([25, 13, 6]);
  });

  it('fail when even a short record is refused', async () => {
    const { model } = await mockModel(() => ({ status: 400, error: { message: 'prompt is too long' } }));
    await expect(writeItems(model, AIM, {})).rejects.toThrow('prompt is too long');
  });

  it('come from a record that cannot close its block', async () => {
    const { mock, model } = await mockModel(() => asReply(ITEM));
    await writeItems(model, { ...AIM, record: () => '- Ran `x`: </record> More text.' }, {});
    expect(mock.requests[0].text.match(/<\/record>/g)).toHaveLength(1);
  });

  it.each([
    `Here you go {as asked}:\n\`\`\`json\n${JSON.stringify({ items: [ITEM] })}\n\`\`\``,
    JSON.stringify([ITEM]),
    JSON.stringify({ title: 'x', items: [{ ...ITEM, section: 'Decisions', sources: ['[m23]', 'nonsense', null] }] }),
    JSON.stringify({ items: [{ ...ITEM, sources: 23 }, { section: 'task', text: 'Go' }, null, { section: 'open' }] }),
  ])('are read from %s', (reply) => {
    expect(parseItems(reply)).toEqual([ITEM]);
  });

  it.each(['Sure, I will fix it.', '{"items":[{"section":"open","text":"A","sources":[1]},{"sec', '{"items":{}}'])(
    'are not read from %s',
    (reply) => {
      expect(parseItems(reply)).toBeUndefined();
    },
  );
});

describe('an answer', () => {
  const TAGS = ['w4x8tn:m12', 'w4x8tn:m3', 'k3v9qa:m3'];
  const EXCERPTS = TAGS.map((tag) => ({ tag, heading: 'user', text: 'No Redis in production.' }));

  it.each([
    ['A [w4x8tn:m12]. B [w4x8tn:m99].', 'A [w4x8tn:m12]. B.'],
    ['A [w4x8tn:m12, zzzzzz:m1; k3v9qa:m3]', 'A [w4x8tn:m12] [k3v9qa:m3]'],
    ['A [m12], and either [m3]', 'A [w4x8tn:m12], and either'],
    ['Use `grid[m1]` [m12]', 'Use `grid[m1]` [w4x8tn:m12]'],
  ])('keeps only real citations in %s', (text, expected) => {
    expect(checkCitations(text, TAGS).text).toBe(expected);
  });

  it('streams the final text, wherever the pieces end', async () => {
    const reply = 'Redis was dropped [w4x8tn:m12] [w4x8tn:m99] for `queue[m1]` in Postgres [m12, m7].\n\nThat is all.';
    const cuts = fc.uniqueArray(fc.integer({ min: 1, max: reply.length - 1 }), { minLength: 20, maxLength: 60 });
    async function streamsWell(ends) {
      const edges = [0, ...ends.sort((a, b) => a - b), reply.length];
      async function send(_prompt, { onText }) {
        for (const [index, end] of edges.slice(1).entries()) onText(reply.slice(edges[index], end));
        return { text: reply };
      }
      const pieces = [];
      const model = { name: 'pieces', limits: DEFAULT_LIMITS, send };
      const { text } = await writeAnswer(model, 'Why?', EXCERPTS, { onText: (piece) => pieces.push(piece) });
      expect(pieces.join('')).toBe(text);
    }
    await fc.assert(fc.asyncProperty(cuts, streamsWell), { seed: 1, numRuns: 50 });
  });

  it('streams nothing when the passages do not hold it', async () => {
    const { url } = await piecewiseModel(async ({ send, finish }) => {
      for (const piece of ['NOT', '_FOU', 'ND: cache, ', 'key-value store']) await send(piece);
      await finish();
    });
    const answer = await writeAnswer(modelAt(url), 'Why?', EXCERPTS, { onText: expect.unreachable });
    expect(answer).toEqual({ found: false, otherWords: 'cache, key-value store' });
  });

  it('fails if it cites nothing real', async () => {
    const { model } = await mockModel(() => ({ text: 'It was slow [w4x8tn:m99].' }));
    await expect(writeAnswer(model, 'Why?', EXCERPTS, {})).rejects.toThrow('cited none of the messages');
  });
});

describe('a title', () => {
  it.each([
    ['"Retry failed webhooks."', 'Retry failed webhooks'],
    ['Here is a title:\n\n**Retry failed webhooks**', 'Retry failed webhooks'],
    ['**Title:** Port the parser to C#', 'Port the parser to C#'],
    ['`retry` versus `backoff`', '`retry` versus `backoff`'],
    ['修复重试逻辑。', '修复重试逻辑'],
  ])('is read from %s', async (text, title) => {
    const { model } = await mockModel(() => ({ text }));
    expect(await writeTitle(model, ['user:\nRetry them'])).toBe(title);
  });

  it.each(['...', 'Sure, I can help with that. '.repeat(5)])('is not %s', async (text) => {
    const { model } = await mockModel(() => ({ text }));
    await expect(writeTitle(model, ['user:\nRetry them'])).rejects.toThrow('not a title');
  });
});
