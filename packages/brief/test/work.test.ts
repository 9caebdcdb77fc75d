import { describe, expect, test } from 'vitest';
import { historyOf, overviewOf } from '../src/index.ts';
import {
  agent,
  call,
  draftOf,
  edit,
  notice,
  numbered,
  RELAY,
  read,
  run,
  section,
  summary,
  todos,
  user,
} from './conversation.ts';

const FAILING = 'FAIL a.test.ts\nAssertionError: expected 1 to be 2';
const inOldTurn = (...calls) =>
  draftOf([
    user('Fix the importer.'),
    ...calls,
    agent('That is all.'),
    user('Explain the design.'),
    agent('It streams.'),
  ]);
const failed = (...calls) => section(inOldTurn(...calls), 'Failed or unverified');

test('the example of the manual', () => {
  const git = { commits: [], uncommitted: [{ path: 'src/worker.ts', addedLines: 31, removedLines: 4 }] };
  expect(draftOf(RELAY, { goal: 'Fix the off-by-one in the e2e test.', git }).text).toMatchInlineSnapshot(`
    "# Handoff: Fix the off-by-one in the e2e test
    Handoff: h_7k2m9q · from Claude Code session w4x8tn in ~/relay, branch retries · stopped at a usage limit
    This is a record of earlier work. Follow the user's constraints (a later one wins) and "Your task". Check the repository before you rely on the rest.

    ## Request
    - Now: Make the e2e suite cover the new cap. [m15]
    - First: Failed deliveries are dropped. Retry them with backoff. [m1]

    ## Constraints
    - Never change the public \`deliver()\` signature. [m7]
    - Use pnpm for everything. (said twice) [m9] [m11]
    - Actually, cap retries at 8. (replaces "Cap retries at 5.") [m13]

    ## What happened
    Oldest first. What the user said still holds unless they changed it.
    - Agent: Redis would be quicker, but production has none. Shall I keep the queue in Postgres? [m3]
    - User: yes, do that [m4]
    - Wrote \`src/backoff.ts\`: \`a\` became \`b\` [m6]
    - User: Also add jitter. [m7]
    - Edited \`src/backoff.ts\`: \`a\` became \`b\` [m8]
    - The agent marked as done: Add backoff [m14]

    ## Where it stopped
    - Edited \`src/worker.ts\`: \`a\` became \`b\` [m17]

    ## Done
    - Git: Uncommitted: \`src/worker.ts\` (+31 −4).
    - \`pnpm test queue\` passed, before later edits: \`12 passed\` [m10]
    - Already happened, do not repeat: \`git push origin retries\` (for the work up to then; later changes need their own push) [m12]

    ## Failed or unverified
    - \`pnpm test e2e\` failed, exit 1: \`AssertionError: expected 8 attempts, received 9\` · \`1 failed, 23 passed\` · \`FAIL e2e/retry.test.ts\` (not run again after later edits) [m16]
    - \`src/worker.ts\` was edited after the last check. [m17]

    ## Open
    - Queued but never delivered: "also log the attempt number" [m18]
    - [ ] Add the dead-letter table [m14]

    ## Files
    - Changed: \`src/{worker.ts, backoff.ts (new)}\`
    - Read: \`docs/delivery.md\`

    ## Skills
    - db-migrations (\`.claude/skills/db-migrations/SKILL.md\`)

    ## More detail
    Any tag: \`baton show w4x8tn --at 17\`. Any question: \`baton ask w4x8tn "…"\`.

    ## Your task
    Fix the off-by-one in the e2e test."
  `);
});

