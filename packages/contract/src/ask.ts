import { z } from 'zod';
import { ApiError } from './common.ts';
import { Filters } from './sessions.ts';

export const Question = z.object({
  question: z.string().max(10_000),
  scope: z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['session', 'chain']), session: z.string() }),
    z.object({ kind: z.literal('all'), filters: Filters }),
  ]),
  passagesOnly: z.boolean().optional().describe('Use no model, even if one is set'),
});
export type Question = z.infer<typeof Question>;

export const Answer = z.object({
  found: z.boolean(),
  answer: z.string().describe('Markdown. A citation reads [ref:m12]'),
  citations: z.array(
    z.object({
      sessionId: z.string(),
      ref: z.string(),
      title: z.string(),
      n: z.int(),
      words: z.array(z.string()).describe('The words of the question that the message holds'),
    }),
  ),
  model: z.string().nullable().describe('Null when the passages are the answer'),
  warnings: z.array(z.string()),
});
export type Answer = z.infer<typeof Answer>;

/** One line of the streamed reply. The last is `answer`, which replaces the text so far, or `error`. */
export const AskEvent = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), text: z.string() }),
  Answer.extend({ kind: z.literal('answer') }),
  ApiError.extend({ kind: z.literal('error') }),
]);
export type AskEvent = z.infer<typeof AskEvent>;
