import { addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';

export const TOKEN = `ghp_${'k7Qm2xVb9'.repeat(4)}`;
export const PASSWORD = 'tr0ub4dor-h0rse-77';

/** The password also stands bare, where only having seen it elsewhere gives it away. */
const RELAY_WORK = [
  { user: `Retry failed webhook deliveries. Never change the deliver() signature. Push with ${TOKEN}` },
  { run: 'cat .env', output: `DATABASE_PASSWORD=${PASSWORD}\nGITHUB_TOKEN=${TOKEN}` },
  { assistant: `We dropped Redis because production has none. The queue lives in Postgres, reached with ${PASSWORD}` },
  { compaction: 'Webhook retries are under way.' },
  { user: 'Now cap the retries at 8.' },
  { edit: 'src/worker.ts', before: 'cap = 5', after: 'cap = 8' },
  { run: 'npm test', output: 'FAIL worker.test.ts\nError: expected 8 attempts, received 9', exitCode: 1 },
  { assistant: 'The cap is in, but one test fails.' },
];

export const NOTE = 'Jitter was judged unnecessary for now.';
export const notes = (...items) => ({
  text: JSON.stringify({ items: items.length > 0 ? items : [{ section: 'decisions', text: NOTE, sources: [3] }] }),
});

export const servedBy = ({ url }) => ({ BATON_MODEL: 'compatible/mock', BATON_MODEL_BASE_URL: `${url}/v1` });

export const addRelaySession = (world, agent = 'pi', script = {}) =>
  addSession(world, agent, { beats: RELAY_WORK, ...script });

/** A user with one session, whose model is the mock. */
export async function modelWorld(reply) {
  const world = await scratchWorld({ reply });
  Object.assign(world.env, servedBy(world.mock));
  return { world, session: addRelaySession(world) };
}

/** A reply that waits until the test lets it go. */
export function held(answer) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return { release, reply: () => released.then(() => answer) };
}

export const secretsSentTo = ({ requests }) =>
  [TOKEN, PASSWORD].filter((secret) => requests.some(({ body }) => JSON.stringify(body).includes(secret)));