describe('failures', () => {
  test.each([
    ['npm run build 2>&1 | tail -5', "src/a.ts(3,1): error TS2304: Cannot find name 'x'.", 'TS2304'],
    ['pytest | head', `${'collecting\n'.repeat(400)}E   KeyError: 'id'\n${'teardown\n'.repeat(400)}`, 'KeyError'],
    ['cargo test || true', 'test result: ok. 3 passed\ntest result: FAILED. 2 passed; 1 failed', '1 failed'],
    ['go vet ./... | head', './a.go:3:2: undefined: foo', 'undefined: foo'],
    ['mvn -q test | tail', 'Tests run: 5, Failures: 1, Errors: 0', 'Failures: 1'],
    ['go test ./... | cat', '--- FAIL: TestSum (0.00s)', 'TestSum'],
    ['git push 2>&1 | tail', ' ! [rejected] main -> main (fetch first)', 'rejected'],
  ])('%s failed although it exited 0', (command, output, quoted) => {
    const draft = inOldTurn(run(command, output));
    expect(section(draft, 'Failed or unverified')).toContain(quoted);
    expect(section(draft, 'Done')).toBe('');
  });

  test.each([
    ' ✓ throws Error: bad input\n Tests 12 passed',
    'Error: connection reset (expected by this test)\n12 passed, 0 failed',
    'Found 0 errors. src/errors.ts compiled',
  ])('a check that prints "%s" passed', (output) => expect(failed(run('npm test', output))).toBe(''));

  test('a step that may fail is no failure if the command exits 0 and ends by saying that it succeeded', () => {
    const output = `error: unused import\n${'Cleaning up\n'.repeat(5)}Job succeeded`;
    expect(failed(run('make test', output))).toBe('');
    expect(failed(run('make test; make docs', output))).toContain('unused import');
  });

  test.each([
    ['cd app && npm test 2>&1 | tail', 'npm run test'],
    ['uv run pytest /home/me/relay/tests/test_a.py -v', 'pytest tests/test_a.py'],
    ['pytest tests/test_a.py::test_x', 'pytest'],
    ['npx vitest run a.test.ts', 'npm test'],
    ['bash -lc "cargo test parser"', 'cargo test'],
    ['git commit -m "one"', 'git add . && git commit -m "two"'],
  ])('%s is settled by %s', (first, later) => expect(failed(run(first, FAILING, 1), run(later))).toBe(''));

  test.each([
    ['npm test', 'npm test -- a.test.ts'],
    ['npm run test:e2e', 'npm test'],
    ['pnpm test e2e', 'pnpm test queue'],
    ['pytest tests/unit', 'pytest tests/integration'],
    ['pytest api/test_a.py', 'pytest web/test_a.py'],
    ['npm run lint', 'npm run build'],
    ['cargo clippy', 'cargo build'],
    ['mypy .', 'ruff check .'],
    ['npm run lint && npm test', 'npm run lint'],
    ['./deploy.sh production', './deploy.sh staging'],
    ['make test-integration', 'make test'],
  ])('%s is not settled by %s', (first, later) => expect(failed(run(first, FAILING, 1), run(later))).toContain('[m2]'));

  test('a script that passes settles the command that it runs', () => {
    const build = run('npm run build', '> app@1.0.0 build\n> tsc -p build.json && cp a b');
    expect(failed(run('npx tsc -p build.json', FAILING, 1), build)).toBe('');
    expect(failed(run('npx tsc -p tests.json', FAILING, 1), build)).toContain('[m2]');
  });

  test('the last run decides', () => {
    const draft = inOldTurn(run('npm test'), run('npm test', 'Error: one', 1), run('npm test | tail', 'Error: two'));
    expect(section(draft, 'Failed or unverified')).toBe('- `npm test` failed 2 times: `Error: two` [m4]');
    expect(section(draft, 'Done')).toBe('');
  });

  test('commands with the same error are listed once', () => {
    expect(failed(run('npm run build', FAILING, 1), run('npm run check', FAILING, 1))).not.toContain('npm run build');
  });

  test('searches, one-off scripts, mistyped commands and aborted calls matter only where it stopped', () => {
    const passing = [
      run('ls missing', 'No such file', 2),
      run('python3 -c "import x"', 'ImportError: x', 1),
      run("node <<'EOF'\nnpm test\nEOF", 'SyntaxError: x', 1),
      run('pytest', 'bash: pytest: command not found', 127),
      { ...run('npm test', 'Error: killed', 1), aborted: true },
    ];
    expect(failed(...passing)).toBe('');
    for (const last of passing)
      expect(section(draftOf([user('Try it.'), last]), 'Where it stopped')).toContain('which failed');
  });

  test('one that the work has moved on from, or worked round, is history', () => {
    const worked = (text) => [user(text), edit('src/a.ts'), agent('Changed.')];
    const movedOn = draftOf([
      user('Fix it.'),
      run('npm test', FAILING, 1),
      ...worked('Add paging.'),
      ...worked('Add sorting.'),
    ]);
    const workedRound = inOldTurn(
      run('python seed.py', 'ImportError: no module named psycopg', 1),
      run('.venv/bin/seed'),
    );
    for (const draft of [movedOn, workedRound]) {
      expect(section(draft, 'Failed or unverified')).not.toContain('[m2]');
      expect(section(draft, 'What happened')).toMatch(/failed, exit 1.*\[m2\]/);
    }
  });
});

