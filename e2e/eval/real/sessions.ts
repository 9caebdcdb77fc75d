import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createAgents } from '@baton/agents';
import type { Message } from '@baton/session';
import { SHARED } from '../../support/needs.ts';
import { hostFor, locateSources, readSession } from '../../support/read-session.ts';
import { changeDatabase, insertSession, messageWriter } from '../../support/sessions/opencode.ts';
import { inScratchHome } from '../scratch-home.ts';

const PUBLIC = join(SHARED, 'public');

export interface RealSession {
  /** A hash of the file's bytes, by which labels name it. */
  key: string;
  agent: string;
  cwd?: string;
  history: Message[];
}

const copyTo =
  (folder: string, name: (file: string) => string = basename) =>
  (home: string, file: string) =>
    cpSync(file, join(home, folder, name(file)));

function importExport(home: string, file: string): void {
  const { info, messages } = JSON.parse(readFileSync(file, 'utf8'));
  changeDatabase(home, (database) => {
    insertSession(database, info);
    messages.forEach(messageWriter(database, info.id));
  });
}

/** Publishers renamed their files, so each is put where its agent would keep it. */
const FOLDERS = [
  { folder: 'claude-code', agent: 'claude', place: copyTo('.claude/projects/-project') },
  {
    folder: 'codex',
    agent: 'codex',
    place: copyTo('.codex/sessions/2026/01/01', (file) => `rollout-${basename(file)}`),
  },
  { folder: 'pi', agent: 'pi', place: copyTo('.pi/agent/sessions/--project--') },
  {
    folder: 'gemini-cli',
    agent: 'gemini',
    place: copyTo('.gemini/tmp/project/chats', (file) => `session-${basename(file)}`),
  },
  { folder: 'opencode', agent: 'opencode', place: importExport },
];

export const hasRealSessions = (): boolean => existsSync(PUBLIC);

/** People's own sessions, without those of subagents, from the one with the most messages. */
export function realSessions(): RealSession[] {
  const sessions = FOLDERS.flatMap(({ folder, agent, place }) =>
    readdirSync(join(PUBLIC, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.jsonl?$/.test(name) && !basename(name).startsWith('agent-'))
      .flatMap((name) =>
        inScratchHome((home): RealSession[] => {
          const file = join(PUBLIC, folder, name);
          place(home, file);
          const reader = createAgents(hostFor(home)).find((candidate) => candidate.reader.agent === agent)?.reader;
          const key = createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 8);
          return locateSources(reader)
            .map((source) => readSession(reader, source))
            .filter(({ meta }) => meta.parent?.kind !== 'subagent')
            .map(({ meta, history }) => ({ key, agent, cwd: meta.cwd, history }));
        }),
      ),
  );
  return sessions.sort((a, b) => b.history.length - a.history.length || a.key.localeCompare(b.key));
}
