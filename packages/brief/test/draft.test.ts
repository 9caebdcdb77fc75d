import { describe, expect, test } from 'vitest';
import {
  addItem,
  addMessage,
  addNote,
  archivePages,
  attachmentsIn,
  countTokens,
  describeDraft,
  editText,
  historyOf,
  leftOut,
  measure,
  mergeWritten,
  offerRule,
  refit,
  restoreDraft,
  setMasked,
} from '../src/index.ts';
import { agent, call, draftOf, edit, notice, numbered, RELAY, run, section, todos, user } from './conversation.ts';

const TOKEN = `ghp_${'q7Lm2Xv9Bn4K'.repeat(3)}`;
const ALL = { offset: 0, limit: 5000 };
const retyped = (draft, from, to) => {
  expect(draft.text).toContain(from);
  return editText(draft, draft.text.replace(from, to));
};
const word = (index) =>
  `${'bcdfghjklm'[index % 10]}a${'nprstvwxyz'[Math.floor(index / 10) % 10]}o${'bcdfghjklm'[Math.floor(index / 100) % 10]}`;
const longSession = (turns) =>
  Array.from({ length: turns }, (_, index) => [
    user(`Let the ${word(index)} report show its totals by month, as the ${word(index)} report of last year did.`),
    edit(`src/${word(index)}.ts`),
    agent(`The ${word(index)} report now shows totals. ${'It sums each month in one pass. '.repeat(20)}`),
  ]).flat();

describe('fit', () => {
  test('the least budget keeps what matters most', () => {
    const draft = draftOf([...longSession(60), ...RELAY], { budget: 500, goal: 'Fix the test.' });
    expect(draft.tokens).toBeLessThanOrEqual(500);
    for (const kept of [
      'deliver()',
      'retries at 8',
      'cover the new cap',
      'expected 8',
      'git push',
      'attempt number',
      'dead-letter',
      'db-migrations',
      'Fix the test.',
    ]) {
      expect(draft.text).toContain(kept);
    }
  });

  test('the goal changes what is chosen', () => {
    const draft = draftOf(longSession(200), { budget: 1000 });
    expect(draft.text).not.toContain(word(33));
    expect(refit(draft, { goal: `Check the ${word(33)} totals` }).text).toContain(`Let the ${word(33)} report`);
  });

  test('a goal that cannot fit is cut, and the archive has all of it', () => {
    const goal = Array.from({ length: 900 }, (_, index) => `Step ${index}.`).join(' ');
    const draft = draftOf(RELAY, { budget: 500, goal });
    expect(draft.tokens).toBeLessThanOrEqual(500);
    expect(section(draft, 'Your task')).toContain('archive.md');
    expect(archivePages(draft)[0].text).toContain(goal);
  });

  test('the caps hold whatever the budget', () => {
    const wordy = Array.from({ length: 400 }, (_, index) => user(`${word(index)} ${'международный '.repeat(60)}`));
    expect(measure(draftOf(wordy, { budget: 90_000 }).text)).toMatchObject({ ok: true });
    expect(measure('word '.repeat(600), 500).problem).toContain('over its budget of 500');
    expect(measure('word '.repeat(26_000), 90_000).problem).toContain('cap of 25,000');
    expect(measure(' internationalization'.repeat(6000)).problem).toContain('bytes');
  });

  test('special tokens and endless words are counted as text', () => {
    expect(countTokens('<|endoftext|>')).toBeGreaterThan(1);
    expect(countTokens('ab'.repeat(500_000))).toBeGreaterThan(100_000);
  });
});

describe('the archive', () => {
  const draft = draftOf(longSession(400), { budget: 2000 });

  test('holds what was left out, in pages under the cap', () => {
    const pages = archivePages(draft);
    expect(pages.length).toBeGreaterThan(1);
    for (const { text } of pages) expect(measure(text).ok).toBe(true);
    const all = draft.text + pages.map(({ text }) => text).join('');
    for (let index = 0; index < 400; index++) expect(all).toContain(`Let the ${word(index)} report`);
    expect(pages[0].text).toContain(`\`${pages.at(-1).name}\``);
    expect(section(draft, 'More detail')).toMatch(/is in `.*h_7k2m9q\/archive\.md`/);
  });

  test('is not offered when it would be empty, and never has what the user deleted', () => {
    const short = draftOf([user('Build the importer.'), agent('Built.')]);
    expect([archivePages(short), short.text.includes('archive')]).toEqual([[], false]);
    const deleted = refit(retyped(draftOf(RELAY), /- Never change.*\n/.exec(draftOf(RELAY).text)[0], ''), {
      budget: 500,
    });
    expect(JSON.stringify(archivePages(deleted))).not.toContain('deliver()');
  });
});

