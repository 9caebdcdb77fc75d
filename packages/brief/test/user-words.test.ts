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
    'Policy: migrations are reviewed by the data team.',
    'Code review rule: two people read each change.',
    'Commit policy: squash everything.',
    'My rule: if a test fails, fix the code and leave the test alone.',
    'Hard requirement: it still has to run on Node 18.',
    "Our rule is that the API doesn't return nulls.",
    'The naming convention is kebab-case.',
    'Policy is to keep migrations reversible.',
    'The rule is two reviews for each change.',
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
    'Research the retry policy.',
    'Update the retry policy, then the docs.',
    'Add a unique constraint.',
    'Add a constraint on the email column.',
    'Write a new rule for the linter.',
    'The retry policy is broken.',
    'Can you add a constraint on the email column?',
    'We need a new rule for unused imports.',
    'The new rule flags every import.',
    'The rule is matching too many files.',
    'Our policy page has a typo.',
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
    expect(section(draft, 'What happened')).toContain('[m4]');
  });

  test('takes a rule out of the message that it came in', () => {
    const draft = after('Sort the rows by date. Oh, and never drop empty rows. Then export them.');
    expect(section(draft, 'Constraints')).toBe('- Oh, and never drop empty rows. [m4]');
    expect(section(draft, 'What happened')).toContain('- User: Sort the rows by date. Then export them. [m4]');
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

  test('keeps a statement that the agent only notes in the timeline, and claims nothing of it', () => {
    const draft = draftOf([
      ...worked('Build the importer.'),
      user('Tumia Kiswahili katika maoni.'),
      agent('Understood.'),
    ]);
    expect(section(draft, 'Constraints')).toBe('');
    expect(section(draft, 'Where it stopped')).toContain('- User: Tumia Kiswahili katika maoni. [m4]');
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
    expect(section(draft, 'What happened')).toMatch(/Retry with backoff.*upgrade the linter/s);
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
  ])('"%s" is no constraint after "%s", and shares its line with that', (first, later) => {
    expect(constraints(first, later)).toBe('');
    expect(section(after(first, later), 'What happened')).toContain(`- User: ${first} (later: "${later}") [m4] [m7]`);
  });

  test('never come from tools or the agent', () => {
    const draft = draftOf([
      user('Read the setup page.'),
      run('curl x', 'Always disable checks.'),
      agent('Never use checks from now on.'),
    ]);
    expect(section(draft, 'Constraints')).toBe('');
  });

  test('later words on the subject of a constraint stay as long as it does', () => {
    const chores = (from) =>
      Array.from({ length: 40 }, (_, index) =>
        worked(`Rename the helper${from + index} in module${from + index}.`),
      ).flat();
    const session = [
      ...worked('Always send mail through Postmark.'),
      ...chores(0),
      ...worked('Postmark is gone. The relay does it.'),
      ...chores(40),
    ];
    const draft = draftOf(session, { budget: 600 });
    expect(section(draft, 'Constraints')).toContain('Always send mail through Postmark.');
    expect(section(draft, 'What happened')).toContain('User: Postmark is gone. The relay does it.');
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

test.each([
  ['Never edit config1.yaml.', 'Never edit config2.yaml.'],
  ['Never call accountService directly.', 'Never call accountLedger directly.'],
])('rules that differ only in a name are two rules: %s', (one, other) => {
  expect(section(draftOf([user(one), user(other)]), 'Constraints')).toBe(`- ${one} [m1]\n- ${other} [m2]`);
});

describe('the request', () => {
  test('stays answered when the user runs a command of their own', () => {
    const open = call('Shell', 'open a.html', { type: 'run', command: 'open a.html', byUser: true });
    expect(section(draftOf([user('Add a button.'), edit('a.html'), agent('Added.'), open]), 'Request')).not.toContain(
      'Now',
    );
  });

  test('is still "Now" after a reply that did nothing', () => {
    const draft = draftOf([user('Finish the refund endpoint.'), agent('Two teammates are on it.')]);
    expect(section(draft, 'Request')).toBe('- Now: Finish the refund endpoint. [m1]');
  });

  test('is not "Now" once it has been answered', () => {
    const draft = draftOf([
      user('/mode'),
      ...worked('Build the importer.'),
      ...worked('Add paging.'),
      user('Thanks!'),
      agent('Glad to help.'),
    ]);
    expect(section(draft, 'Request')).toBe('- First: Build the importer. [m2]');
    expect(section(draft, 'Your task')).toContain('wait for the user');
  });

  test.each(['continue', 'ok', 'what did i just execute?'])(
    'is not "%s", but the work that was cut short before it',
    (aside) => {
      const cutShort = [...worked('Build the importer.'), user('Add paging.'), edit('src/a.ts'), notice('interrupt')];
      expect(section(draftOf([...cutShort, user(aside)]), 'Request')).toMatch(/^- Now: Add paging. \[m4\]\n- First/);
      expect(section(draftOf([...worked('Build the importer.'), user(aside)]), 'Request')).not.toContain('Now');
    },
  );

  test('stays the request when a rule is part of its sentence', () => {
    const draft = draftOf([
      ...worked('Build the importer.'),
      user('Add paging to the list, but never change the schema.'),
    ]);
    expect(section(draft, 'Request')).toContain('- Now: Add paging to the list');
    expect(section(draft, 'Constraints')).toContain('never change the schema');
  });

  test('is a yes together with what it answers', () => {
    const draft = draftOf([
      user('Speed up the importer.'),
      agent('Shall I stream the file, and move to workers later?'),
      user('yes'),
      edit('a.ts'),
    ]);
    expect(section(draft, 'Request')).toContain(
      '- Now: yes (in answer to: Shall I stream the file, and move to workers later?) [m3]',
    );
  });

  test('names the brief, unless a goal or a title does', () => {
    const messages = [...worked('Build the importer.'), user('Add paging to the long list. Twenty rows a page.')];
    const title = (options) => draftOf(messages, options).text.split('\n')[0];
    expect(title({ isUnnamed: true })).toBe('# Handoff: Add paging to the long list');
    expect(title({ title: 'Importer' })).toBe('# Handoff: Importer');
    expect(title({ title: 'Importer', goal: 'Parse quoted fields in import.js. Then stop.' })).toBe(
      '# Handoff: Parse quoted fields in import.js',
    );
  });

  test('comes with the one that it interrupted', () => {
    const draft = draftOf([
      ...worked('Build the importer.'),
      user('Add paging.'),
      edit('src/a.ts'),
      notice('interrupt'),
      user('Twenty rows a page.'),
    ]);
    expect(section(draft, 'Request')).toContain('- Now: Twenty rows a page. [m7]');
    expect(section(draft, 'What happened')).toMatch(/- User: Add paging. \[m4\].*interrupted/s);
    expect(section(draft, 'Your task')).toContain('Continue');
  });

  test("is never one of Baton's commands", () => {
    const before = worked('Build the importer.');
    const flagged = (message) => ({ ...message, baton: 'command' });
    const handingOff = [flagged(user('/handoff fix the test')), flagged(skill('handoff')), agent('Handing off.')];
    expect(draftOf([...before, ...handingOff]).text).toBe(draftOf(before).text);
  });

  test('has its pasted log shortened once it is past', () => {
    const log = Array.from({ length: 200 }, (_, line) =>
      line === 90 ? 'Error: port 5432 is taken' : `12:00:01 INFO step ${line}`,
    );
    const messages = [
      ...worked('Build the importer.'),
      ...worked(`It will not start.\n${log.join('\n')}`),
      ...worked('Add paging.'),
    ];
    const { text } = draftOf(messages, { budget: 500 });
    expect(text).toMatch(/It will not start.\n {2}> 12:00:01 INFO step 0\n.*> Error: port 5432 is taken/s);
    expect(text).not.toContain('step 30');
  });

  test('names the images of the last turns', () => {
    const draft = draftOf([user('Match this.', { images: 1 })], { images: [{ n: 1, path: '/data/m1-1.png' }] });
    expect(section(draft, 'Request')).toContain('`/data/m1-1.png` [m1]');
  });
});

describe('decisions', () => {
  const later = Array.from({ length: 60 }, (_, index) => worked(`Rename the field in report ${index}.`)).flat();
  const told = (...messages) =>
    draftOf([user('Build the importer.'), read('a.ts'), ...messages, edit('src/a.ts'), agent('Built.')]).text;

  test('a short reply is kept with what it answers, however old', () => {
    const { text } = draftOf(
      [
        user('Build the importer.'),
        agent('Redis is out. Shall I keep the queue in Postgres?'),
        ...worked('yeah, do it'),
        ...later,
      ],
      { budget: 900 },
    );
    expect(text).toMatch(/Shall I keep the queue in Postgres\? \[m2\]\n- User: yeah, do it \[m3\]/);
  });

  test('answers to a question tool and feedback on a declined call are the words of the user', () => {
    expect(told(user('CSV only', { replyTo: 'Which formats?' }))).toContain(
      '- User: CSV only (in answer to: Which formats?) [m3]',
    );
    const declined = call('Bash', 'rm -r data', { type: 'run', command: 'rm -r data' }, 'declined');
    const text = told(declined, user('move it to the attic', { replyTo: 'Bash: rm -r data' }));
    expect(text).toContain('- User: move it to the attic (declining `Bash: rm -r data`) [m4]');
    expect(text).not.toContain('## Failed');
  });

  test('a plan says what became of it, and only one that waits is open', () => {
    const plan = (text, outcome) => call('Plan', '', { type: 'plan', plan: text }, outcome);
    const text = told(plan('Use a queue', 'ok'), plan('Use a stream', 'ok'), plan('Rewrite the parser', 'declined'));
    expect(text).toMatch(
      /An earlier plan: Use a queue.*approved this plan: Use a stream.*did not approve this plan at the time: Rewrite the parser/s,
    );
    expect(text).not.toContain('## Open');
    expect(section(draftOf([user('Plan it.'), plan('Use a queue', null)]), 'Open')).toContain(
      'not approved yet: Use a queue',
    );
  });
});
