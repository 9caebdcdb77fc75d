/** @module-tag slow */
import { listProcesses, START_PROMPT } from '@baton/agents';
import { AGENTS, resumeHeadless, startHeadless } from '@support/agent-home.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { createWorld, hashFile } from '@support/world.ts';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startTmux } from '../terminals/tmux-server.ts';

const TURNS = [
  'Which unit should heights use?',
  'Store heights in metres.',
  'And which time zone?',
  'Use UTC everywhere.',
];
/** These cannot take a prompt when they resume, so the user types to continue. */
const WAIT_FOR_TYPING = ['gemini', 'opencode'];
const MODES = ['brief', 'transcript'];
const TYPED = 'Carry on please';

/** Each agent is a source and a target in both modes. `npm run test:pairs` runs every pair. */
function targetsOf(source) {
  if (process.env.BATON_TEST_ALL_PAIRS) return AGENTS.flatMap((target) => MODES.map((mode) => [target, mode]));
  return MODES.map((mode, index) => [AGENTS[(AGENTS.indexOf(source) + index + 1) % AGENTS.length], mode]);
}

/** Title requests repeat the prompt. They offer no tools or, from Codex, ask for a JSON format. */
const isTurn = (request) => request.toolNames.length > 0 && !request.body.text?.format;

function reply(request) {
  const asked = request.messages.findLast(({ role }) => role === 'user')?.text ?? '';
  if (!isTurn(request)) return { text: 'Tide tables' };
  if (['Handoff: h_', START_PROMPT, TYPED].some((text) => asked.includes(text))) return { text: 'Taking over now.' };
  return { text: asked.includes(TURNS[2]) ? TURNS[3] : TURNS[1] };
}

describe.skipIf(lacksAgents() || lacksProgram('tmux')).each(AGENTS)('a session that the real %s wrote', (source) => {
  let world;
  let session;
  let unchanged;

  beforeAll(async () => {
    world = await createWorld({ agents: true, reply });
    const { cwd, env } = world;
    const { id } = await startHeadless({ agent: source, cwd, env, prompt: TURNS[0] });
    await resumeHeadless({ agent: source, id, cwd, env, prompt: TURNS[2] });
    const server = await world.serve();
    await world.json(['index']);
    const { file } = await server.api('GET', `/sessions/${id}`);
    await server.stop();
    session = { id };
    // OpenCode keeps all sessions in one file, and Gemini CLI adds a title to a session when it next starts.
    const state = async () =>
      WAIT_FOR_TYPING.includes(source) ? (await world.json(['show', id])).messages : hashFile(file);
    const before = await state();
    unchanged = async () => expect(await state()).toEqual(before);
  });
  afterAll(() => world?.close());

  async function launch(command) {
    const tmux = startTmux(world);
    const pane = tmux.run('new-window', '-P', '-F', '#{pane_id}', '--', ...command);
    const { pid } = tmux.panes().find(({ id }) => id === pane);
    onTestFinished(() => void process.kill(-pid, 'SIGKILL'));
    const shows = (text) => expect.poll(() => tmux.screen(pane), { timeout: 120_000 }).toContain(text);
    async function type(text) {
      tmux.run('send-keys', '-t', pane, '-l', '--', text);
      await shows(text);
      tmux.press(pane, 'End', 'Enter');
    }
    return { shows, type };
  }

  it.each(targetsOf(source))('reaches %s as a %s', async (target, mode) => {
    const goal = `Add "quotes", \`ticks\`, $HOME and 🌊 for ${target}.`;
    const { id, brief, command } = await world.json([
      'handoff',
      session.id,
      '--to',
      target,
      '--mode',
      mode,
      '--goal',
      goal,
      '--yes',
    ]);
    const pane = await launch(command);
    if (mode === 'transcript' && WAIT_FOR_TYPING.includes(target)) {
      await pane.shows(`for ${target}.`);
      await pane.type(TYPED);
    }

    const { messages } = await world.mock.waitFor(
      (request) => isTurn(request) && request.text.includes(`Handoff: ${id}`),
      120_000,
    );
    const briefAt = messages.findIndex(({ role, text }) => role === 'user' && text.includes(brief.trim()));
    expect(briefAt).toBeGreaterThanOrEqual(0);
    if (mode === 'transcript') {
      const earlier = messages
        .slice(0, briefAt)
        .flatMap(({ role, text }) => TURNS.filter((turn) => text.includes(turn)).map((turn) => [role, turn]));
      expect(earlier).toEqual(TURNS.map((turn, index) => [index % 2 ? 'assistant' : 'user', turn]));
    }
    await pane.shows('Taking over now.');
    expect(
      listProcesses().filter(({ argv }) => argv.join(' ').includes(`🌊 for ${target}`) && !argv.includes('--goal')),
    ).toEqual([]);

    const child = async () => (await world.json(['handoffs', id])).handoffs[0].child;
    await expect.poll(child).toMatchObject({ agent: target, parentId: session.id });
    await unchanged();
  });
});
