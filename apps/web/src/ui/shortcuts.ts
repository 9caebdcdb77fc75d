import { useEffect, useEffectEvent } from 'react';

const TEXT_FIELDS = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable=true]';
const OWNS_KEYS = 'dialog, [role=menu], [data-owns-keys]';

function matches(shortcut: string, event: KeyboardEvent): boolean {
  const withMod = event.ctrlKey || event.metaKey;
  if (event.altKey || shortcut !== `${withMod ? 'mod+' : ''}${event.key?.toLowerCase()}`) return false;
  if (!(event.target instanceof Element)) return true;
  if (event.target.closest(OWNS_KEYS)) return false;
  return withMod || shortcut === 'escape' || !event.target.closest(TEXT_FIELDS);
}

/** For keys that scroll: the side panel keeps them while it has the keyboard. */
export const outsidePanel = (): boolean => !document.activeElement?.closest('.side-panel');

/** Runs `action` on a key such as `h` or `mod+enter`, unless that key is being typed or belongs to something else. */
export function useShortcut(shortcut: string, action: () => void, enabled: boolean | (() => boolean) = true): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.isComposing || !matches(shortcut, event)) return;
    if (!(typeof enabled === 'function' ? enabled() : enabled)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
