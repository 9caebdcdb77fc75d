import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { capturePane, describeTerminal, focusPane, TERMINALS, typeInPane } from '../src/index.ts';
import { portableLine } from '../src/shared/shell.ts';
import { DICTIONARIES, LANGUAGE } from './dictionaries.ts';
import { standIn } from './stand-in.ts';

const onMac = (options) => standIn(['osascript', 'open'], { platform: 'darwin', ...options });
const failingWith = (message) => ({ script: `[ "$1" = -nb ] || { echo '${message}' >&2; exit 1; }` });

/** Every script that Baton can send to this terminal. */
async function scriptsOf(terminal) {
  const { open, calls, cwd, host } = onMac();
  const pane = { terminal, id: 'AB-12', tty: '/dev/ttys004' };
  for (const placement of describeTerminal(terminal, host).placements) {
    for (const background of [true, false]) await open({ terminal, placement, background });
  }
  await focusPane(pane, host);
  const { type, focusedPane, hotkeys } = TERMINALS.find(({ name }) => name === terminal);
  if (type) await typeInPane('baton:abc', pane, host);
  await focusedPane?.(host);
  if (hotkeys) {
    mkdirSync(join(cwd, 'Applications/iTerm.app'), { recursive: true });
    const env = { ...host.env, HOME: cwd };
    execFileSync('/bin/sh', ['-c', hotkeys([{ purpose: 'pick', argv: ['baton', 'pick'] }], { ...host, env }).text], {
      env,
    });
  }
  return calls().map((args) => args.filter((_, index) => args[index - 1] === '-e').join('\n'));
}

const variablesOf = (script) =>
  [...script.matchAll(/(?:on run|repeat with) (\w+)|set \{?([\w, ]+?)\}? to /g)]
    .flatMap(([, one, several]) => one ?? several.split(', '))
    .filter((name) => !name.includes(' of '));

describe.each([
  ['iterm', 'com.googlecode.iterm2'],
  ['ghostty', 'com.mitchellh.ghostty'],
  ['terminal', 'com.apple.Terminal'],
])("%s's scripts", (terminal, bundleId) => {
  const terms = [...LANGUAGE, ...DICTIONARIES[bundleId]].sort((a, b) => b.length - a.length);

  it('name it by its bundle id, use only its words, and take none of them for a variable', async () => {
    for (const script of await scriptsOf(terminal)) {
      const variables = variablesOf(script);
      expect(script).toContain(`tell application id "${bundleId}"`);
      expect(variables.filter((name) => terms.includes(name.toLowerCase()))).toEqual([]);
      const known = new RegExp(`"[^"]*"|\\b(?:${[...terms, ...variables].join('|')})\\b`, 'g');
      expect(script.replace(known, '').match(/[a-z]+/gi)).toBeNull();
      // In iTerm2 and Terminal that is the screen's text.
      expect(script).not.toContain('contents of');
    }
  });
});

it.each(['iterm', 'ghostty'])('%s is given a command that reads the profile, in the right folder', async (terminal) => {
  const { open, calls, cwd } = onMac();
  writeFileSync(join(cwd, '.profile'), 'export KEY=from-profile; cd /');
  await open({ terminal, argv: ['/bin/sh', '-c', 'echo "$KEY $PWD"'] });
  const printed = execFileSync('/bin/sh', ['-c', calls()[0].at(-2)], { env: { HOME: cwd }, stdio: 'pipe' });
  expect(printed.toString()).toBe(`from-profile ${cwd}\n`);
});

it("iTerm2's command has nothing in it that its parser would change", () => {
  expect(portableLine(['a', "\\n\\(x) $$ it's"])).toBe(String.raw`a ''\\'n'\\'(x) '\$'$ it'\''s'`);
});

it.each([
  ['right', 'tell besideSession to set newSession to (split vertically with'],
  ['down', 'tell besideSession to set newSession to (split horizontally with'],
  ['tab', 'tell besideWindow to create tab with'],
])('iTerm2 opens %s', async (placement, line) => {
  const { open, calls } = onMac();
  await open({ terminal: 'iterm', placement, origin: { terminal: 'iterm', id: 'AB-12' } });
  expect(calls()).toEqual([['-e', expect.stringContaining(line), expect.stringContaining('launch h_1'), 'AB-12']]);
});

it.each([
  ['left', 'split besideTerminal direction left with'],
  ['up', 'split besideTerminal direction up with'],
  ['tab', 'new tab in besideWindow with'],
])('Ghostty opens %s beside the pane that had the focus at the request', async (placement, line) => {
  const { open, calls, cwd, host } = onMac({ env: { TERM_PROGRAM: 'ghostty' }, script: 'echo ID-7' });
  await open({ terminal: 'ghostty', placement, background: true, origin: await capturePane(host) });
  expect(calls()[1]).toEqual(['-e', expect.stringContaining(line), cwd, expect.stringContaining('launch h_1'), 'ID-7']);
  expect(calls()[1][1]).toContain('focus activeTerminal\nend tell');
});

it.each([
  ['syntax error: Expected end of line but found identifier. (-2741)', /: that needs version 1\.3 or later\.$/],
  ['execution error: Not authorized to send Apple events to Ghostty. (-1743)', /window: macOS refused.*Automation\.$/],
])('Ghostty opens a window, and says why, after %s', async (error, warning) => {
  const { open, calls, cwd } = onMac(failingWith(error));
  expect((await open({ terminal: 'ghostty' })).warnings).toEqual([expect.stringMatching(warning)]);
  expect(calls()[1].slice(0, 5)).toEqual([
    '-nb',
    'com.mitchellh.ghostty',
    '--args',
    `--working-directory=${cwd}`,
    '-e',
  ]);
});

it.each([true, false])('Terminal.app opens a window, with background %s', async (background) => {
  const { open, calls, cwd } = onMac();
  await open({ terminal: 'terminal', background });
  const script = `do script commandLine\n${background ? '' : 'activate\n'}end tell`;
  const line = `exec /bin/sh -c 'cd -- "$0" && exec "$@"' ${cwd} '/opt/my node' baton.js launch h_1 --home '/data;1'`;
  expect(calls()).toEqual([['-e', expect.stringContaining(script), line]]);
});

it('explains a refused permission', async () => {
  const { open } = onMac(failingWith('Not authorized (-1743)'));
  await expect(open({ terminal: 'iterm' })).rejects.toThrow('Privacy & Security > Automation');
});
