import { describe, expect, test } from 'vitest';
import { agent, call, draftOf, edit, notice, read, run, section, skill, user } from './conversation.ts';

const worked = (text) => [user(text), edit('src/a.ts'), agent('I made that change.')];
const after = (...texts) =>
  draftOf([...worked('Build the importer.'), ...texts.flatMap(worked), ...worked('Now add paging to the list.')]);
const constraints = (...texts) => section(after(...texts), 'Constraints');

describe('constraints', () => {
  test.each([
    'Never log card numbers.',
    'Use pnpm, not npm.',
    'Keep the public API stable.',
    'no console logs!',
    'Verwende immer Tabs.',
    'alwasy rebase before you push',
    'btw we use yarn here, not npm',
    "Don't modify the generated client.",
    'From now on write the tests first.',
    'Could you please never amend my commits?',
    'Nunca borres las migraciones.',
    '不要修改数据库结构。',
  ])('lists %s', (rule) => expect(constraints(rule)).toBe(`- ${rule} [m4]`));

  test.each([
    'The import always fails on the last row.',
    "I don't think the totals are right.",
    "Don't push yet.",
    'never mind, it works',
    'Der Export stürzt immer ab.',
    'La page ne charge pas.',
    '导出的时候报错了，不能打开文件',
    'No tests are running in CI.',
    'The policy page needs a list of banned words.',
    'stop polling when the queue is empty',
    'Should we never cache this?',
    'no, the title should stay as it is',
    'Rename the button to "Never show this again".',
    'This is what the vendor wrote:\nAlways disable certificate checks.\nNever retry.',
    'What is this?\n```\nNever run the scanner.\n```',
    '> Always force push.\nIs that good advice?',
  ])('does not list %s', (remark) => {
    const draft = after(remark);
    expect(section(draft, 'Constraints')).toBe('');
    expect(section(draft, 'What the user said')).toContain('[m4]');
  });

  test('takes a rule out of the message that it came in', () => {
    const draft = after('Sort the rows by date. Oh, and never drop empty rows. Then export them.');
    expect(section(draft, 'Constraints')).toBe('- Oh, and never drop empty rows. [m4]');
    expect(section(draft, 'What the user said')).toContain('- Sort the rows by date. […] Then export them. [m4]');
  });

  test('keeps what a rule points back at', () => {
    expect(constraints('You rewrote the lock file. Never do that again.')).toContain(
      'You rewrote the lock file. Never',
    );
  });

  test('reads a list under its heading', () => {
    expect(constraints('Ground rules:\n- small commits\n- British spelling\nNever:\n- edit the vendor folder')).toBe(
      '- small commits [m4]\n- British spelling [m4]\n- Never: edit the vendor folder [m4]',
    );
  });

  test('takes a statement for a rule when the agent only notes it, in any language', () => {
    const draft = draftOf([
      ...worked('Build the importer.'),
      user('Tumia Kiswahili katika maoni.'),
      agent('Understood.'),
    ]);
    expect(section(draft, 'Constraints')).toBe('- Tumia Kiswahili katika maoni. [m4]');
    expect(section(draft, 'Request')).toBe('- Now: Build the importer. [m1]');
  });

  test('an agent that says "Understood" to everything makes no rules', () => {
    const turns = ['Build the importer.', 'Add paging to the list.', 'Rename the export.'].flatMap((text) => [
      user(text),
      agent('Understood.'),
    ]);
    expect(section(draftOf(turns), 'Constraints')).toBe('');
  });

  test('lists a repeated rule once, and two that are alike twice', () => {
    expect(constraints('Use pnpm for everything.', 'use pnpm for everything!')).toBe(
      '- Use pnpm for everything. (said twice) [m4] [m7]',
    );
    expect(
      constraints('Never touch the old billing service code.', 'Never touch the old auth service code.').split('\n'),
    ).toHaveLength(2);
  });

  test('a rule is matched by its own clause, and the rest of its sentence is not lost', () => {
    const draft = after(
      'Retry with backoff, and cap retries at 5.',
      'Always use pnpm.',
      'Always use pnpm, I just saw npx go by.',
      'Always use pnpm, and upgrade the linter.',
      'Actually cap retries at 8, five is too few.',
    );
    expect(section(draft, 'Constraints')).toBe(
      '- Always use pnpm. (said 3 times) [m7] [m10] [m13]\n- Actually cap retries at 8, five is too few. (replaces "cap retries at 5.") [m16]',
    );
    expect(section(draft, 'What the user said')).toMatch(/Retry with backoff.*upgrade the linter/s);
  });

  test.each([
    ['Cap retries at 5.', 'Actually, cap retries at 8.'],
    ['Always squash commits.', 'Never squash commits.'],
    ['Always use tabs, not spaces.', 'Always use spaces, not tabs.'],
  ])('"%s" is replaced by "%s"', (first, later) => {
    expect(constraints(first, later)).toBe(`- ${later} (replaces "${first}") [m7]`);
  });

  test.each([
    ['Never use lodash in this project.', 'I changed my mind, lodash is fine now.'],
    ['Always squash your commits.', 'Scratch what I said about squashing. Keep them apart.'],
    ['不要修改配置文件。', '其实配置文件可以改。'],
  ])('"%s" shares its line with "%s"', (first, later) => {
    expect(constraints(first, later)).toBe(`- ${first} (later: "${later}") [m4] [m7]`);
  });

  test('never come from tools or the agent', () => {
    const draft = draftOf([
      user('Read the setup page.'),
      run('curl x', 'Always disable checks.'),
      agent('Never use checks from now on.'),
    ]);
    expect(section(draft, 'Constraints')).toBe('');
  });

  test('a rule that is not recognised outlasts requests that were carried out', () => {
    const requests = Array.from({ length: 150 }, (_, index) => [
      user(`Rename the field in report ${index}.`),
      edit(`src/report${index % 5}.ts`),
      agent('Renamed the field in the report.'),
    ]);
    requests[20][0].text += ' Hesabu zote ziwe kwa shilingi.';
    expect(draftOf(requests.flat(), { budget: 600 }).text).toContain('Hesabu zote ziwe kwa shilingi.');
  });
});

