import { z } from 'zod';
import { Time } from './common.ts';

export const View = z.enum(['history', 'live']);
export type View = z.infer<typeof View>;

export const Tool = z.object({
  name: z.string(),
  action: z.enum(['read', 'edit', 'run', 'skill', 'todos', 'subagent', 'plan', 'other']),
  outcome: z
    .enum(['ok', 'failed', 'declined', 'interrupted', 'unrecorded'])
    .nullable()
    .describe('Null while it has no result; unrecorded if its agent stores none'),
  exitCode: z.int().nullable(),
  output: z.string(),
  totalLines: z.int().nullable().describe('Set when `output` is an excerpt'),
  diff: z.string().nullable(),
  diffLines: z.int().nullable().describe('Set when `diff` is an excerpt'),
  addedLines: z.int().nullable(),
  removedLines: z.int().nullable(),
  subagentId: z.string().nullable(),
});
export type Tool = z.infer<typeof Tool>;

export const Message = z.object({
  n: z.int(),
  kind: z.enum(['user', 'assistant', 'tool', 'summary', 'notice']),
  at: Time,
  text: z.string(),
  tool: Tool.optional(),
  reason: z
    .enum(['interrupt', 'api-error', 'usage-limit', 'undelivered', 'subagent-report', 'task', 'info'])
    .optional(),
  summaryOf: z.enum(['compaction', 'branch']).optional(),
  replyTo: z.string().optional(),
  images: z.int().optional(),
  missing: z.string().optional().describe('Why a message that was asked for in full is not whole'),
});
export type Message = z.infer<typeof Message>;

export const MessagePage = z.object({ messages: z.array(Message), total: z.int() });
export type MessagePage = z.infer<typeof MessagePage>;

/** The numbers of a view's messages in order, as inclusive runs. It tells where any message lies in the pages. */
export const Outline = z.object({ runs: z.array(z.tuple([z.int(), z.int()])), total: z.int() });
export type Outline = z.infer<typeof Outline>;

/** What the user said, and where the context was compacted. */
export const Turns = z.object({
  turns: z.array(z.object({ n: z.int(), kind: z.enum(['user', 'compaction']), text: z.string() })),
});
export type Turns = z.infer<typeof Turns>;

export const Matches = z.object({ matches: z.array(z.int()) });
export type Matches = z.infer<typeof Matches>;
