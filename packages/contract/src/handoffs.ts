import { z } from 'zod';
import { Placement, Time, Writer } from './common.ts';
import { Session } from './sessions.ts';

export const HandoffStatus = z.enum(['draft', 'ready', 'running', 'completed', 'interrupted', 'failed']);
export type HandoffStatus = z.infer<typeof HandoffStatus>;

export const Mode = z.enum(['brief', 'transcript']);
export type Mode = z.infer<typeof Mode>;

/** Who gets the work, and where they run. */
export const Target = z.object({
  agent: z.string(),
  model: z.string().max(200).nullable(),
  effort: z.string().max(40).nullable(),
  cwd: z.string().max(4096),
  worktree: z.boolean(),
  terminal: z.string(),
  placement: Placement.nullable(),
  background: z.boolean(),
  reportBack: z.boolean(),
});
export type Target = z.infer<typeof Target>;

/** What decides the text. Changing any of it refits the draft. */
export const Shape = z.object({
  goal: z.string().max(100_000),
  mode: Mode,
  budget: z.int(),
  maxToolOutput: z.int().min(0),
});
export type Shape = z.infer<typeof Shape>;

export const Handoff = z.object({
  id: z.string(),
  kind: z.enum(['handoff', 'resume', 'fork']),
  status: HandoffStatus,
  quit: z.boolean().describe('It is `interrupted` only in that the user quit its agent'),
  waits: z.boolean().describe('It is a resume in a new session, which opens on the conversation and waits'),
  title: z.string(),
  sourceId: z.string(),
  childId: z.string().nullable(),
  report: z.string().nullable(),
  source: Session.nullable(),
  child: Session.nullable(),
  target: Target,
  worktree: z.object({ cwd: z.string(), branch: z.string() }).nullable().describe('The one made for its agent'),
  mode: Mode,
  tokens: z.int(),
  error: z.string().nullable().describe('Why the last launch or run failed'),
  warnings: z.array(z.string()),
  untouched: z.boolean().describe('A draft that nobody has edited or tried to launch'),
  createdAt: Time,
  updatedAt: Time,
});
export type Handoff = z.infer<typeof Handoff>;

export const HandoffList = z.object({ handoffs: z.array(Handoff) });
export type HandoffList = z.infer<typeof HandoffList>;

export const Check = z.object({
  code: z.enum([
    'budget',
    'secrets',
    'branch',
    'files-changed',
    'source-running',
    'source-moved-on',
    'folder',
    'worktree',
    'agent',
    'attachment',
    'arguments',
  ]),
  level: z.enum(['ok', 'note', 'block']),
  message: z.string().describe('The finding and its remedy. Backticks mark code'),
  mention: z.string().optional().describe('A line for the draft that would tell the next agent'),
  paths: z.array(z.string()).optional().describe('The paths in the draft that would be attached'),
});
export type Check = z.infer<typeof Check>;

export const Draft = Handoff.extend({
  ...Shape.shape,
  version: z.int().describe('A save must name the version that it is based on'),
  brief: z.string(),
  at: z.int().nullable(),
  sections: z.array(
    z.object({ name: z.string(), group: z.enum(['rules', 'state', 'files', 'conversation']), tokens: z.int() }),
  ),
  editedLines: z.array(z.int()).describe("The user's own lines, counted from 0"),
  rules: z
    .array(z.object({ itemId: z.string(), line: z.int(), file: z.string() }))
    .describe('Rules to offer for a file'),
  secrets: z.array(z.object({ id: z.string(), label: z.string(), preview: z.string(), masked: z.boolean() })),
  leftOutCount: z.int(),
  checks: z.array(Check),
  writer: Writer.describe('The one that really wrote it'),
  writerNote: z.string().nullable().describe('Its model and the tokens used, or why it fell back'),
  writing: z.object({ writer: Writer, progress: z.string() }).nullable(),
  writerOffer: z.string().nullable().describe('The question whether `auto` may write it: who would read how much'),
  countdown: z.boolean().describe('An agent asked for it, and nobody has stopped the clock'),
});
export type Draft = z.infer<typeof Draft>;

