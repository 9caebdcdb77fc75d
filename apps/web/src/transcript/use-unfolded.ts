import { useState } from 'react';

/** A row is open while it is selected. What the user makes of it lasts until the selection comes or goes. */
export function useUnfolded(selected: boolean): [open: boolean, toggle: () => void] {
  const [choice, setChoice] = useState({ selected, open: selected });
  if (choice.selected !== selected) setChoice({ selected, open: selected });
  return [choice.open, () => setChoice({ selected, open: !choice.open })];
}