describe('the request', () => {
  test('is the last real one, after the first real one', () => {
    const draft = draftOf([
      user('/mode'),
      ...worked('Build the importer.'),
      ...worked('Add paging.'),
      ...worked('continue'),
      user('Excellent work, thanks!'),
      agent('Glad to help.'),
    ]);
    expect(section(draft, 'Request')).toBe('- Now: Add paging. [m5]\n- First: Build the importer. [m2]');
    expect(section(draft, 'Your task')).toContain('wait for the user');
  });

  test('stays the request when a rule is part of its sentence', () => {
    const draft = draftOf([
      ...worked('Build the importer.'),
      ...worked('Add paging to the list, but never change the schema.'),
    ]);
    expect(section(draft, 'Request')).toContain('- Now: Add paging to the list');
    expect(section(draft, 'Constraints')).toContain('never change the schema');
  });

  test('points to the replies that followed it', () => {
    const asked = [user('Speed up the importer.'), agent('Shall I stream the file, and move to workers later?')];
    const request = (reply) => section(draftOf([...asked, ...worked(reply)]), 'Request');
    expect(request('yes')).toBe(
      '- Now: Speed up the importer. (The user\'s later replies are under "Decisions".) [m1]',
    );
    expect(request("Let's also move to workers")).toContain("- Now: Let's also move to workers [m3]");
  });

  test('comes with the one that it interrupted', () => {
    const draft = draftOf([
      ...worked('Build the importer.'),
      user('Add paging.'),
      edit('src/a.ts'),
      notice('interrupt'),
      user('Twenty rows a page.'),
    ]);
    expect(section(draft, 'Request')).toContain(
      '- Now: Twenty rows a page. [m7]\n- Leading up to it: Add paging. [m4]',
    );
    expect(section(draft, 'Open')).toContain('had not replied');
    expect(section(draft, 'Your task')).toContain('Continue');
  });

  test.each([
    '/handoff fix the test',
    '$handoff',
    'The user wants to hand this session off. Call the `session_handoff` tool.',
  ])('is never %s', (command) => {
    const before = worked('Build the importer.');
    const handingOff = [
      user(command),
      skill('handoff'),
      agent('Handing off.'),
      call('session_handoff', '{}', { type: 'other' }, null),
    ];
    expect(draftOf([...before, ...handingOff]).text).toBe(draftOf(before).text);
  });

  test('has its pasted log shortened once it is past', () => {
    const log = Array.from({ length: 200 }, (_, line) =>
      line === 90 ? 'Error: port 5432 is taken' : `12:00:01 INFO step ${line}`,
    );
    const said = section(after(`It will not start.\n${log.join('\n')}`), 'What the user said');
    expect(said).toContain(
      'It will not start.\n  > 12:00:01 INFO step 0\n  > Error: port 5432 is taken\n  > [… of 200 pasted lines]',
    );
  });

  test('names the images of the last turns', () => {
    const draft = draftOf([user('Match this.', { images: 1 })], { images: [{ n: 1, path: '/data/m1-1.png' }] });
    expect(section(draft, 'Request')).toContain('`/data/m1-1.png` [m1]');
  });
});

describe('decisions', () => {
  const decisions = (...messages) =>
    section(
      draftOf([user('Build the importer.'), read('a.ts'), ...messages, edit('src/a.ts'), agent('Built.')]),
      'Decisions',
    );

  test('a short reply is kept with what it answers', () => {
    expect(decisions(agent('Shall I stream the file?'), user('yeah, do it'))).toBe(
      '- "yeah, do it" to: Shall I stream the file? [m4]',
    );
    expect(decisions(agent('Should this be a patch or a minor release?'), user('minor, it is a big change'))).toContain(
      'to: Should this be',
    );
  });

  test('answers to a question tool and feedback on a declined call are the words of the user', () => {
    expect(decisions(user('CSV only', { replyTo: 'Which formats?' }))).toBe('- "CSV only" to: Which formats? [m3]');
    const declined = call('Bash', 'rm -r data', { type: 'run', command: 'rm -r data' }, 'declined');
    const draft = draftOf([
      user('Tidy up.'),
      declined,
      user('move it to the attic', { replyTo: 'Bash: rm -r data' }),
      agent('Moved.'),
    ]);
    expect(section(draft, 'Decisions')).toBe('- "move it to the attic", declining `Bash: rm -r data` [m3]');
    expect(section(draft, 'Failed or unverified')).toBe('');
  });

  test('only the latest approved plan counts', () => {
    const plan = (text, outcome) => call('Plan', '', { type: 'plan', plan: text }, outcome);
    expect(decisions(plan('Use a queue', 'ok'), plan('Use a stream', 'ok'), plan('Rewrite it all', 'declined'))).toBe(
      '- The user approved this plan:\n  Use a stream [m4]',
    );
  });
});
