import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { BATON } from '../support/world.ts';
import { manySessions } from './corpus.ts';
import { type Figure, medians, ratio, type Settings } from './figures.ts';
import { run } from './processes.ts';

const RUNS = 15;
const EVENTS = { UserPromptSubmit: 'before a prompt', Stop: 'after a turn' };

export async function* hookFigures({ folder, scale }: Settings): AsyncGenerator<Figure> {
  const corpus = manySessions(folder, 10_000 * scale);
  await run(corpus, process.execPath, [BATON, 'list']);
  const { id, file } = corpus.sessions.find((session) => session.file.includes('.claude'));
  const eventFile = `${corpus.home}-event.json`;
  const hook = ['-c', 'exec "$@" < "$0"', eventFile, process.execPath, BATON, 'hook', 'claude'];

  for (const [event, when] of Object.entries(EVENTS)) {
    writeFileSync(eventFile, JSON.stringify({ session_id: id, transcript_path: file, hook_event_name: event }));
    const { silent, bare } = await medians(RUNS, async () => {
      const { ms, stdout } = await run(corpus, '/bin/sh', hook);
      assert.equal(stdout, '');
      return { silent: ms, bare: (await run(corpus, process.execPath, ['-e', ''])).ms };
    });
    const among = `${corpus.sessions.length.toLocaleString('en-US')} sessions`;
    yield ratio(`A hook with nothing to say, ${when}, among ${among}`, silent, ['`node -e ""`', bare], 4);
  }
}
