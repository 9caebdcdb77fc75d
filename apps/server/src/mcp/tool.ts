import { type Fields, head, messageOf } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import type { CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Baton } from '../baton.ts';
import { type Caller, callingSession } from '../sessions/current-session.ts';
import { cannotTell, freshSession } from '../sessions/find-session.ts';
import { safeText } from '../sessions/safe-text.ts';
import { explain } from '../system/explain.ts';

/** About 6,000 tokens, well under what the agents cut a tool's result to. */
export const MAX_REPLY_CHARS = 24_000;

export const SessionName = z.string().min(1).max(200);

export interface ToolCall {
  baton: Baton;
  signal: AbortSignal;
  caller(): Promise<Caller>;
}

export interface Tool<Shape extends z.ZodRawShape> {
  name: string;
  description: string;
  input: Shape;
  readOnly: boolean;
  run(input: z.infer<z.ZodObject<Shape>>, call: ToolCall): Promise<string>;
}

export type Registration = (server: McpServer, baton: Baton) => void;

function reply(text: string, isError = false): CallToolResult {
  const safe = safeText(text);
  const capped = safe.length > MAX_REPLY_CHARS ? `${head(safe, MAX_REPLY_CHARS)}\n[cut short]` : safe;
  return { content: [{ type: 'text', text: capped }], isError };
}

async function callerOf(baton: Baton, meta: Fields = {}): Promise<Caller> {
  const [named] = baton.agents.flatMap((agent) => agent.mcpCaller?.(meta) || []);
  return named ? { session: await freshSession(baton, named), candidates: [] } : callingSession(baton);
}

/** Gives a tool what they all share: a reply that is masked and capped, and errors that the model can act on. */
export function defineTool<Shape extends z.ZodRawShape>(tool: Tool<Shape>): Registration {
  const { name, description, input, readOnly } = tool;
  const inputSchema = z.object(input);
  const annotations = { readOnlyHint: readOnly, destructiveHint: false, openWorldHint: false };
  return (server, baton) =>
    server.registerTool(
      name,
      { description, inputSchema, annotations },
      async (given, { mcpReq: { signal, _meta } }) => {
        try {
          return reply(await tool.run(given, { baton, signal, caller: () => callerOf(baton, _meta) }));
        } catch (error) {
          return reply(messageOf(explain(error, baton.config.dataFolder) ?? error), true);
        }
      },
    );
}

/** A session by id or reference, never by path. Left out, it is the caller's. */
export async function sessionNamed({ baton, caller }: ToolCall, name = 'current'): Promise<IndexedSession> {
  if (name !== 'current') return freshSession(baton, name);
  const found = await caller();
  if (found.session) return found.session;
  throw cannotTell(found, 'Ask the user which it is, and pass that as `session`.');
}

/** The work goes on, since other calls may need it, but this call no longer waits. */
export async function unlessCancelled<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(signal.reason);
    signal.addEventListener('abort', cancel);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
  });
}
