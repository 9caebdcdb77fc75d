import { type DemoSession, edit, notice, ran, read, says, todos, user } from './script.ts';

const DAY_MINUTES = 24 * 60;

export const OTHER_SESSIONS: DemoSession[] = [
  {
    agent: 'pi',
    id: '8a7c2e19-f3d5-4b86-a041-5e9d1c73b2f4',
    project: 'ledger',
    endedMinutesAgo: 0,
    running: true,
    meta: { title: 'Speed up the CSV export', branch: 'export', contextTokens: 56_000, contextWindow: 200_000 },
    lines: [
      user('The yearly CSV export takes four minutes and 3 GB. Stream it. The column order must stay as it is.'),
      read('src/export/csv.ts'),
      edit(
        'src/export/csv.ts',
        '-const rows = await db.entries.findAll({ year });',
        '-await upload(key, toCsv(rows));',
        '+const rows = db.entries.cursor({ year });',
        '+await upload(key, rows.pipe(csvStream(COLUMNS)));',
      ),
      ran('pnpm bench export', 'export 2025: 38.2 s, peak 142 MB'),
      says(
        'It now takes 38 s and 142 MB. I also noticed that the S3 client already has a retry with backoff, so the wrapper can go. Shall I remove it?',
      ),
    ],
  },
  {
    agent: 'codex',
    id: '019f2a90-47be-7c35-9d18-e60b4f82a5c7',
    project: 'ledger',
    endedMinutesAgo: 5 * 60,
    meta: { title: 'Flaky payment sync in CI', branch: 'main', contextTokens: 253_000, contextWindow: 272_000 },
    lines: [
      user(
        "The payment sync test fails about one run in ten on CI. Find the cause. Don't ever fix a flaky test by raising its timeout.",
      ),
      ran(
        'pnpm test sync --repeat 20',
        'FAIL test/sync.test.ts › recovers after a 429\nError: Test timed out in 5000ms\n\n Tests  2 failed, 18 passed',
        1,
      ),
      read('test/sync.test.ts'),
      says(
        '`sync.test.ts` sleeps through the real backoff before each retry, and with bad luck the jitter adds up to more than five seconds.',
      ),
      todos(['Reproduce the failure'], ['Give the client a clock', 'Run the test 200 times']),
      edit(
        'src/sync/client.ts',
        '-export function createClient(key: string) {',
        '+export function createClient(key: string, clock: Clock = systemClock) {',
      ),
      notice('interrupt', 'Interrupted by the user.'),
    ],
  },
  {
    agent: 'opencode',
    id: 'ses_d61f4b7c2ffeQm3Xw8LkT0aZrV',
    project: 'dotfiles',
    endedMinutesAgo: 4 * DAY_MINUTES,
    meta: { title: 'Make the shell start faster', branch: 'main', contextTokens: 24_000, contextWindow: 200_000 },
    lines: [
      user('A new shell takes almost a second. What is slow?'),
      ran('zsh -i -c zprof', 'num  calls  time     name\n 1)      1  612.40   nvm_auto\n 2)      2  148.12   compinit'),
      edit('zsh/.zshrc', '-source "$NVM_DIR/nvm.sh"', '+nvm() { unfunction nvm; source "$NVM_DIR/nvm.sh"; nvm "$@"; }'),
      says(
        '`nvm` took 612 ms on every start, so it now loads on first use. `compinit` runs twice, which is the next thing to look at.',
      ),
    ],
  },
  {
    agent: 'gemini',
    id: '3e6f9b24-0d71-4a58-b2c3-91a8d5e07f46',
    project: 'tides',
    endedMinutesAgo: 9 * DAY_MINUTES,
    meta: { title: 'Rate limits for the tide API', branch: 'main', contextTokens: 178_000, contextWindow: 1_048_576 },
    lines: [
      user('We get 429s from the tide service when we import a whole year. What should the importer do?'),
      read('importer/fetch.py'),
      says('Honour `Retry-After` first, then fall back to our own backoff. The service allows 60 requests a minute.'),
      user('ok go ahead'),
      edit(
        'importer/fetch.py',
        ' if response.status == 429:',
        '-    raise ImportFailed(station)',
        '+    await asyncio.sleep(retry_after(response) or next(delays))',
        '+    continue',
      ),
      ran('pytest importer', '31 passed in 1.84s'),
      says('The importer now waits as the service asks, and its tests pass.'),
    ],
  },
  {
    agent: 'claude',
    id: '72b5d0c8-9e43-4f1a-86d7-2c0a6e5b41f9',
    project: 'tides',
    endedMinutesAgo: 16 * DAY_MINUTES,
    meta: { title: 'Store heights in metres', branch: 'units', contextTokens: 67_000, contextWindow: 200_000 },
    lines: [
      user(
        'Some stations report feet and some metres. From now on, store everything in metres and convert only for display.',
      ),
      edit(
        'importer/units.py',
        '+METRES_PER_FOOT = 0.3048',
        '+',
        '+def to_metres(height: float, unit: str) -> float:',
        '+    return height * METRES_PER_FOOT if unit == "ft" else height',
      ),
      ran('pytest importer', '28 passed in 1.61s'),
      says(
        'New readings are converted on import. The 412 stations that are already stored in feet still need a migration.',
      ),
    ],
  },
  {
    agent: 'claude',
    id: 'e09a4c37-5f82-4b6d-a1e4-8d3b7f20c965',
    project: 'relay',
    endedMinutesAgo: 41 * DAY_MINUTES,
    meta: { title: 'Upgrade the HTTP client', branch: 'main', contextTokens: 110_000, contextWindow: 200_000 },
    lines: [
      user('Upgrade the HTTP client to v5.'),
      ran('pnpm typecheck', "src/http.ts(14,5): error TS2353: 'retry' does not exist in type 'Options'.", 2),
      says('v5 renames `retry.delay` to `backoff`, which touches three files.'),
      edit('src/http.ts', '-  retry: { delay: 0 },', '+  backoff: false,'),
      ran('pnpm typecheck', ''),
      says('The upgrade is done, and the types check.'),
    ],
  },
];
