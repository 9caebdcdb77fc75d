import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { expect, it } from 'vitest';

it('lists installed agents first, the latest used leading, and doctor folds the rest', async () => {
  const world = await scratchWorld();
  for (const name of ['claude', 'codex', 'pi']) addRecordingAgent(world, name);
  for (const [hours, name] of ['gemini', 'pi', 'codex'].entries())
    addSession(world, name, { startedAt: Date.now() - (hours + 1) * 3_600_000 });

  const { agents } = await world.json(['doctor']);
  expect(agents.slice(0, 5).map(({ name }) => name)).toEqual(['pi', 'codex', 'claude', 'gemini', 'opencode']);
  const { stdout } = await world.baton(['doctor']);
  expect(stdout).toMatch(/Gemini CLI is not installed.*\n.*Antigravity CLI/);
  expect(stdout).toContain('Not installed, and no sessions: OpenCode, ');
  expect((await world.baton(['doctor', '--all'])).stdout).toContain('OpenCode is not installed');
});
