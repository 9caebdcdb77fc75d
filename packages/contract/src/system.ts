import { z } from 'zod';
import { Placement, Time, WantedWriter } from './common.ts';
import { MAX_BRIEF_TOKENS, MIN_BUDGET_TOKENS } from './limits.ts';

export const AgentInfo = z.object({
  name: z.string(),
  label: z.string(),
  color: z.string(),
  path: z.string().nullable().describe('Null when it is not installed'),
  installCommand: z.string(),
  installNote: z.string().optional().describe('What to know before installing it'),
  isOwnCommand: z.boolean().describe('It is a command from Settings, which only takes a brief'),
  efforts: z.array(z.string()),
  takesTranscript: z.boolean().describe('Baton can write a session for it, which the transcript mode needs'),
  runsHeadless: z.boolean().describe("Baton can ask its model with the user's login"),
  models: z.array(z.string()).describe('Models that its sessions have used'),
  folders: z.array(z.string()).describe('Where Baton looks for its sessions'),
});
export type AgentInfo = z.infer<typeof AgentInfo>;

/** What an agent's own sessions say about its usage limit. */
export const AgentLimit = z.object({
  agent: z.string(),
  reached: z.boolean(),
  usedPercent: z.number(),
  resetsAt: Time.nullable().describe('Null where the agent does not say'),
});
export type AgentLimit = z.infer<typeof AgentLimit>;

export const Limits = z.object({
  limits: z.array(AgentLimit),
  available: z.array(z.string()).describe('The installed agents that are not at a limit, the preferred one first'),
});
export type Limits = z.infer<typeof Limits>;

export const TerminalInfo = z.object({ name: z.string(), label: z.string(), placements: z.array(Placement) });
export type TerminalInfo = z.infer<typeof TerminalInfo>;

/** What the machine offers. It answers at once and starts no agent. */
export const Machine = z.object({
  version: z.string(),
  demo: z.boolean(),
  home: z.string().describe("The user's home folder, for showing paths with ~"),
  dataFolder: z.string(),
  agents: z.array(AgentInfo),
  terminals: z.array(TerminalInfo).describe('Those that can be opened from the dashboard now'),
});
export type Machine = z.infer<typeof Machine>;

export const AgentVersions = z.object({ versions: z.record(z.string(), z.string().nullable()) });
export type AgentVersions = z.infer<typeof AgentVersions>;

export const IndexProgress = z.object({
  stage: z
    .enum(['reading', 'searching', 'rebuilding', 'idle'])
    .describe('Reading sessions, making them searchable, doing both again on request, or up to date'),
  done: z.int(),
  total: z.int(),
  polling: z.boolean().describe('The system has no more watch handles, so Baton polls'),
});
export type IndexProgress = z.infer<typeof IndexProgress>;

export const IndexStatus = z.object({
  sessions: z.int(),
  messages: z.int(),
  skipped: z.array(z.object({ file: z.string(), reason: z.string() })),
  emptyFolders: z.array(z.string()).describe('The added folders in which no session was found'),
  progress: IndexProgress,
  damage: z.array(z.string()).describe('What damage to a database has cost, until it is dismissed'),
  warnings: z.array(z.string()),
});
export type IndexStatus = z.infer<typeof IndexStatus>;

export const HookBehaviour = z.enum([
  'commands',
  'reports',
  'limit-notice',
  'context-notice',
  'no-continuation',
  'way-back',
  'reminder',
  'pickup-offer',
]);
export type HookBehaviour = z.infer<typeof HookBehaviour>;

export const OwnCommand = z.object({
  name: z.string(),
  argv: z.array(z.string()).describe("A program and its arguments, in which {file} stands for the brief's file"),
});
export type OwnCommand = z.infer<typeof OwnCommand>;

export const Settings = z.object({
  extraFolders: z.array(z.string().min(1)),
  terminal: z.string(),
  budget: z.int().min(MIN_BUDGET_TOKENS).max(MAX_BRIEF_TOKENS),
  writer: WantedWriter,
  offersModel: z.boolean().describe('The review offers the `auto` writer. Choosing a writer ends that'),
  model: z.string().nullable().describe('provider/id, or the name of an agent to use its login'),
  modelBaseUrl: z.string().nullable(),
  autoTitles: z.boolean(),
  agentArgs: z.record(z.string(), z.array(z.string())),
  commands: z.array(OwnCommand).describe('Other programs to hand off to'),
  defaultAgent: z.string().nullable().describe("Where a handoff goes. Null: to the session's own agent"),
  agentOrder: z.array(z.string()).describe('Which agents take over first from one that is at its limit'),
  handOffAtLimit: z.boolean().describe('At a usage limit, the next available agent takes over after a countdown'),
  hooksOff: z.array(HookBehaviour).describe('What Baton is not to do inside the agents'),
});
export type Settings = z.infer<typeof Settings>;

export const ModelStatus = z.object({
  model: z.string().nullable().describe('The one in effect'),
  fromEnvironment: z.boolean().describe('BATON_MODEL overrides the setting'),
  destination: z.string().nullable().describe('Where text will go, in words'),
  problem: z.string().nullable().describe('Why it cannot be used, such as a missing key'),
  providers: z.array(z.object({ name: z.string(), label: z.string(), ready: z.boolean(), hint: z.string() })),
});
export type ModelStatus = z.infer<typeof ModelStatus>;

export const ModelTest = z.object({ ok: z.boolean(), message: z.string() });
export type ModelTest = z.infer<typeof ModelTest>;

export const Address = z.object({ url: z.string(), token: z.string() });
export type Address = z.infer<typeof Address>;