describe('what is unverified', () => {
  test('a failed edit changed nothing', () => {
    const draft = draftOf([user('Fix it.'), edit('src/a.ts', 'failed'), agent('Fixed.')]);
    expect(section(draft, 'Files')).not.toContain('Changed');
    expect(section(draft, 'Where it stopped')).toContain('- Tried to edit `src/a.ts`, which failed');
  });

  test('a command that was cut short is history once the agent has finished its reply', () => {
    const stopped = [user('Try it.'), call('Bash', 'pnpm dev', { type: 'run', command: 'pnpm dev' }, 'interrupted')];
    expect(section(draftOf(stopped), 'Failed or unverified')).toContain('`pnpm dev` was interrupted');
    expect(section(draftOf([...stopped, agent('The server starts.')]), 'Failed or unverified')).toBe('');
  });

  test('without git, the user may have committed what an earlier turn changed', () => {
    const commit = run('git commit -m "Start"', '[main 4e1f0aa] Start');
    const session = [user('Fix it.'), commit, edit('src/a.ts'), agent('Fixed.')];
    expect(section(draftOf(session), 'Done')).toBe('- Not committed by this session: `src/a.ts`.');
    expect(section(draftOf([...session, user('It is deployed.'), agent('Good.')]), 'Done')).toBe(
      '- Not committed by this session, though the user may have committed some: `src/a.ts`.',
    );
  });

  test('an edit after the last check', () => {
    const draft = draftOf([
      user('Fix it.'),
      run('npm test'),
      edit('src/a.ts'),
      edit('README.md'),
      agent('All tests pass.'),
    ]);
    expect(section(draft, 'Done')).toBe(
      '- The changes were not committed by this session.\n- `npm test` passed, before later edits. [m2]',
    );
    expect(section(draft, 'Failed or unverified')).toBe('- `src/a.ts` was edited after the last check. [m3]');
  });

  test('a check whose exit code was hidden, and whose output gives no verdict', () => {
    const done = (output) => section(inOldTurn(run('npm run build | tail -1', output)), 'Done');
    expect(done('copying assets')).toContain('showed no error (its exit code was hidden)');
    expect(done('built in 2s')).toContain('passes');
  });

  test('a call with no result', () => {
    const draft = draftOf([
      user('Ship it.'),
      call('Bash', 'npm publish', { type: 'run', command: 'npm publish' }, null),
    ]);
    expect(section(draft, 'Failed or unverified')).toContain('`npm publish` has no result');
    expect(section(draft, 'Done')).toBe('');
  });
});

