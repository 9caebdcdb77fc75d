import type { Session } from '@baton/contract';
import type { ReactNode } from 'react';
import { useHandOff } from '../api/hand-off.ts';
import { Button } from '../ui/button.tsx';
import { useShortcut } from '../ui/shortcuts.ts';

export function HandOffButton({ session }: { session: Session }): ReactNode {
  const handOff = useHandOff();
  const openDraft = (): void => handOff.mutate({ session: session.ref });
  useShortcut('h', openDraft, !handOff.isPending);
  return (
    <Button variant="primary" shortcut="H" aria-keyshortcuts="H" busy={handOff.isPending} onClick={openDraft}>
      Hand off
    </Button>
  );
}
