import { createContext, use } from 'react';
import type { Reading } from './queries.ts';

/** What every message of a transcript needs. */
export interface TranscriptScope {
  reading: Reading;
  agentLabel: string;
  cwd: string | null;
  compact: boolean;
  handOff: (n: number) => void;
  addToDraft: ((n: number) => void) | null;
}

export const TranscriptContext = createContext<TranscriptScope | null>(null);

export function useTranscript(): TranscriptScope {
  const scope = use(TranscriptContext);
  if (!scope) throw new Error('A message is drawn outside a transcript.');
  return scope;
}