test.each([
  ['git push -u origin retries', true],
  ['git tag -a v1.2.0 -m "Release"', true],
  ['npm test && npm publish', true],
  ['npx prisma migrate deploy', true],
  ['python manage.py migrate', true],
  ['./scripts/deploy.sh staging', true],
  ['gh pr create --fill', true],
  ['terraform apply -auto-approve', true],
  ['npm run deploy:test', true],
  ['git tag --list', false],
  ['npm publish --dry-run', false],
  ['npx prisma migrate status', false],
  ['cat deploy.sh', false],
  ['git commit -m "deploy; git push"', false],
  ['cargo build --release', false],
  ['npm test -- deploy', false],
])('%s is not to be repeated: %s', (command, isEffect) => {
  expect(section(inOldTurn(run(command)), 'Done').includes('do not repeat')).toBe(isEffect);
});

test('a publish whose result is not recorded is neither done nor forgotten', () => {
  const publish = call('Shell', 'npm publish', { type: 'run', command: 'npm publish' }, 'unrecorded');
  const draft = draftOf([user('Release it.'), publish, agent('Released.'), user('Thanks.')]);
  expect([section(draft, 'Done'), section(draft, 'Failed or unverified')]).toEqual([
    '',
    '- `npm publish` has no result, so it may or may not have taken effect. [m2]',
  ]);
});

test('a file that was written before a failing check on the same line is changed', () => {
  const draft = draftOf([user('Add it.'), run('echo 1 > a.js && npm test && touch b.js', '1 failed', 1)]);
  expect(section(draft, 'Files')).toBe('- Changed: `a.js`');
});

test('a check that was run again after edits, with no result yet, is not said to fail', () => {
  const again = call('Bash', 'cargo test', { type: 'run', command: 'cargo test' }, null);
  const draft = draftOf([user('Fix it.'), run('cargo test', 'error[E0119]: conflict', 101), edit('a.rs'), again]);
  expect(section(draft, 'Failed or unverified')).toMatch(/^- `cargo test` has no result/);
});

describe('open work', () => {
  const open = (...messages) => section(draftOf([user('Build the importer.'), ...messages]), 'Open');
  const delegate = (outcome, output) =>
    call('Task', '', { type: 'subagent', description: 'Audit', sessionId: 'a1' }, outcome, output);

  test('todos follow their updates', () => {
    const added = todos(
      [
        { id: '1', text: 'Parse', status: 'pending' },
        { id: '2', text: 'Store', status: 'pending' },
      ],
      true,
    );
    const updated = todos(
      [
        { id: '1', text: '', status: 'done' },
        { id: '2', text: '', status: 'active' },
      ],
      true,
    );
    expect(open(added, updated, agent('Parsed.'))).toBe('- [ ] Store (in progress) [m3]');
  });

  test('a todo list does not know of the edits after it', () => {
    const list = todos([
      { text: 'Parse', status: 'active' },
      { text: 'Store', status: 'pending' },
    ]);
    expect(open(list, edit('src/a.ts'))).toBe(
      '- [ ] Parse (in progress; later edits may have done this and what follows) [m2]\n- [ ] Store [m2]',
    );
  });

  test('checklists count, but not in a code block', () => {
    expect(
      open(agent('- [ ] Parse\n- [ ] Store'), agent('- [x] Parse\n- [ ] Store'), agent('```\n- [ ] Template\n```')),
    ).toBe('- [ ] Store [m3]');
  });

  test('a question is open until it is answered', () => {
    const asking = agent('The parser is in. Do you want me to add gzip support as well?');
    expect(open(asking)).toContain('"Do you want me to add gzip support as well?"');
    expect(open(asking, user('no'), agent('Fine. Anything else?'))).toBe('');
  });

  test('a queued message is open until it is sent', () => {
    expect(open(notice('undelivered', 'add gzip'), agent('Built.'))).toBe(
      '- Queued but never delivered: "add gzip" [m2]',
    );
    expect(open(notice('undelivered', 'add gzip'), user('add gzip'), agent('Added.'))).toBe('');
  });

  test('subagents that were stopped, or whose report was never read', () => {
    expect(open(delegate('interrupted'), notice('interrupt'))).toBe(
      '- Subagent "Audit" was stopped before it reported. [m2]',
    );
    expect(open(delegate('ok', 'Two leaks.'), notice('usage-limit'))).toContain('never read it: Two leaks.');
    expect(open(delegate('ok', 'Two leaks.'), agent('There are two leaks.'))).toBe('');
  });

  test('a subagent that failed is open only until the agent goes on without it', () => {
    const failing = delegate('failed', 'InputValidationError: prompt is missing');
    expect(open(failing, notice('usage-limit'))).toContain('was stopped before it reported');
    const draft = draftOf([user('Audit it.'), failing, agent('I will do the audit myself.')]);
    expect(section(draft, 'Open')).toBe('');
    expect(section(draft, 'Where it stopped')).toContain('which failed: `InputValidationError: prompt is missing`');
  });

  test("a subagent's work is attributed to it", () => {
    const history = historyOf(
      numbered([user('Never stop.'), edit('src/b.ts'), run('git push'), run('npm test', FAILING, 1)]),
    );
    const draft = draftOf([user('Audit it.'), delegate('ok', 'Done'), agent('Audited.')], {
      subagents: [{ id: 'a1', ref: 'sub111', ...history }],
    });
    expect(section(draft, 'Files')).toBe('- Changed by subagents: `src/b.ts`');
    expect(section(draft, 'Done')).toContain('`git push` (by subagent "Audit") [sub111:m3]');
    expect(section(draft, 'Failed or unverified')).toContain('[sub111:m4]');
    expect(section(draft, 'Constraints')).toBe('');
  });
});

