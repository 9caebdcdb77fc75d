import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeReport } from '../../apps/server/src/handoffs/reports/write-report.ts';
import { addSession, BUILDERS } from '../support/add-session.ts';
import { openInProcess } from '../support/in-process.ts';
import { scratchWorld } from '../support/scratch.ts';

const [SHOWN, READ, BURIED] = ['Tr0ub4dor-x9', 'hunter2', 'q8Zr!m2Lp0vT'];
const KEY_LINES = Array.from({ length: 26 }, (_, line) => createHash('sha384').update(`${line}`).digest('base64'));
const KEY = ['-----BEGIN RSA PRIVATE KEY-----', ...KEY_LINES, '-----END RSA PRIVATE KEY-----'].join('\n');
const LOG = 'starting a worker\n'.repeat(200);
const SECRETS = [SHOWN, READ, BURIED, ...KEY_LINES.map((line) => line.slice(-20))];

const beats = [
  { user: `Connect to staging with ${SHOWN}` },
  { run: 'cat .env', output: `DB_PASSWORD=${SHOWN}` },
  { read: 'src/settings.py', content: `DEBUG = True\nADMIN_PASSWORD = "${READ}"` },
  { run: 'docker compose config', output: `${LOG}SMTP_PASSWORD=${BURIED}\n${LOG}` },
  { run: 'cat deploy.log', output: `${LOG}${KEY}` },
  { run: 'cat account.json', output: JSON.stringify({ note: LOG, private_key: KEY }) },
  { assistant: `Staging accepts ${SHOWN}, the admin has ${READ} and mail has ${BURIED}. The key has ${KEY_LINES[3]}.` },
];

const asksByName = [
  { user: 'Rotate the passwords' },
  { run: 'printenv DB_PASSWORD', output: SHOWN },
  { read: 'secrets/admin_password.txt', content: `${READ}\n` },
  { edit: '.env', before: 'changeme', after: BURIED },
  { assistant: `The admin still has ${READ}.` },
];

async function opened(agent, script = { beats }) {
  const world = await scratchWorld();
  const session = addSession(world, agent, script);
  const { baton, api } = await openInProcess(world);
  await baton.indexer.catchUp();
  return { ...session, world, baton, api };
}

describe.each(Object.keys(BUILDERS))('%s', (agent) => {
  test('what one message gives away is masked in all of them, wherever they are shown', async () => {
    const { id, api } = await opened(agent);
    const page = await api('GET', `/sessions/${id}/messages`);
    const shown = {
      page,
      whole: await Promise.all(page.messages.map(({ n }) => api('GET', `/sessions/${id}/messages/${n}`))),
      list: await api('GET', '/sessions'),
      turns: await api('GET', `/sessions/${id}/turns`),
      search: await api('GET', '/search?q=staging'),
    };
    expect(page.messages.at(-1).text).toMatch(
      /^Staging accepts \[secret masked\], the admin has \[secret masked\] and/,
    );
    expect(shown.search.results[0].hits).toHaveLength(2);
    for (const [where, value] of Object.entries(shown)) {
      expect([where, SECRETS.filter((secret) => JSON.stringify(value).includes(secret))]).toEqual([where, []]);
    }
    expect((await api('GET', `/sessions/${id}/messages/7?reveal=true`)).text).toContain(READ);
  });

  test('a value that only its call gives away is masked', async () => {
    const { id, api } = await opened(agent, { beats: asksByName });
    const { brief } = await api('POST', '/handoffs', { session: id });
    const shown = JSON.stringify([brief, await api('GET', `/sessions/${id}/messages`)]);
    expect([SHOWN, READ, BURIED].filter((secret) => shown.includes(secret))).toEqual([]);
  });
});

test('so is one that is printed after its call was indexed', async () => {
  const world = await scratchWorld();
  const { id, file } = addSession(world, 'claude', { beats: asksByName.slice(0, 2) });
  const whole = readFileSync(file, 'utf8');
  const beforeResult = whole.lastIndexOf('\n', whole.indexOf(SHOWN)) + 1;
  writeFileSync(file, whole.slice(0, beforeResult));
  const { baton, api } = await openInProcess(world);
  await baton.indexer.catchUp();
  appendFileSync(file, whole.slice(beforeResult));
  await baton.indexer.catchUp();
  const { messages } = await api('GET', `/sessions/${id}/messages`);
  expect(messages.at(-1)).toMatchObject({ tool: { output: '[secret masked]' } });
});

test.each([
  ['deleted', (file) => rmSync(file)],
  ['emptied', (file) => writeFileSync(file, '')],
])('once its file is %s, secrets stay masked and an excerpt says that it is one', async (_, lose) => {
  const { id, file, api, baton } = await opened('claude');
  const inFull = (n) => api('GET', `/sessions/${id}/messages/${n}`);
  expect((await inFull(4)).missing).toBeUndefined();
  lose(file);
  await baton.indexer.catchUp();
  expect((await inFull(7)).text).not.toContain(READ);
  expect((await inFull(2)).missing).toBeUndefined();
  expect((await inFull(3)).missing).toContain('no copy of files');
  expect((await inFull(4)).missing).toContain('only an excerpt');
});

test('a secret stays masked in the sessions that the work is handed on to, and in their reports', async () => {
  const { id, api, baton, world } = await opened('claude');
  async function handOn(session) {
    const draft = await api('POST', '/handoffs', { session });
    const child = addSession(world, 'codex', {
      startedAt: Date.now(),
      beats: [{ user: draft.brief }, { user: 'Try staging again' }, { assistant: `I logged in with ${SHOWN}.` }],
    });
    await baton.indexer.catchUp();
    return { draft, child };
  }
  const { draft, child } = await handOn((await handOn(id)).child.id);
  const { messages } = await api('GET', `/sessions/${child.id}/messages`);
  const report = await writeReport(baton, baton.store.handoffs.get(draft.id), 'completed', {});
  for (const text of [messages.at(-1).text, report]) expect(text).toMatch(/I logged in with \[secret (\d )?masked\]/);
});
