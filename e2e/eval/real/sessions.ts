import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createAgents } from '@baton/agents';
import type { Message } from '@baton/session';
import { PUBLIC, publicFiles } from '../../support/public-sessions.ts';
import { hostFor, locateSources, readSession } from '../../support/read-session.ts';
import { inScratchHome } from '../scratch-home.ts';

export interface RealSession {
  /** A hash of the file's bytes, by which labels name it. */
  key: string;
  agent: string;
  cwd?: string;
  history: Message[];
}

export const hasRealSessions = (): boolean => existsSync(PUBLIC);

/** People's own sessions, without those of subagents, from the one with the most messages. */
export function realSessions(): RealSession[] {
  const sessions = publicFiles()
    .filter(({ file }) => !basename(file).startsWith('agent-'))
    .flatMap(({ agent, file, placeIn }) =>
      inScratchHome((home): RealSession[] => {
        placeIn(home);
        const reader = createAgents(hostFor(home)).find((candidate) => candidate.reader.agent === agent)?.reader;
        const key = createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 8);
        return locateSources(reader)
          .map((source) => readSession(reader, source))
          .filter(({ meta }) => meta.parent?.kind !== 'subagent')
          .map(({ meta, history }) => ({ key, agent, cwd: meta.cwd, history }));
      }),
    );
  return sessions.sort((a, b) => b.history.length - a.history.length || a.key.localeCompare(b.key));
}