test('files come from tools, and the shell, each once and by folder', () => {
  const draft = inOldTurn(
    read('/home/me/relay/src/a.ts'),
    edit('src/a.ts'),
    run("cd lib && sed -n '1,9p' b.ts | head"),
    run("sed -i 's/x.y/z/' src/c.ts && cat > src/d.ts <<'EOF'\ncat fake.ts\nEOF"),
    run('touch scratch.js && rm scratch.js src/old.ts'),
  );
  expect(section(draft, 'Files')).toBe('- Changed: `src/{old.ts (deleted), c.ts, d.ts, a.ts}`\n- Read: `lib/b.ts`');
});

test('facts from before a compaction stay, and its summary is evidence', () => {
  const draft = draftOf([
    user('Build it. Never use eval.'),
    run('npm test', FAILING, 1),
    summary('The parser is half done.'),
    user('Go on with the lexer.'),
  ]);
  expect(draft.text).toMatch(/Never use eval.*The parser is half done.*expected 1 to be 2/s);
});

test('the reason for a stop survives an exit, but not further work', () => {
  const stop = (...messages) => historyOf(numbered([user('Build it.'), ...messages])).scan.stop;
  expect(stop(notice('usage-limit'), notice('info', '/exit'))).toBe('usage-limit');
  expect(stop(notice('usage-limit'), agent('Built.'))).toBeUndefined();
  expect(stop(agent('Bui', { aborted: true }))).toBe('interrupted');
});

test('the overview gives an unanswered question a short label', () => {
  const facts = historyOf(numbered([user('Build the queue.'), agent('Should I use Postgres for it?')]));
  expect(overviewOf(facts, undefined).points.at(-1).text).toMatch(/^Unanswered: .*Postgres/);
});

test('the overview says where a session stopped', () => {
  const { points, changedFiles } = overviewOf(historyOf(numbered(RELAY)), '/home/me/relay');
  expect(points.map(({ kind, n }) => `${kind} ${n}`)).toEqual(['request 15', 'failing 16', 'open 18', 'open 14']);
  expect(changedFiles).toEqual([
    { path: 'src/worker.ts', isNew: false },
    { path: 'src/backoff.ts', isNew: true },
  ]);
});

