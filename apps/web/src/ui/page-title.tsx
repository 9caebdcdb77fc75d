import { createContext, type ReactNode, useContext, useEffect } from 'react';
import { createPortal } from 'react-dom';

/** The stretch of the top bar that a screen may fill. */
export const TopBarSlot = createContext<HTMLElement | null>(null);

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Baton`;
  }, [title]);
}

/** Names the page in the browser's tab and in the top bar. `aside` goes at the right of the bar. */
export function PageTitle({ title, aside }: { title: string; aside?: ReactNode }): ReactNode {
  const slot = useContext(TopBarSlot);
  useDocumentTitle(title);
  const crumb = (
    <>
      <span aria-hidden>/</span>
      <span className="mr-auto truncate">{title}</span>
      <span className="shrink-0 text-sm">{aside}</span>
    </>
  );
  return slot && createPortal(crumb, slot);
}
