import { getSession } from '@baton/store';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { scratchWorld } from '@support/scratch.ts';
import { expect, it } from 'vitest';
import { claimCarryOn } from '../../apps/server/src/hooks/carry-on.ts';
import { hookOf } from './events.ts';

const addLimited = (world, agent) =>
  addSession(world, agent, {
    startedAt: Date.now() - 60_000,
    beats: [{ user: 'Round the feet' }, { assistant: 'Rounding.' }, { user: 'Go on' }, { stop: 'usage-limit' }],
  });

async function withLimited(...agents) {
  const world = await scratchWorld();
  for (const agent of ['claude', 'codex', 'pi']) addRecordingAgent(world, agent);
  const [session] = agents.map((agent) => addLimited(world, agent));
  const { baton, api } = await openInProcess(world);
  await baton.indexer.catchUp();
  return { world, baton, api, session };
}

it('an agent that is out is named by doctor and never preselected, even as the default', async () => {
  const { world, api, session } = await withLimited('claude', 'codex');
  await api('PATCH', '/settings', { defaultAgent: 'codex' });
  expect((await world.baton(['doctor'])).stdout).toMatch(/Codex is (at its usage limit|back)/);
  await world.json(['handoff', session.id, '--print']);
  expect((await world.json(['handoffs'])).handoffs).toMatchObject([{ target: { agent: 'pi' } }]);
});

it('the next agent is claimed once for each limit', async () => {
  const { baton, api, session } = await withLimited('claude');
  await api('PATCH', '/settings', { agentOrder: ['claude', 'pi', 'codex'] });
  const claim = () => claimCarryOn(baton, getSession(baton.index, { agent: 'claude', id: session.id }));
  expect((await Promise.all([claim(), claim()])).map((agent) => agent?.name)).toEqual(['pi', undefined]);
});

it('nothing carries on by default, or when every agent is out', async () => {
  const { world, api, session } = await withLimited('claude', 'codex');
  const notice = async () => (await hookOf(world, session, 'StopFailure')).reply.terminalSequence;
  expect(await notice()).toContain('Type /handoff to carry on in pi.');
  await api('PATCH', '/settings', { handOffAtLimit: true });
  addLimited(world, 'pi');
  expect(await notice()).toContain('No other agent is available.');
  expect((await world.json(['handoffs'])).handoffs).toEqual([]);
});
