import { join } from 'node:path';
import { scratchFolder } from '@support/scratch.ts';
import { Terminal } from '@xterm/headless';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createDock } from '../src/dock/dock.ts';

function openScript(script, env = {}) {
  const onChange = vi.fn();
  const dock = createDock(onChange);
  onTestFinished(() => dock.closeAll());
  const cwd = scratchFolder();
  const tab = dock.open({ argv: [process.execPath, '-e', script], cwd, env, label: 'test' });
  return { dock, tab, cwd, onChange };
}

/** A page as the browser runs it: a terminal of its own, which answers queries too. */
function openPage(dock, id) {
  const terminal = new Terminal({ allowProposedApi: true });
  const page = { terminal, text: '', exitCode: null, attachment: undefined };
  page.attachment = dock.attach(id, (output) => {
    if (output.kind === 'exit') page.exitCode = output.exitCode;
    if (output.kind === 'snapshot') terminal.resize(output.cols, output.rows);
    if (output.data) {
      terminal.write(output.data, () => {
        page.text += output.data;
      });
    }
  });
  terminal.onData((data) => page.attachment.receive({ kind: 'input', data }));
  return page;
}

const STAY = 'process.stdin.resume();';

describe('the dock', () => {
  it('runs a command in its folder, outside whatever terminal the server is in', async () => {
    const { dock, tab, cwd } = openScript(
      'const e = process.env; console.log([process.cwd(), e.TERM, e.TMUX, e.KEPT, e.BATON_DOCK_TAB].join()); process.exit(3)',
      { TMUX: '/tmp/socket,1,0', KEPT: 'yes' },
    );
    const page = openPage(dock, tab.id);
    await expect.poll(() => page.text).toContain(`${cwd},xterm-256color,,yes,${tab.id}`);
    await expect.poll(() => page.exitCode).toBe(3);
    expect(dock.list()).toEqual([{ ...tab, exitCode: 3 }]);
  });

  it('keeps the last output of a program that exits while the server is busy', async () => {
    const { dock, tab } = openScript(`process.stdout.write('x'.repeat(12000) + 'THE END')`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);
    await expect.poll(() => dock.list()[0].exitCode).toBe(0);
    const late = openPage(dock, tab.id);
    await expect.poll(() => late.text).toContain('THE END');
    expect(late.exitCode).toBe(0);
  });

  it('restores scrollback and modes for a page that comes later', async () => {
    const { dock, tab } = openScript(
      `for (let i = 0; i < 200; i++) console.log('line ' + i); console.log('\\x1b[?2004h\\x1b[?1002;1006h\\x1b[?25lready'); ${STAY}`,
    );
    const first = openPage(dock, tab.id);
    await expect.poll(() => first.text).toContain('ready');
    const second = openPage(dock, tab.id);
    await expect.poll(() => second.text).toContain('ready');
    expect(second.terminal.buffer.active.getLine(0).translateToString(true)).toBe('line 0');
    expect(second.terminal.modes).toMatchObject({ bracketedPasteMode: true, mouseTrackingMode: 'drag' });
    expect(second.text).toContain('\x1b[?1006h');
    expect(second.text).toContain('\x1b[?25l');
  });

  it.each([0, 1, 2])('answers each query once with %i pages attached', async (count) => {
    const { dock, tab } = openScript(`
      let heard = '';
      process.stdin.setRawMode(true).on('data', (data) => {
        if (!heard) console.log('answered');
        heard += data;
        if (heard.endsWith('!')) { console.log('heard ' + heard.replaceAll('\\x1b', '^')); process.exit(); }
      });
      process.stdout.write('\\x1b[6n\\x1b[c\\x1b[?2004$p\\x1b]11;?\\x07');`);
    const pages = Array.from({ length: count }, () => openPage(dock, tab.id));
    const screenText = () => {
      let text = '';
      dock.attach(tab.id, ({ data = '' }) => (text += data)).detach();
      return text;
    };
    await expect.poll(screenText).toContain('answered');
    for (const page of pages) await expect.poll(() => page.text).toContain('answered');
    dock.attach(tab.id, () => {}).receive({ kind: 'input', data: '!' });
    await expect.poll(screenText).toContain('heard ^[1;1R^[?1;2c^[?2004;2$y^]11;rgb:1111/1111/1414^\\!');
  });

  it('passes on keys and sizes', async () => {
    const { dock, tab } = openScript(`
      process.stdin.setRawMode(true).on('data', (data) => console.log(JSON.stringify(String(data)), process.stdout.columns));
      process.stdout.on('resize', () => console.log('resized'));
      console.log('ready');`);
    const page = openPage(dock, tab.id);
    await expect.poll(() => page.text).toContain('ready');
    page.attachment.receive({ kind: 'resize', cols: 91, rows: 20 });
    await expect.poll(() => page.text).toContain('resized');
    page.attachment.receive({ kind: 'input', data: '\x1b[A' });
    await expect.poll(() => page.text).toContain('"\\u001b[A"');
    await expect.poll(() => page.text).toContain('91');
  });

  it('ends even a program that ignores the hangup, and forgets its tab', async () => {
    const { dock, tab, onChange } = openScript(
      `process.on('SIGHUP', () => {}); setInterval(() => {}, 1000); console.log('pid=' + process.pid + ';')`,
    );
    const page = openPage(dock, tab.id);
    await expect.poll(() => page.text).toMatch(/pid=\d+;/);
    dock.close(tab.id);
    expect(dock.list()).toEqual([]);
    expect(onChange).toHaveBeenCalledTimes(2);
    expect(() => dock.attach(tab.id, () => {})).toThrow('closed');
    await dock.closeAll();
    expect(page.exitCode).toBe(129);
    await expect.poll(() => isAlive(Number(/pid=(\d+)/.exec(page.text)[1]))).toBe(false);
  });

  it('names a missing folder', () => {
    const cwd = join(scratchFolder(), 'gone');
    expect(() => createDock(() => {}).open({ argv: ['true'], cwd, env: {}, label: '' })).toThrow(cwd);
  });
});

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
