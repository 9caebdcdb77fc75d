import type { TerminalInput, TerminalOutput } from '@baton/contract';
import { FitAddon } from '@xterm/addon-fit';
import { Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import { openSocket } from '../api/client.ts';
import { copyText } from '../ui/toast.ts';
import { isDockKey } from './keys.ts';

const RECONNECT_MS = 1000;
const SCROLLBACK_LINES = 5000;
const FONT = '"JetBrains Mono Variable"';
/** The server reports these two colours to programs that ask. */
const THEME = { background: '#111114', foreground: '#e5e5e5', selectionBackground: '#3a4670' };

// xterm measures its cells once, so the font must be there first.
await document.fonts.load(`13px ${FONT}`).catch(() => []);

export interface LiveTerminal {
  focus(): void;
  close(): void;
}

/** Whether xterm should handle a key. */
function handlesKey(terminal: Terminal, event: KeyboardEvent): boolean {
  const pressed = event.type === 'keydown';
  if (event.ctrlKey && event.shiftKey && event.code === 'KeyC') {
    event.preventDefault();
    if (pressed && terminal.hasSelection()) copyText(terminal.getSelection());
    return false;
  }
  // xterm would send a plain Enter, which submits a prompt where the user wants a new line.
  if (event.shiftKey && event.key === 'Enter') {
    event.preventDefault();
    if (pressed) terminal.input('\n');
    return false;
  }
  return !isDockKey(event);
}

/** Draws a terminal of the server inside `element`, and keeps the two connected and of one size. */
export function openTerminal(id: string, element: HTMLElement): LiveTerminal {
  const terminal = new Terminal({
    fontFamily: `${FONT}, ui-monospace, monospace`,
    fontSize: 13,
    scrollback: SCROLLBACK_LINES,
    minimumContrastRatio: 4.5,
    theme: THEME,
  });
  const fitter = new FitAddon();
  terminal.loadAddon(fitter);
  terminal.open(element);
  terminal.attachCustomKeyEventHandler((event) => handlesKey(terminal, event));

  let socket: WebSocket;
  let retry: number | undefined;
  let closed = false;
  let typedEarly: TerminalInput[] = [];

  function send(input: TerminalInput): void {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(input));
    else if (input.kind === 'input') typedEarly.push(input);
  }

  function fit(): void {
    if (closed) return;
    fitter.fit();
    send({ kind: 'resize', cols: terminal.cols, rows: terminal.rows });
  }

  function receive(output: TerminalOutput): void {
    switch (output.kind) {
      case 'snapshot':
        terminal.reset();
        terminal.resize(output.cols, output.rows);
        terminal.write(output.data, fit);
        break;
      case 'output':
        terminal.write(output.data);
        break;
      case 'exit':
        socket.onclose = null;
        terminal.options.disableStdin = true;
        terminal.write('\r\n\x1b[0;2m[Ended]\x1b[0m\x1b[?25l');
        break;
    }
  }

  function connect(): void {
    socket = openSocket(`/terminals/${id}/socket`);
    socket.onopen = () => typedEarly.splice(0).forEach(send);
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = () => {
      retry = window.setTimeout(() => {
        // Keys typed into a lost connection would arrive at a screen that the user has not seen.
        typedEarly = [];
        connect();
      }, RECONNECT_MS);
    };
  }

  connect();
  terminal.onData((data) => send({ kind: 'input', data }));
  const observer = new ResizeObserver(fit);
  observer.observe(element);
  // Another window may have set the size meanwhile.
  element.addEventListener('focusin', fit);

  return {
    focus: () => terminal.focus(),
    close() {
      closed = true;
      clearTimeout(retry);
      observer.disconnect();
      element.removeEventListener('focusin', fit);
      socket.onclose = socket.onmessage = null;
      socket.close();
      terminal.dispose();
    },
  };
}
