import type { ReactNode } from 'react';

export const MOD = navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl';

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="inline-flex h-[18px] min-w-[18px] items-center justify-center rounded border border-current/35 px-1 font-sans text-xs font-normal whitespace-nowrap">
      {children}
    </kbd>
  );
}
