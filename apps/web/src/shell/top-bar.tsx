import { useQuery } from '@tanstack/react-query';
import { Link, useLocation } from '@tanstack/react-router';
import { Keyboard } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { handoffsQuery, useMachine } from '../api/queries.ts';
import { Badge } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { plural } from '../ui/format.ts';
import { Kbd, MOD } from '../ui/kbd.tsx';

const tabClass = (current: boolean): string =>
  cx('flex items-center gap-1.5 rounded-md px-2.5 py-1 hover:text-ink', current ? 'font-medium' : 'text-muted');

interface TopBarProps {
  slotRef: Ref<HTMLDivElement>;
  onPalette: () => void;
  onHelp: () => void;
}

export function TopBar({ slotRef, onPalette, onHelp }: TopBarProps): ReactNode {
  const { demo } = useMachine();
  const area = useLocation({ select: ({ pathname }) => pathname.split('/')[1] || 'sessions' });
  const drafts =
    useQuery(handoffsQuery).data?.handoffs.filter(({ status, untouched }) => status === 'draft' && !untouched).length ??
    0;
  return (
    <header className="flex h-11.5 shrink-0 items-center gap-3 border-b px-4">
      <span className="flex shrink-0 items-center gap-2 text-lg font-bold">
        <img src="/logo.svg" alt="" className="size-5.5" />
        Baton
      </span>
      <nav aria-label="Screens" className="flex shrink-0">
        <Link to="/" className={tabClass(area === 'sessions')}>
          Sessions
        </Link>
        <Link to="/projects" className={tabClass(area === 'projects')}>
          Projects
        </Link>
        <Link to="/handoffs" className={tabClass(area === 'handoffs')}>
          Handoffs {drafts > 0 && <Badge>{plural(drafts, 'draft')}</Badge>}
        </Link>
        <Link to="/settings" className={tabClass(area === 'settings')}>
          Settings
        </Link>
      </nav>
      <div ref={slotRef} className="-ml-1 flex min-w-0 grow items-center gap-2 text-muted" />
      {demo && (
        <Badge tone="info" title="These sessions are made up, and kept apart from your own">
          Demo data
        </Badge>
      )}
      <IconButton label="Keyboard shortcuts" icon={Keyboard} onClick={onHelp} className="-mr-1.5" />
      <button
        type="button"
        title="Go to anything"
        onClick={onPalette}
        className="flex rounded py-1 text-muted hover:text-ink"
      >
        <Kbd>{MOD} K</Kbd>
      </button>
    </header>
  );
}
