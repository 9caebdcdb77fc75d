import type { Message } from '@baton/contract';
import { createContext, use } from 'react';
import type { Reading } from './queries.ts';

/** What every message of a transcript needs. */
export interface TranscriptScope {
  reading: Reading;
  agentLabel: string;
  cwd: string | null;
  compact: boolean;
  /** The words to highlight, and to bring into view in the selected message. */
  sought: RegExp | undefined;
  handOff: (n: number) => void;
  addToDraft: ((n: number) => void) | null;
}

export interface RowProps {
  message: Message;
  /** A tag, a search hit or a link led here. */
  selected: boolean;
}

export const TranscriptContext = createContext<TranscriptScope | null>(null);

export function useTranscript(): TranscriptScope {
  const scope = use(TranscriptContext);
  if (!scope) throw new Error('A message is drawn outside a transcript.');
  return scope;
}
