import { type ReactNode, useEffect, useRef } from 'react';
import { setDock } from './dock-store.ts';
import { type LiveTerminal, openTerminal } from './terminal.ts';

/** The server holds each terminal's screen and scrollback, so only the visible one needs to be drawn. */
export default function TerminalPane({ id, wantsFocus }: { id: string; wantsFocus: boolean }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const terminal = useRef<LiveTerminal>(null);

  useEffect(() => {
    if (!element.current) return;
    const opened = openTerminal(id, element.current);
    terminal.current = opened;
    return opened.close;
  }, [id]);

  useEffect(() => {
    if (!wantsFocus) return;
    terminal.current?.focus();
    setDock({ focusId: null });
  }, [wantsFocus]);

  return (
    <div data-owns-keys className="h-full py-1.5 pl-4">
      <div ref={element} className="h-full overflow-hidden" />
    </div>
  );
}