export const NewDraft = z.object({
  session: z.string(),
  others: z.array(z.string()).optional().describe('Further sessions for the same brief'),
  at: z.int().positive().optional(),
  reuse: z.boolean().optional().describe('Return the open draft of this session and message, if there is one'),
  ...Shape.partial().shape,
  target: Target.partial().optional(),
});
export type NewDraft = z.infer<typeof NewDraft>;

export const DraftEdit = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), text: z.string() }),
  z.object({ kind: z.literal('shape'), ...Shape.partial().shape }),
  z.object({ kind: z.literal('target'), ...Target.partial().shape }),
  /** Fits again, making room for the user's own lines, and takes in what the source has said since. */
  z.object({ kind: z.literal('refit') }),
  z.object({ kind: z.literal('add-item'), itemId: z.string() }),
  z.object({ kind: z.literal('add-message'), n: z.int() }),
  z.object({ kind: z.literal('add-note'), text: z.string().min(1) }),
  z.object({ kind: z.literal('secret'), secretId: z.string(), masked: z.boolean() }),
  z.object({ kind: z.literal('restore'), version: z.int() }),
  z.object({ kind: z.literal('stop-countdown') }),
  /** Takes off the agent's arguments that were typed after `--`. Only the command line can add any. */
  z.object({ kind: z.literal('drop-arguments') }),
]);
export type DraftEdit = z.infer<typeof DraftEdit>;

export const DraftSave = z.object({ version: z.int(), edit: DraftEdit });
export type DraftSave = z.infer<typeof DraftSave>;

export const PortableBrief = z.object({
  brief: z.string(),
  tokens: z.int(),
  diffFiles: z.int().describe("How many files' uncommitted changes are in it"),
});
export type PortableBrief = z.infer<typeof PortableBrief>;

export const LeftOut = z.object({
  items: z.array(
    z.object({ id: z.string(), section: z.string(), text: z.string(), tokens: z.int(), deleted: z.boolean() }),
  ),
  total: z.int(),
});
export type LeftOut = z.infer<typeof LeftOut>;

export const DraftVersions = z.object({
  versions: z.array(
    z.object({ version: z.int(), label: z.string(), savedAt: Time, tokens: z.int(), brief: z.string() }),
  ),
});
export type DraftVersions = z.infer<typeof DraftVersions>;

export const TranscriptPreview = z.object({
  turns: z.array(z.object({ role: z.enum(['user', 'assistant']), text: z.string() })),
  tokens: z.int(),
  cut: z.object({ shortenedOutputs: z.int(), droppedOutputs: z.int(), droppedMessages: z.int() }),
});
export type TranscriptPreview = z.infer<typeof TranscriptPreview>;

export const RuleOffer = z.object({ file: z.string(), diff: z.string() });
export type RuleOffer = z.infer<typeof RuleOffer>;

export const ResumeRequest = z.object({
  to: z.string().optional(),
  fork: z.boolean().optional(),
  force: z.boolean().optional().describe('Resume although the session is open elsewhere'),
  again: z.boolean().optional().describe('Start another although it was already resumed in that agent'),
  existing: z.boolean().optional().describe('If it was already resumed in that agent, resume that session instead'),
  cwd: z.string().optional(),
  terminal: z.string().optional(),
  placement: Placement.optional(),
});
export type ResumeRequest = z.infer<typeof ResumeRequest>;

export const Launched = z.object({
  id: z.string(),
  status: HandoffStatus,
  command: z.array(z.string()),
  terminalId: z.string().nullable().describe('Its tab in the dock'),
  warnings: z.array(z.string()),
});
export type Launched = z.infer<typeof Launched>;

export const Whereabouts = Launched.pick({ terminalId: true }).extend({ terminal: z.string() });
export type Whereabouts = z.infer<typeof Whereabouts>;
