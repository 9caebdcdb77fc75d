import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { locateSources, readSession, readSessionById } from '@support/read-session.ts';
import { hashFile } from '@support/world.ts';
import { expect, test } from 'vitest';
import { TURNS } from './contract.ts';
import { installedAgent } from './installed-agent.ts';

export const WORDS = 'fix "it" $(touch x) for $$5 $& --to codex';

/** Gemini CLI puts its own context before the first prompt. */
export const turnsIn = ({ messages }) =>
  messages.flatMap(({ role, text }) => TURNS.filter((turn) => turn.role === role && text.endsWith(turn.text)));

export const onlySession = ({ reader }) => locateSources(reader).map((source) => readSession(reader, source))[0];

export function writeArchive(data) {
  const folder = join(data, 'my handoffs');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'page.md'), 'Jitter is capped at 40 ms');
  return { folder, page: join(folder, 'page.md') };
}

/** What the agents whose resume cannot take a prompt must do for real. */
export function typedResumeContract(name) {
  test('a fork draws and sends the turns, is linked to its parent and shares its keys', async () => {
    const { agent, write, open, requestWith } = await installedAgent(name);
    const session = await write(TURNS);
    const tui = open({ opening: { kind: 'fork', session } });
    await tui.shows('Use UTC everywhere.');
    await tui.type('Only in the fork');
    expect(turnsIn(await requestWith('Only in the fork'))).toEqual(TURNS);

    const [forked, ...others] = locateSources(agent.reader).filter(({ id }) => id !== session.id);
    const [fork, original] = [readSession(agent.reader, forked), readSessionById(agent.reader, session.id)];
    expect([fork.meta.parent, others]).toEqual([{ kind: 'fork', id: session.id }, []]);
    expect([...fork.messages.keys()].slice(0, TURNS.length)).toEqual([...original.messages.keys()]);
  });

  test('answers headless, also in a fork, with no tools and no trace', async () => {
    const { agent, cwd, mock, replies, write, ask, setUp, calls } = await installedAgent(name);
    const session = await write(TURNS);
    const before = [hashFile(session.file), locateSources(agent.reader)];
    setUp();

    replies.push({ text: 'Plain answer' }, { text: 'Forked answer' }, { status: 400 });
    const prompt = '- Summarise "this" for a@b.c';
    expect(await ask({ prompt })).toEqual({ text: 'Plain answer', usage: { inputTokens: 10, outputTokens: 5 } });
    expect(await ask({ prompt, fork: { ...session, cwd } })).toMatchObject({ text: 'Forked answer' });
    expect(mock.requests.map(turnsIn)).toEqual([[], TURNS]);
    for (const { toolNames, messages } of mock.requests) {
      expect([toolNames, messages.at(-1).text.trimEnd().slice(-prompt.length)]).toEqual([[], prompt]);
    }
    await expect(ask({ prompt })).rejects.toThrow('Mock failure');

    expect([hashFile(session.file), locateSources(agent.reader)]).toEqual(before);
    expect(calls('mcp')).toEqual([]);
  });
}
