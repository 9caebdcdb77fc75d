import type { DockTab } from '@baton/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { api } from '../api/client.ts';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { Kbd } from '../ui/kbd.tsx';
import { setDock, showTerminal, terminalsQuery, useDock } from './dock-store.ts';
import { DOCK_KEY_LABEL, isDockKey } from './keys.ts';
import { ResizeHandle } from './resize-handle.tsx';
import { Tab } from './tab.tsx';

const TerminalPane = lazy(() => import('./terminal-pane.tsx'));

/** A terminal that opens while the page is open comes to the front, whoever opened it. */
function useShowNewTabs(tabs: DockTab[] | undefined): void {
  const known = useRef<Set<string>>(undefined);
  useEffect(() => {
    if (!tabs) return;
    const fresh = tabs.findLast(({ id, background }) => known.current?.has(id) === false && !background);
    if (fresh) showTerminal(fresh.id);
    known.current = new Set(tabs.map(({ id }) => id));
  }, [tabs]);
}

/** One key moves the keyboard into the terminal and out again, since Tab and Esc belong to the agent. */
function useDockKey(activeId: string | undefined): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!activeId || !isDockKey(event)) return;
      event.preventDefault();
      if (document.activeElement?.closest('.xterm')) document.getElementById(`tab-${activeId}`)?.focus();
      else showTerminal(activeId);
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [activeId]);
}

export function Dock({ status }: { status: ReactNode }): ReactNode {
  const { data } = useQuery(terminalsQuery);
  const dock = useDock();
  const tabs = data?.terminals ?? [];
  const active = tabs.find(({ id }) => id === dock.activeId) ?? tabs.at(-1);
  const open = dock.open && active !== undefined;
  const [closing, setClosing] = useState<DockTab>();
  const { mutate: close } = useMutation({ mutationFn: (id: string) => api.delete(`/terminals/${id}`) });
  useShowNewTabs(data?.terminals);
  useDockKey(active?.id);

  const Chevron = open ? ChevronDown : ChevronUp;
  return (
    <section
      aria-label="Terminals"
      className="relative shrink-0 border-t border-dock-raised bg-dock text-dock-ink scheme-dark"
    >
      {open && <ResizeHandle heightPx={dock.heightPx} />}
      <div className="flex h-8.5 items-center gap-2 pr-4 pl-2.5 text-sm">
        {active ? (
          <button
            type="button"
            aria-expanded={open}
            onClick={() => setDock({ open: !open })}
            className="flex items-center gap-1 rounded-md px-1.5 py-1 font-semibold hover:bg-dock-raised"
          >
            Terminals <Chevron size={13} />
          </button>
        ) : (
          <p className="px-1.5 whitespace-nowrap">
            <span className="font-semibold">Terminals</span>
            <span className="ml-4 text-dock-muted">Agents that you launch here open in this bar</span>
          </p>
        )}
        <ul className="flex min-w-0 grow gap-1 overflow-x-auto p-0.5 [scrollbar-width:none]">
          {tabs.map((tab) => (
            <Tab
              key={tab.id}
              tab={tab}
              current={open && tab === active}
              onClose={() => (tab.exitCode === null ? setClosing(tab) : close(tab.id))}
            />
          ))}
        </ul>
        {open && (
          <span className="mr-3 whitespace-nowrap text-dock-muted max-lg:hidden">
            <Kbd>{DOCK_KEY_LABEL}</Kbd> leaves the terminal
          </span>
        )}
        {status}
      </div>
      {open && (
        <div className="max-h-[calc(100dvh-14rem)] bg-[#111114]" style={{ height: dock.heightPx }}>
          <Suspense>
            <TerminalPane key={active.id} id={active.id} wantsFocus={dock.focusId === active.id} />
          </Suspense>
        </div>
      )}
      {closing && (
        <ConfirmDialog
          title={`Stop “${closing.title}”?`}
          action="Stop and close"
          onConfirm={() => close(closing.id)}
          onClose={() => setClosing(undefined)}
        >
          The agent is still running, and closing its terminal stops it. You can resume its session later.
        </ConfirmDialog>
      )}
    </section>
  );
}
