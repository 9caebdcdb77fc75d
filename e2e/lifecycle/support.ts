import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { scratchWorld } from '@support/scratch.ts';
import { draftHandoff } from '../../apps/server/src/handoffs/drafts/draft-handoff.ts';
import { runHandoff } from '../../apps/server/src/handoffs/launch/run-handoff.ts';

export const REPORT = 'The cap is eight now.';

/** Does what pi does with what it is given, or else what the file `conduct` says. */
const actingAsPi = (root) => `
  const fs = require('node:fs');
  const conduct = fs.readFileSync(${JSON.stringify(join(root, 'conduct'))}, 'utf8');
  if (conduct === 'writes and crashes') fs.writeFileSync('work.txt', 'an hour of work');
  if (conduct === 'refuses a flag' || conduct === 'writes and crashes') process.exit(2);
  if (conduct === 'is quit at once') process.exit(0);
  const files = args.map((arg) => arg.replace(/^@/, '')).filter((arg) => fs.existsSync(arg) && fs.statSync(arg).isFile());
  const given = [...args, ...files.map((file) => fs.readFileSync(file, 'utf8'))].join('\\n');
  fs.appendFileSync(${JSON.stringify(join(root, 'received'))}, given);
  const session = files.find((file) => file.endsWith('.jsonl'));
  if (session) {
    const parentId = JSON.parse(fs.readFileSync(session, 'utf8').trim().split('\\n').at(-1)).id;
    const message = { role: 'user', content: [{ type: 'text', text: 'Go on.' }], timestamp: Date.now() };
    const row = { type: 'message', id: String(process.pid), parentId, timestamp: new Date().toISOString(), message };
    fs.appendFileSync(session, JSON.stringify(row) + '\\n');
  }
  if (conduct === 'works and crashes') process.exit(1);
`;

/** Baton in this process, in a repository, with a stand-in for pi. */
export async function launchingWorld() {
  const world = await scratchWorld();
  const starts = addRecordingAgent(world, 'pi', actingAsPi(world.root));
  world.git('init', '-q');
  world.git('commit', '-qm', 'Start', '--allow-empty');
  const opened = await openInProcess(world);
  const { baton } = opened;
  const received = join(world.root, 'received');

  function setConduct(conduct) {
    writeFileSync(join(world.root, 'conduct'), conduct);
    writeFileSync(received, '');
  }
  setConduct('works');

  /** A new session, to which a child's report is waiting. */
  async function addParent(agent) {
    const [parent] = await baton.indexer.catchUpNamed(addSession(world, agent).id);
    const child = await draftHandoff(baton, parent, {});
    baton.store.reports.add({ handoffId: child.id, kind: 'report', ending: 'completed', text: REPORT });
    return parent;
  }

  const below = (folder) => (existsSync(folder) ? readdirSync(folder, { recursive: true }) : []);
  const lines = (text) => text.split('\n').filter(Boolean);
  return {
    ...opened,
    world,
    starts,
    setConduct,
    addParent,
    run: (id, as = baton) => runHandoff(as, id, baton.store.handoffs.get(id), () => {}),
    timesReceived: () => readFileSync(received, 'utf8').split(REPORT).length - 1,
    onDisk: () => ({
      sessions: below(join(world.home, '.pi')).filter((name) => name.endsWith('.jsonl')).length,
      worktrees: lines(world.git('worktree', 'list')).length - 1,
      branches: lines(world.git('branch', '--list', 'baton/*')).length,
      runFiles: below(join(world.data, 'runs')).length,
    }),
  };
}