test('the overview of a finished turn gives the request as answered, with the reply', () => {
  const { points } = overviewOf(
    historyOf(numbered([user('Build the queue.'), edit('a.ts'), agent('Perfect! The queue is in.')])),
    undefined,
  );
  expect(points).toEqual([
    { kind: 'answered', text: 'Build the queue.', n: 1 },
    { kind: 'reply', text: 'The queue is in.', n: 3 },
  ]);
});

test('the overview does not take thanks for the last request', () => {
  const done = [user('Build the queue.'), edit('a.ts'), agent('The queue is in.')];
  const facts = historyOf(numbered([...done, user('Excellent work, thank you!'), agent('All tests pass.')]));
  expect(overviewOf(facts, undefined).points[0]).toEqual({ kind: 'answered', text: 'Build the queue.', n: 1 });
});

describe('git', () => {
  const commit = (hash, subject) => run(`git commit -m "${subject}"`, `[main ${hash}] ${subject}\n 1 file changed`);
  const git = {
    commits: [
      { hash: 'bbbbbbb', parent: 'aaaaaaa', subject: 'Parse quotes', isPushed: false },
      { hash: 'aaaaaaa', parent: '9999999', subject: "The user's own", isPushed: true },
    ],
    uncommitted: [
      { path: 'new.js', addedLines: 12, removedLines: 0 },
      { path: 'mine.js', addedLines: 3, removedLines: 1 },
    ],
  };

  test('commits and changes that the session did not make are not its work', () => {
    const draft = draftOf([user('Parse quotes.'), commit('bbbbbbb', 'Parse quotes'), edit('new.js', 'ok', 'added')], {
      git,
    });
    expect(section(draft, 'Done')).toBe(
      '- Git: 1 commit by this session (`git log aaaaaaa..bbbbbbb`), not pushed. Uncommitted: `new.js` (+12 −0).',
    );
    expect(section(draft, 'Files')).toBe('- Changed: `new.js (new)`\n- Also uncommitted: `mine.js`');
    expect(draft.text).toContain('- Committed bbbbbbb: Parse quotes [m2]');
    expect(draftOf([user('Parse quotes.'), agent('I will.')], { git, ending: 'completed' }).text).not.toMatch(
      /## Done|mine\.js/,
    );
  });

  test('a push is to be made again after a later commit', () => {
    const draft = inOldTurn(commit('aaaaaaa', 'One'), run('git push'), commit('bbbbbbb', 'Two'));
    expect([section(draft, 'Done'), section(draft, 'What happened')]).toEqual([
      '',
      expect.stringContaining('- Ran `git push` [m3]'),
    ]);
  });
});

