import { Outlet, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import { Toaster } from 'sonner';
import { followServer, useLiveEvent, useOnline } from '../api/live.ts';
import { Dock } from '../dock/dock.tsx';
import { TopBarSlot } from '../ui/page-title.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { Spinner } from '../ui/spinner.tsx';
import { DamageBanner } from './damage-banner.tsx';
import { Help } from './help.tsx';
import { IndexSummary } from './index-summary.tsx';
import { Palette } from './palette.tsx';
import { TopBar } from './top-bar.tsx';
import { useAlerts } from './use-alerts.ts';

function OfflineBanner(): ReactNode {
  if (useOnline()) return null;
  return (
    <div role="alert" className="flex items-center justify-center gap-2 bg-warn-wash px-4 py-1.5 text-warn">
      <Spinner />
      <p>
        <b className="font-semibold">Baton is not answering.</b> Run <code className="text-sm">baton</code> in a
        terminal to start it again. This page reconnects by itself.
      </p>
    </div>
  );
}

export function Shell(): ReactNode {
  const navigate = useNavigate();
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const [overlay, setOverlay] = useState<'palette' | 'help' | null>(null);
  const close = (): void => setOverlay(null);

  useEffect(followServer, []);
  useLiveEvent((event) => {
    if (event.kind === 'review') navigate({ to: '/handoffs/$id', params: { id: event.handoffId } });
  });
  useAlerts();
  useShortcut('mod+k', () => setOverlay('palette'));
  useShortcut('?', () => setOverlay('help'));

  return (
    <div className="flex h-dvh flex-col overflow-hidden">
      <TopBar slotRef={setSlot} onPalette={() => setOverlay('palette')} onHelp={() => setOverlay('help')} />
      <OfflineBanner />
      <DamageBanner />
      <main className="relative min-h-0 flex-1 overflow-hidden">
        <TopBarSlot value={slot}>
          <Outlet />
        </TopBarSlot>
      </main>
      <Dock status={<IndexSummary />} />
      {overlay === 'palette' && <Palette onClose={close} />}
      {overlay === 'help' && <Help onClose={close} />}
      <Toaster theme="system" position="top-center" offset={8} toastOptions={{ className: 'font-sans' }} />
    </div>
  );
}
