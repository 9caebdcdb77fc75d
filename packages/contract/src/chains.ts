import { z } from 'zod';
import { Time } from './common.ts';
import { Filters, Overview, Session } from './sessions.ts';

/** One piece of work, through all the sessions that it was handed across, as its latest session left it. */
export const Chain = z.object({
  session: Session.describe('The one that was last at work'),
  lineage: z.array(Session.pick({ id: true, ref: true, agent: true, title: true })).describe('Oldest first'),
  agent: z.string(),
  project: z.string().nullable(),
  branch: z.string().nullable(),
  worktree: z.string().nullable().describe("Its folder, if that is not the repository's main one"),
  updatedAt: Time,
  points: Overview.shape.points.describe('The work in hand, what fails, and what is open or waits for an answer'),
  uncommitted: z.array(z.string()).describe('Paths from the top of the repository'),
  finished: z.boolean(),
  action: z.object({ kind: z.enum(['go', 'resume', 'handoff']), command: z.string() }).describe('How to continue'),
});
export type Chain = z.infer<typeof Chain>;

export const ChainQuery = Filters.extend({
  finished: z.stringbool().optional().describe('Include the chains that are marked as finished'),
  limit: z.coerce.number().int().min(1).max(500).default(20),
});
export type ChainQuery = z.infer<typeof ChainQuery>;

export const ChainList = z.object({
  chains: z.array(Chain).describe('By project, the most recent first'),
  more: z.boolean().describe('Older ones were left out'),
});
export type ChainList = z.infer<typeof ChainList>;

export const Finished = z.object({ finished: z.boolean() });
