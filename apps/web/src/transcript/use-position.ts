import type { View } from '@baton/contract';
import { useState } from 'react';
import type { Place } from './use-held-place.ts';

export interface Focus {
  n: number;
  /** Words to highlight, separated by spaces. */
  marks?: string;
}

interface Position {
  /** The message that a link, Find or the outline led to. */
  selected: number | undefined;
  jump: (n: number) => void;
  place: Place;
  setPlace: (place: Place) => void;
  beingRead: number | undefined;
  setBeingRead: (n: number | undefined) => void;
}

const placeOf = (n: number | undefined): Place => (n === undefined ? { kind: 'end' } : { kind: 'message', n });

/** Where the reader is in a transcript. A new focus moves it, and it outlasts a change of view, or a time with none. */
export function usePosition(focus: Focus | undefined, view: View | undefined): Position {
  const [selected, setSelected] = useState(focus?.n);
  const [place, setPlace] = useState(placeOf(focus?.n));
  const [beingRead, setBeingRead] = useState(focus?.n);

  function jump(n: number): void {
    setSelected(n);
    setPlace(placeOf(n));
    setBeingRead(n);
  }

  const [before, setBefore] = useState({ focus, view });
  if (before.focus !== focus || before.view !== view) {
    setBefore({ focus, view });
    if (focus && focus !== before.focus) jump(focus.n);
    else if (view !== before.view) setPlace(placeOf(beingRead));
  }
  return { selected, jump, place, setPlace, beingRead, setBeingRead };
}