describe('the timeline', () => {
  const editing = (diff, outcome = 'ok', output = '') => {
    const { name, text, action } = edit('src/a.ts');
    return call(name, text, { ...action, diff }, outcome, output);
  };

  test('says why an edit failed, and not what the agent prints when one is declined', () => {
    const stopped = (...calls) => section(draftOf([user('Fix it.'), ...calls]), 'Where it stopped');
    const ambiguous = editing('-a\n+b', 'failed', 'Found 2 matches of the string to replace.');
    expect(stopped(ambiguous)).toContain('which failed: `Found 2 matches of the string to replace.`. Had it worked:');
    expect(stopped(ambiguous, editing('-a\n+b'))).toMatch(/Found 2 matches.*\n- Edited `src\/a.ts`/);
    expect(stopped(call('WebFetch', 'docs', { type: 'other' }, 'declined', 'STOP and wait.'))).not.toContain('STOP');
  });

  test('says what a search found, without its secrets', () => {
    const found = 'pyproject.toml:6:requires-python = ">=3.12"\n.env:2:DB_PASSWORD=tr0ub4dor-x';
    const { text } = draftOf([user('Find the pins.'), call('Grep', 'python', { type: 'other' }, 'ok', found)]);
    expect(text).toContain(
      'Called Grep `python`: `pyproject.toml:6:requires-python = ">=3.12" .env:2:DB_PASSWORD=[secret',
    );
    expect(text).not.toContain('tr0ub4dor');
  });

  test('gives the last outputs and edits at length where there is room, and each only once', () => {
    const lines = (lead) => Array.from({ length: 40 }, (_, index) => `${lead}${index} of the list`).join('\n');
    const session = [user('Add the fields.'), run('git log', lines('commit')), editing(lines('+field'))];
    const roomy = draftOf(session).text;
    for (const words of ['commit0 ', 'commit20 ', 'field0 ', 'field39 ']) expect(roomy.split(words)).toHaveLength(2);
    const tight = draftOf(session, { budget: 500, goal: 'Finish the list of fields' }).text;
    expect(tight).toContain('field0 ');
    expect(tight).not.toContain('field39 ');
  });

  test('a search that found nothing is no finding', () => {
    const search = call('Grep', 'def render', { type: 'other' }, 'ok', 'No matches found');
    expect(section(draftOf([user('Find it.'), search]), 'Where it stopped')).toBe('- Called Grep `def render` [m2]');
  });

  test('never keeps a problem and drops its remedy', () => {
    const remarks = Array.from({ length: 30 }, (_, index) =>
      agent(`The loader${index} fails because cache${index}.json is stale. Let me delete that.`),
    );
    const { text } = draftOf([user('Fix the loaders.'), ...remarks], { budget: 600 });
    expect(text).toContain('is stale. Let me delete that.');
    expect(text).not.toMatch(/is stale\.(?! Let me delete that)/);
  });

  test('a long rewrite is no deletion, and a gap between changed lines is marked', () => {
    const stopped = (diff) => section(draftOf([user('Fix it.'), editing(diff)]), 'Where it stopped');
    const lines = (lead) => Array.from({ length: 200 }, (_, index) => `${lead}${index} = compute(${index})`).join('\n');
    expect(stopped(`${lines('-old')}\n${lines('+new')}`)).toMatch(/`old0 = .*` became `new0 = /);
    expect(stopped(' try {\n+  start();\n+} catch {\n   warn();\n+}\n done();')).toBe(
      '- Edited `src/a.ts`: added `start(); } catch { … }` [m2]',
    );
  });

  test('an added line counts although the edit had one like it, and a comment in SQL is no header', () => {
    const stopped = (diff) => section(draftOf([user('Fix it.'), editing(diff)]), 'Where it stopped');
    expect(stopped('-if a:\n-  stop()\n+if b:\n+  stop()\n+if c:\n+  stop()')).toContain(
      'became `if b: … if c: stop()`',
    );
    expect(stopped('--- drop the table')).toContain('removed `-- drop the table`');
  });

  test('a failure with no error line shows how its output ends and starts', () => {
    const failing = run('./extract', 'No PR for this branch.\nTry a number.\nSee --help', 1);
    expect(draftOf([user('Try it.'), failing]).text).toContain('exit 1: `See --help` · `No PR for this branch.`');
  });

  test.each(['pytest --collect-only -q', 'npx jest --listTests', 'go test -list Token ./auth', 'npx vitest list'])(
    'a run that only lists tests is no pass: %s',
    (command) => {
      expect(section(draftOf([user('Find them.'), run(command, 'test_login')]), 'Done')).toBe('');
    },
  );

  test('one that fails still tells what worked instead', () => {
    const listing = [run('pytest --collect-only -m unit', 'no tests collected', 5), run('pytest --markers', 'slow')];
    const { text } = draftOf([user('Find them.'), ...listing, agent('None is marked.'), user('Mark them.')]);
    expect(text).toContain('The next command that worked was `pytest --markers`');
  });

  test('an arrow between words is no decoration', () => {
    expect(draftOf([user('Build it.'), agent('🎉 It has work↔break switching.')]).text).toContain(
      'Agent: It has work↔break switching.',
    );
  });

  test('keeps the numbers that the user may answer with, and says a repeated reply once', () => {
    const options = agent('There are two ways.\n1. Poll the queue.\n2. Subscribe to changes.');
    const { text } = draftOf([
      user('How do we watch it?'),
      options,
      user('2'),
      agent('Still green.'),
      agent('Still green.'),
    ]);
    expect(text).toContain('(1) Poll the queue. (2) Subscribe to changes.');
    expect(text.match(/Still green/g)).toHaveLength(1);
  });

  test('keeps how a command was got to work, but not a failure that an edit mended', () => {
    const later = Array.from({ length: 40 }, (_, at) => [
      user(`Add page ${at}.`),
      edit(`p${at}.ts`),
      agent(`Page ${at} is there.`),
    ]);
    const { text } = draftOf(
      [
        user('Check the project.'),
        run('pytest', 'bash: pytest: command not found', 127),
        run('source .venv/bin/activate && pytest', '3 passed'),
        run('ruff check', 'a.py:1:1: F401 unused import', 1),
        run('black .'),
        edit('a.py'),
        run('ruff check'),
        ...later.flat(),
      ],
      { budget: 1000 },
    );
    expect(text).toContain(
      '`bash: pytest: command not found`. The next command that worked was `source .venv/bin/activate && pytest`. [m2]',
    );
    expect(text).not.toContain('F401');
  });

  test('says what the agent was about to look at only where it stopped', () => {
    const steps = ['parser', 'lexer', 'printer', 'linker', 'loader'].flatMap((name) => [
      agent(`Let me check how the ${name} module handles it.`),
      edit(`${name}.ts`),
    ]);
    const { text } = draftOf([user('Fix the crash.'), ...steps]);
    expect([text.includes('how the parser'), text.includes('how the loader')]).toEqual([false, true]);
  });

  const steps = (count) =>
    Array.from({ length: count }, (_, index) => [
      agent(`Let me read the next file, number ${index}.`),
      read(`src/f${index}.ts`),
    ]).flat();

  test('keeps the finding in the middle of a long turn, and the step that was announced last', () => {
    const finding = 'The worker counts the first attempt as a retry, because `attempt` starts at 0.';
    const { text } = draftOf(
      [
        user('Fix the cap.'),
        ...steps(40),
        agent(`Great! Let me look.\n\n${finding} Let me read on.`),
        ...steps(40),
        agent('Now I will change the comparison.'),
      ],
      { budget: 500 },
    );
    expect(text).toMatch(/## What happened.*first attempt as a retry.*## Where it stopped.*change the comparison/s);
    expect(text).not.toMatch(/Great|number 12/);
  });

  test("drops a summary's pending work once later work exists, and keeps its lessons", () => {
    const compacted = [
      user('Build it.'),
      summary(
        '1. Errors and fixes:\n - The queue tests hang without DATABASE_URL.\n2. Pending Tasks:\n - Write the lexer.',
      ),
    ];
    expect(draftOf(compacted).text).toMatch(/DATABASE_URL.*Write the lexer/);
    const { text } = draftOf([...compacted, edit('lexer.ts'), agent('That is in.')]);
    expect([text.includes('DATABASE_URL'), text.includes('Write the lexer')]).toEqual([true, false]);
  });

  test('fills the budget, and names only real names of what it left out', () => {
    const turns = Array.from({ length: 120 }, (_, index) => [
      user(`Damn, Saturday's report ${index} is wrong.`),
      edit('a.ts'),
      agent(`Made report ${index} right. ${index < 9 ? `Its part${index} goes through sumByMonth.` : ''}`),
    ]);
    const draft = draftOf(turns.flat(), { budget: 1000 });
    expect(draft.tokens).toBeGreaterThan(930);
    expect(section(draft, 'More detail')).toMatch(
      /^The record above is shortened from m\d+ to m\d+\. More, also on sumByMonth, is in /,
    );
  });
});
