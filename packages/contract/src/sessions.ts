import { z } from 'zod';
import { Time } from './common.ts';

export const Session = z.object({
  id: z.string().describe("The agent's own id"),
  ref: z.string().describe("Baton's short reference, accepted wherever a session is named"),
  agent: z.string(),
  title: z.string(),
  cwd: z.string().nullable(),
  project: z.string().nullable(),
  branch: z.string().nullable(),
  model: z.string().nullable(),
  createdAt: Time,
  updatedAt: Time,
  parentId: z.string().nullable().describe('The session that this fork, subagent or handoff came from'),
  parentRef: z.string().nullable().describe('Its reference, while Baton has it'),
  parentKind: z.enum(['fork', 'subagent', 'handoff']).nullable(),
  messageCount: z.int(),
  subagentCount: z.int(),
  contextTokens: z.int().nullable(),
  contextWindow: z.int().nullable(),
  state: z.enum(['running', 'usage-limit', 'interrupted']).nullable(),
  limitResetsAt: Time.nullable().describe('When the usage limit that it stopped at ends, where its agent says'),
  gone: z.boolean().describe('Its agent deleted it, and Baton kept a copy'),
  handedOff: z.boolean(),
  needsHandoff: z.boolean(),
});
export type Session = z.infer<typeof Session>;

export const Filters = z.object({
  agent: z.string().optional(),
  project: z.string().optional(),
  cwd: z.string().optional(),
  branch: z.string().optional(),
  file: z.string().optional().describe('Any part of the path of a file that was read or changed'),
  since: z.string().optional().describe('A date, or an age such as 3d'),
  until: z.string().optional(),
  show: z.enum(['needs-handoff', 'running']).optional(),
});
export type Filters = z.infer<typeof Filters>;

export const Page = z.object({
  limit: z.coerce.number().int().min(1).max(10_000).default(20),
  offset: z.coerce.number().int().min(0).default(0),
});
export type Page = z.infer<typeof Page>;

export const SessionList = z.object({ sessions: z.array(Session), total: z.int() });
export type SessionList = z.infer<typeof SessionList>;

const Counts = z.array(z.object({ name: z.string(), count: z.int() }));

export const Facets = z.object({
  total: z.int(),
  needsHandoff: z.int(),
  running: z.int(),
  agents: Counts,
  projects: Counts,
  branches: Counts,
  partial: z.boolean().describe('The words are so common that only the newest matches were counted'),
});
export type Facets = z.infer<typeof Facets>;

export const SearchQuery = z.object({ q: z.string().max(2000), sort: z.enum(['best', 'newest']).default('best') });
export type SearchQuery = z.infer<typeof SearchQuery>;

export const Hit = z.object({
  n: z.int(),
  snippet: z.string(),
  highlights: z.array(z.tuple([z.int(), z.int()])).describe('Start and end offsets in the snippet'),
});
export type Hit = z.infer<typeof Hit>;

export const SearchResults = z.object({
  results: z.array(z.object({ session: Session, hits: z.array(Hit) })),
  total: z.int(),
  partial: z.boolean().describe('The words are so common that only the newest matches were ranked'),
  nearest: z
    .boolean()
    .describe('No session holds the words as typed. These do with a typo corrected or a word left out'),
  unknownWords: z.array(z.string()).describe('The words that no session within the filters holds'),
});
export type SearchResults = z.infer<typeof SearchResults>;

export const LineageStep = z.object({
  session: Session,
  briefTokens: z.int().nullable().describe('The size of the brief that started this session'),
});
export type LineageStep = z.infer<typeof LineageStep>;

export const SessionDetail = z.object({
  session: Session,
  file: z.string(),
  folderExists: z.boolean(),
  compactions: z.int(),
  warning: z.string().nullable(),
  subagents: z.array(Session),
  lineage: z.array(LineageStep).describe('Its chain from the oldest session, itself included'),
  reports: z.array(z.object({ handoffId: z.string(), title: z.string(), ending: z.string(), text: z.string() })),
});
export type SessionDetail = z.infer<typeof SessionDetail>;

/** Where a session stopped. */
export const Overview = z.object({
  points: z.array(
    z.object({
      kind: z.enum(['request', 'answered', 'reply', 'failing', 'open']),
      text: z.string(),
      n: z.int().nullable(),
    }),
  ),
  changedFiles: z.array(z.object({ path: z.string(), isNew: z.boolean() })),
});
export type Overview = z.infer<typeof Overview>;

export const Titled = z.object({ title: z.string() });
export type Titled = z.infer<typeof Titled>;
