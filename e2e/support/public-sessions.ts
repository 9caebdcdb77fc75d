import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SHARED } from './needs.ts';
import { changeDatabase, insertSession, messageWriter, openCodeDatabase } from './sessions/opencode.ts';

export const PUBLIC = join(SHARED, 'public');

const flattened = (name) => name.replaceAll('/', '-');

const copiedTo = (pathFor) => (home, name, bytes) => {
  const file = join(home, pathFor(name));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
  return file;
};

function imported(home, _name, bytes) {
  const { info, messages } = JSON.parse(bytes);
  changeDatabase(home, (database) => {
    insertSession(database, info);
    messages.forEach(messageWriter(database, info.id));
  });
  return openCodeDatabase(home);
}

/** Publishers renamed their files, so each is put where its agent would keep it. `name` starts with the publisher. */
const FOLDERS = [
  // A publisher's subfolders are Claude Code's own project folders.
  {
    folder: 'claude-code',
    agent: 'claude',
    place: copiedTo((name) => `.claude/projects/${name.replace(/^[^/]+\/(?=.+\/)/, '')}`),
  },
  {
    folder: 'codex',
    agent: 'codex',
    place: copiedTo((name) => `.codex/sessions/2026/01/01/rollout-${flattened(name)}`),
  },
  { folder: 'pi', agent: 'pi', place: copiedTo((name) => `.pi/agent/sessions/--${dirname(name)}--/${basename(name)}`) },
  {
    folder: 'gemini-cli',
    agent: 'gemini',
    place: copiedTo((name) => `.gemini/tmp/project/chats/session-${flattened(name)}`),
  },
  { folder: 'opencode', agent: 'opencode', place: imported },
];

/** Other people's published files. `placeIn` puts one into a home folder and returns where it went. */
export const publicFiles = () =>
  FOLDERS.flatMap(({ folder, agent, place }) =>
    readdirSync(join(PUBLIC, folder), { recursive: true })
      .filter((name) => /\.jsonl?$/.test(name))
      .sort()
      .map((name) => join(PUBLIC, folder, name))
      .map((file) => ({
        agent,
        file,
        placeIn: (home) => place(home, file.slice(join(PUBLIC, folder).length + 1), readFileSync(file)),
      })),
  );

export const placePublicSessions = (home) => publicFiles().map(({ placeIn }) => placeIn(home));
