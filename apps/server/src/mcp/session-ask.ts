import { z } from 'zod';
import { defineTool, SessionName, sessionNamed, unlessCancelled } from './tool.ts';

export const sessionAsk = defineTool({
  name: 'session_ask',
  description:
    'Ask a question about a session, such as the one that your brief came from. The answer comes only from its ' +
    'messages, also those before a compaction, and cites them; session_read opens a citation.',
  readOnly: true,
  input: {
    session: SessionName.describe('Its id or short reference, or `current`'),
    question: z.string().trim().min(1).max(10_000),
    chain: z.boolean().default(false).describe('Also ask the sessions that it was handed off from and to'),
  },
  async run({ session: name, question, chain }, call) {
    const { baton, signal } = call;
    const [{ ref }, { ask }] = await Promise.all([sessionNamed(call, name), import('../ask/ask.ts')]);
    const asking = ask(baton, { question, scope: { kind: chain ? 'chain' : 'session', session: ref } }, { signal });
    const { answer, warnings } = await unlessCancelled(asking, signal);
    return [answer, ...warnings].join('\n\n');
  },
});
