import { z } from 'zod';
import { IndexProgress } from './system.ts';

/** Sent on the events socket, so that the page knows what to fetch again. */
export const LiveEvent = z.discriminatedUnion('kind', [
  /** With no `refs`, any session may have changed. */
  z.object({ kind: z.literal('sessions'), refs: z.array(z.string()).optional() }),
  z.object({ kind: z.literal('handoffs') }),
  z.object({ kind: z.literal('terminals') }),
  z.object({ kind: z.literal('settings') }),
  z.object({ kind: z.literal('progress'), progress: IndexProgress }),
  /** A command or an agent asks for this draft to be shown. */
  z.object({ kind: z.literal('review'), handoffId: z.string() }),
]);
export type LiveEvent = z.infer<typeof LiveEvent>;

export const DockTab = z.object({
  id: z.string(),
  handoffId: z.string(),
  agent: z.string(),
  title: z.string(),
  background: z.boolean().describe('It must not take the keyboard when it appears'),
  exitCode: z.int().nullable().describe('Null while it runs'),
});
export type DockTab = z.infer<typeof DockTab>;

export const DockTabs = z.object({ terminals: z.array(DockTab) });
export type DockTabs = z.infer<typeof DockTabs>;

export const TerminalInput = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('input'), data: z.string() }),
  z.object({ kind: z.literal('resize'), cols: z.int().min(2).max(1000), rows: z.int().min(1).max(500) }),
]);
export type TerminalInput = z.infer<typeof TerminalInput>;

export const TerminalOutput = z.discriminatedUnion('kind', [
  /** Comes first: scrollback, screen and modes, drawn for this size. */
  z.object({ kind: z.literal('snapshot'), data: z.string(), cols: z.int(), rows: z.int() }),
  z.object({ kind: z.literal('output'), data: z.string() }),
  z.object({ kind: z.literal('exit'), exitCode: z.int() }),
]);
export type TerminalOutput = z.infer<typeof TerminalOutput>;
