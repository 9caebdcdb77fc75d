import type { Answer, Question } from '@baton/contract';
import { streamAnswer } from '../api/ask.ts';
import { api, isUnknownSession, sessionPath } from '../api/client.ts';
import { createStore } from '../ui/store.ts';

export type Reply =
  | { kind: 'streaming'; text: string; cancel: () => void }
  | { kind: 'answered'; answer: Answer }
  | { kind: 'cancelled' }
  | { kind: 'failed'; error: Error };

export interface Exchange {
  id: number;
  question: Question;
  reply: Reply;
}

interface Thread {
  /** The question being typed. */
  question: string;
  exchanges: Exchange[];
}

/** A thread is named by its session's ref, or by this. */
export const ALL_THREAD = '*';

const NEW_THREAD: Thread = { question: '', exchanges: [] };

// Threads live outside the screens, so that an answer is still there after following one of its citations.
const threads = createStore<Record<string, Thread>>({});
let lastId = 0;

export const useThread = (name: string): Thread => threads.use()[name] ?? NEW_THREAD;

function updateThread(name: string, change: (thread: Thread) => Thread): void {
  threads.update((all) => ({ ...all, [name]: change(all[name] ?? NEW_THREAD) }));
}

export function setQuestion(name: string, question: string): void {
  updateThread(name, (thread) => ({ ...thread, question }));
}

const citedBy = ({ reply }: Exchange): string[] =>
  reply.kind === 'answered' ? reply.answer.citations.map(({ ref }) => ref) : [];

/** Removes the thread of each session that Baton no longer has, and every answer that quotes it. */
export function dropForgottenAnswers(): void {
  const refs = Object.entries(threads.get()).flatMap(([name, { exchanges }]) => [name, ...exchanges.flatMap(citedBy)]);
  for (const ref of new Set(refs.filter((name) => name !== ALL_THREAD))) {
    api.get(sessionPath(ref)).catch((error: unknown) => isUnknownSession(error) && dropAnswersFrom(ref));
  }
}

function dropAnswersFrom(ref: string): void {
  threads.update(({ [ref]: _forgotten, ...others }) => others);
  for (const name of Object.keys(threads.get())) {
    updateThread(name, (thread) => ({
      ...thread,
      exchanges: thread.exchanges.filter((exchange) => !citedBy(exchange).includes(ref)),
    }));
  }
}

export async function ask(name: string, question: Question): Promise<void> {
  const id = ++lastId;
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  let text = '';
  const first: Exchange = { id, question, reply: { kind: 'streaming', text, cancel } };
  const show = (reply: Reply): void =>
    updateThread(name, (thread) => ({
      ...thread,
      exchanges: thread.exchanges.map((exchange) => (exchange.id === id ? { ...exchange, reply } : exchange)),
    }));

  updateThread(name, ({ exchanges }) => ({ question: '', exchanges: [...exchanges, first] }));
  try {
    const answer = await streamAnswer(question, controller.signal, (piece) => {
      text += piece;
      show({ kind: 'streaming', text, cancel });
    });
    show({ kind: 'answered', answer });
  } catch (error) {
    if (controller.signal.aborted) show({ kind: 'cancelled' });
    else show({ kind: 'failed', error: error instanceof Error ? error : new Error(String(error)) });
  }
}
