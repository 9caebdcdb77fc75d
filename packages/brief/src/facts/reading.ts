import type { Message } from '@baton/session';
import { fold } from '../scan/fold.ts';
import type { CitedMessage, Mark } from '../scan/marks.ts';
import { newScan, type Scan } from '../scan/scan.ts';
import type { Vault } from '../secrets/vault.ts';
import { type Source, tagOf } from '../sections.ts';
import { concealEnds } from '../text/cut.ts';
import type { Fact } from './fact.ts';
import { withoutFolder } from './paths.ts';

const MAX_READ_CHARS = 50_000;

/** A scan, and the way to the messages that it marks. */
export interface History {
  scan: Scan;
  messageAt(source: Source): Message | undefined;
}

/** For messages that are all in memory. */
export function historyOf(messages: CitedMessage[]): History {
  const byTag = new Map(messages.map((message) => [tagOf(message), message]));
  return { scan: fold(newScan(), messages), messageAt: (source) => byTag.get(tagOf(source)) };
}

/** What the close reading of a history works with. */
export interface Reading extends History {
  cwd?: string;
  vault: Vault;
  /** Conceals secrets, which must come before any cut, and drops the session's folder from paths. */
  clean(text: string): string;
  /** The id, the source and the age of a fact from one message. */
  at(kind: string, mark: Mark): Pick<Fact, 'id' | 'sources' | 'age'>;
}

export function readingOf({ scan, messageAt }: History, vault: Vault, cwd: string | undefined): Reading {
  const lastTurn = scan.turns.at(-1)?.turn ?? 0;
  return {
    scan,
    messageAt,
    cwd,
    vault,
    clean: (text) => withoutFolder(concealEnds(text, MAX_READ_CHARS, vault.conceal), cwd),
    at: (kind, { n, ref, position, turn }) => ({
      id: ref ? `${ref}:${kind}:${n}` : `${kind}:${n}`,
      sources: [ref ? { n, ref } : { n }],
      age: { sessions: 0, turns: lastTurn - turn, messages: scan.position - position },
    }),
  };
}
