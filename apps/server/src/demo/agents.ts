import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from '@baton/agents';
import type { Json, ReadEvent, Reader } from '@baton/session';
import type { Config } from '../config.ts';
import { OTHER_SESSIONS } from './other-sessions.ts';
import { RELAY_SESSIONS } from './relay-sessions.ts';
import type { DemoSession } from './script.ts';

export const DEMO_SESSIONS = [...RELAY_SESSIONS, ...OTHER_SESSIONS];

const MINUTE_MS = 60_000;

const endOf = (session: DemoSession): number => Date.now() - session.endedMinutesAgo * MINUTE_MS;

function* eventsOf(session: DemoSession, home: string): Generator<ReadEvent> {
  // The folder is real, so that a handoff can be launched in it.
  const cwd = join(home, 'code', session.project);
  mkdirSync(cwd, { recursive: true, mode: 0o700 });
  yield { kind: 'restart' };
  yield { kind: 'meta', meta: { ...session.meta, cwd } };
  for (const [index, line] of session.lines.entries()) {
    const key = `${session.id}:${index}`;
    yield {
      kind: 'message',
      key,
      body: { ...line, at: endOf(session) - (session.lines.length - 1 - index) * MINUTE_MS },
    };
    yield { kind: 'step', step: [key, line.kind === 'summary'] };
  }
  yield { kind: 'checkpoint', cursor: null };
}

function demoReader(agent: string, sessions: DemoSession[], home: string): Reader {
  return {
    agent,
    roots: () => [home],
    watches: () => false,
    locate: () =>
      sessions.map((session) => ({
        kind: 'source',
        source: {
          id: session.id,
          file: join(home, session.id),
          stamp: 'demo',
          modifiedAt: endOf(session),
          bytes: session.lines.length,
        },
      })),
    parse: ({ id }) =>
      sessions.filter((session) => session.id === id).flatMap((session) => [...eventsOf(session, home)]),
    resolve(steps: Json[]) {
      const lines = steps as [key: string, isCompaction: boolean][];
      const history = lines.map(([key]) => key);
      const liveFrom = Math.max(
        lines.findLastIndex(([, isCompaction]) => isCompaction),
        0,
      );
      return { history, live: history.slice(liveFrom), tail: null };
    },
    extend: () => undefined,
    expand: () => undefined,
  };
}

/** The real agents, which can still be launched, reading made-up sessions in place of the user's. */
export function withDemoSessions(agents: Agent[], { home }: Config): Agent[] {
  return agents.map((agent) => {
    const sessions = DEMO_SESSIONS.filter((session) => session.agent === agent.name);
    return {
      ...agent,
      reader: demoReader(agent.name, sessions, home),
      openSessions: () => sessions.filter((session) => session.running),
      openFolders: undefined,
    };
  });
}