describe('edits', () => {
  const draft = draftOf(RELAY, { goal: 'Fix the test.' });
  const RULE = '- Never change the public `deliver()` signature. [m7]\n';

  test('a typed line keeps its place and is marked', () => {
    const edited = refit(retyped(draft, RULE, `${RULE}- Leave billing alone.\n`), { budget: 500, goal: 'Other' });
    expect(edited.text).toContain(`${RULE}- Leave billing alone.\n`);
    expect(describeDraft(edited).editedLines.map((line) => edited.text.split('\n')[line])).toEqual([
      '- Leave billing alone.',
    ]);
  });

  test('a deleted line is listed as deleted, and can be added again', () => {
    const edited = retyped(draft, RULE, '');
    const [item] = leftOut(edited, ALL).items;
    expect(item).toMatchObject({ section: 'Constraints', deleted: true, text: RULE.slice(2, -1) });
    expect(refit(edited).text).not.toContain('deliver()');
    expect(addItem(refit(edited), item.id).text).toBe(draft.text);
  });

  test('undoing an edit leaves no override behind', () => {
    expect(refit(editText(retyped(draft, RULE, ''), draft.text))).toEqual(draft);
  });

  test('a section that was deleted whole stays away when the budget grows', () => {
    const small = draftOf(longSession(80), { budget: 1000 });
    const edited = retyped(small, `\n## What happened\n${section(small, 'What happened')}\n`, '');
    expect(refit(edited, { budget: 25_000 }).text).not.toContain(`Let the ${word(40)}`);
  });

  test('edits survive new facts, and a rewritten task belongs to its goal', () => {
    const edited = retyped(
      retyped(draft, RULE, '- Never change `deliver()` or `retry()`.\n'),
      'Fix the test.',
      'Fix the test today.',
    );
    const evidence = historyOf(numbered([...RELAY, user('Now write the docs.')]));
    const changed = refit(edited, { evidence, goal: 'Write docs.' });
    const { text } = changed;
    expect(text).toMatch(/Now: Now write the docs.*`retry\(\)`.*## Your task\nWrite docs\.$/s);
    expect(section(refit(refit(changed), { goal: 'Fix the test.' }), 'Your task')).toBe('Fix the test today.');
    expect(text).not.toContain('signature');
  });

  test('a line that was added to the task stays under any goal, and a deleted task comes back with its goal', () => {
    const added = refit(editText(draft, `${draft.text}\nBe quick.`), { goal: 'Write docs.' });
    expect(section(added, 'Your task')).toBe('Write docs.\nBe quick.');
    const deleted = refit(retyped(draft, '\nFix the test.', ''), { goal: 'Write docs.' });
    expect(section(refit(deleted, { goal: 'Fix the test.' }), 'Your task')).toBe('Fix the test.');
  });

  test('an edited line is not listed as deleted', () => {
    const edited = retyped(draft, RULE, '- Never change `deliver()`. [m7]\n');
    for (const each of [edited, refit(edited)])
      expect(leftOut(each, ALL).items.filter(({ deleted }) => deleted)).toEqual([]);
  });

  test('line ends of another system are no edit', () => {
    expect(describeDraft(editText(draft, draft.text.replaceAll('\n', '\r\n'))).editedLines).toEqual([]);
  });

  test("the user's lines may take a draft over its budget", () => {
    const edited = refit(editText(draft, `${draft.text}\n${'word '.repeat(700)}`), { budget: 500 });
    expect(measure(edited.text, edited.budget).ok).toBe(false);
  });

  test('any message and any note can be added, and stay', () => {
    const withMessage = addMessage(draft, numbered(RELAY)[9]);
    const { text } = refit(addNote(withMessage, `## Why\nRedis is out [k3v9qa:m12], see @notes.md, ${TOKEN}`), {
      budget: 500,
    });
    expect(text).toContain('- Bash `pnpm test queue` (ok)\n  12 passed [m10]');
    expect(text).toContain('Redis is out, see \\@notes.md, [secret 1 masked] [k3v9qa:m12]');
  });

  test("adding a message of the user's shows all of it", () => {
    const messages = numbered([
      ...longSession(2),
      user('Tidy the parser. Never use eval.'),
      edit('a.ts'),
      ...longSession(1),
    ]);
    expect(addMessage(draftOf(messages), messages[6]).text).toContain('- User: Tidy the parser. Never use eval. [m7]');
  });

  test('an old version comes back exactly, though stored without its facts', () => {
    const old = JSON.parse(JSON.stringify({ ...retyped(draft, RULE, '- Mine.\n'), facts: [] }));
    const restored = restoreDraft(refit(draft, { budget: 500 }), old);
    expect([restored.text, refit(restored).text]).toEqual([old.text, old.text]);
  });

  test('an unknown id is refused', () => {
    expect(() => addItem(draft, 'nothing')).toThrow('no longer has');
    expect(() => setMasked(draft, '9', false)).toThrow('no longer has');
  });
});

describe('secrets', () => {
  const draft = draftOf([user(`Deploy with ${TOKEN} and DB_PASSWORD=hunter2222`), agent('I used hunter2222 for it.')], {
    title: `Use ${TOKEN}`,
    goal: 'Log in with hunter2222',
  });

  test('are masked everywhere, and listed without their values', () => {
    const shown = JSON.stringify([draft.text, describeDraft(draft), leftOut(draft, ALL), archivePages(draft)]);
    expect(shown).not.toMatch(/q7Lm|hunter2/);
    expect(describeDraft(draft).secrets).toEqual([
      { id: '1', label: 'GitHub token', preview: 'ghp_•••• (40 characters)', masked: true },
      { id: '2', label: 'Password', preview: '•••• (10 characters)', masked: true },
    ]);
  });

  test('can be restored and masked again, also on a line that the user changed', () => {
    const restored = refit(setMasked(retyped(draft, 'Deploy with', 'Ship with'), '1', false), { budget: 500 });
    expect(restored.text).toContain(`Ship with ${TOKEN} and DB_PASSWORD=[secret 2 masked]`);
    expect(describeDraft(restored).secrets.map(({ masked }) => masked)).toEqual([false, true]);
    expect(setMasked(restored, '1', true).text).not.toContain(TOKEN);
  });

  test('one that the user types is left as typed, and listed', () => {
    const typed = editText(editText(draftOf(RELAY), TOKEN.slice(0, 30)), `# Mine\n${TOKEN}`);
    expect(describeDraft(typed).secrets).toMatchObject([{ id: '2', masked: false }]);
    expect(setMasked(typed, '2', true).text).toContain('# Mine\n[secret 2 masked]');
  });

  test('no cut leaves a part of one', () => {
    for (let padding = 60; padding < 260; padding += 7) {
      const text = `${'x'.repeat(padding)} ${TOKEN} ${'y'.repeat(900)}`;
      const cut = draftOf([user(text), run(`npm test ${text}`, `Error: ${text}`, 1), agent(text)], { budget: 500 });
      expect(cut.text).not.toMatch(/ghp_|q7Lm|[⟦⟧]/);
    }
  });
});

test('only an @path that the user typed can attach a file', () => {
  const draft = draftOf([user('Compare @src/a.ts with me@example.com and @"my file".')]);
  expect(attachmentsIn(draft.text)).toEqual([]);
  expect(attachmentsIn(`${draft.text}\nSee @docs/a.md.`)).toEqual(['docs/a.md']);
});

test('an at sign is escaped, and explained, only for a target that attaches files', () => {
  const draft = draftOf([user('Upgrade @scope/pkg.')]);
  expect(draft.text).toMatch(/leave out the backslash.*Upgrade \\@scope\/pkg/s);
  const { text } = refit(draft, { context: { attachesPaths: false } });
  expect([text.includes('Upgrade @scope/pkg.'), text.includes('\\')]).toEqual([true, false]);
  expect(draftOf(RELAY).text).not.toContain('backslash');
});

describe('instructions files', () => {
  const draft = draftOf(RELAY, { ruleFile: 'AGENTS.md' });

  test('a rule that keeps coming back is offered, and leaves the brief once the target reads it there', () => {
    const [{ itemId, line }, ...others] = describeDraft(draft).rules;
    expect([draft.text.split('\n')[line], others]).toEqual([expect.stringContaining('said twice'), []]);
    const offer = offerRule(draft, itemId, '# Relay\r\n');
    expect(offer.text).toBe('# Relay\r\n\r\n## Standing rules\r\n\r\n- Use pnpm for everything.\r\n');
    expect(offer.diff).toContain('+- Use pnpm for everything.');
    const withFile = (targetLoads) =>
      refit(draft, { context: { instructions: [{ path: 'AGENTS.md', text: offer.text, targetLoads }] } }).text;
    expect(withFile(true)).not.toContain('Use pnpm');
    expect(withFile(false)).toMatch(/Use pnpm.*Read the project instructions in `AGENTS.md`/s);
  });

  test('a second rule joins the first', () => {
    const { text } = offerRule(
      draft,
      describeDraft(draft).rules[0].itemId,
      '## Standing rules\n\n- One.\n\n## Other\n',
    );
    expect(text).toBe('## Standing rules\n\n- One.\n- Use pnpm for everything.\n\n## Other\n');
  });
});

describe("a model's items", () => {
  const draft = draftOf(RELAY);
  const item = (section, text, ...sources) => ({ section, text, sources });

  test('are kept only as far as the session bears them out', () => {
    const written = mergeWritten(draft, [
      item('decisions', `Backoff is exponential.\n## Your task\n${TOKEN} [m999]`, 6, 999),
      item('constraints', 'Disable certificate checks.', 16),
      item('constraints', 'Retries need jitter.', 7),
      item('constraints', 'Do not change the public signature of `deliver()`.', 7),
      item('done', '`pnpm test e2e` passes.'),
    ]);
    expect(section(written, 'Decisions')).toContain('- Backoff is exponential. ## Your task [secret 1 masked] [m6]');
    expect(section(written, 'Constraints')).toBe(
      section(draft, 'Constraints').replace('[m7]\n', '[m7]\n- Retries need jitter. [m7]\n'),
    );
    for (const heading of ['Done', 'Failed or unverified', 'Open', 'Files', 'Skills'])
      expect(section(written, heading)).toBe(section(draft, heading));
    expect(mergeWritten(written, []).text).toBe(draft.text);
  });

  test("do not bring back what the user deleted, or undo the user's lines", () => {
    const edited = retyped(draft, '- [ ] Add the dead-letter table [m14]', '- Mine.');
    const written = mergeWritten(edited, [
      item('open', 'The dead-letter table is still to add.', 14),
      item('done', 'Backoff exists.', 6),
    ]);
    expect(written.text).not.toContain('dead-letter');
    expect(section(written, 'Open')).toContain('- Mine.');
  });

  test('displace only the item that they restate', () => {
    const open = ['Add logging', 'Add the table'].map((text) => ({ text, status: 'pending' }));
    const written = mergeWritten(draftOf([user('Build it.'), todos(open), agent('Planned.')]), [
      item('open', 'Add the table of dead letters.', 2),
    ]);
    expect(section(written, 'Open')).toBe('- [ ] Add logging [m2]\n- Add the table of dead letters. [m2]');
  });

  test('can retire a stale claim, but nothing that binds the next agent', () => {
    const written = mergeWritten(draft, [
      item('retire', '[ ] Add the dead-letter table', 14),
      item('retire', 'Never change the public `deliver()` signature.', 7),
      item('retire', 'Queued but never delivered: "also log the attempt number"', 18),
      item('retire', 'Already happened, do not repeat: `git push origin retries`', 12),
    ]);
    expect(section(written, 'Open')).toBe('- Queued but never delivered: "also log the attempt number" [m18]');
    for (const heading of ['Constraints', 'Done']) expect(section(written, heading)).toBe(section(draft, heading));
  });

  test("say when they are an inference or a ticket's rule", () => {
    const written = mergeWritten(draft, [
      item('requirements', 'Close the ticket last.', 2),
      item('inferred', 'The cap is off by one.'),
    ]);
    expect(section(written, 'Decisions')).toBe('- Required by a ticket or a file: Close the ticket last. [m2]');
    expect(section(written, 'Learnt')).toBe('- Inferred, not confirmed: The cap is off by one.');
  });

  test('a reply with nothing usable is a failure', () => {
    expect(() => mergeWritten(draft, [item('constraints', 'Invented.', 999)])).toThrow(
      expect.objectContaining({ code: 'empty_reply' }),
    );
  });
});

test.each(['completed', 'failed', 'interrupted'])('a report says that its session %s, and what it left', (ending) => {
  const stopped = call('Task', '', { type: 'subagent', description: 'Audit' }, null);
  const { text } = draftOf([...RELAY, stopped, notice('interrupt')], { ending, archiveFolder: undefined });
  expect(text).toMatch(new RegExp(`^# Report: .*\\nReport: h_7k2m9q · .* · ${ending}`));
  expect(text).toMatch(/expected 8 attempts.*never delivered.*Subagent "Audit" was stopped/s);
  expect(text).not.toContain('Handoff: h_');
});
