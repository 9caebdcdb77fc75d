import { randomInt } from 'node:crypto';
import type { HandoffRow, IndexedSession, NewHandoff } from '@baton/store';
import type { Baton } from '../baton.ts';
import { titleOf } from '../sessions/find-session.ts';
import { recordEnvironment } from './launch/launch-environment.ts';

/** No i, l, o or u, which are easily misread. */
const ID_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
/** Long enough that a brief pasted from another machine does not match a handoff on this one. */
const ID_LENGTH = 8;

/** What the command line can add to a request. The dashboard cannot: these reach an agent's arguments or a pane. */
export type LaunchOptions = Partial<Pick<HandoffRow, 'agentArgs' | 'origin' | 'review' | 'questions' | 'countdown'>>;

type Given = 'status' | 'title' | 'sourceAgent' | 'sourceId' | 'environment' | 'agentArgs';
type Particulars<Kind = NewHandoff> = Kind extends NewHandoff
  ? Omit<Kind, Given> & LaunchOptions & { title?: string }
  : never;

export const newHandoffId = (): string =>
  `h_${Array.from({ length: ID_LENGTH }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]).join('')}`;

export function addHandoff(baton: Baton, source: IndexedSession, particulars: Particulars): HandoffRow {
  return baton.store.handoffs.add({
    status: 'draft',
    title: titleOf(source),
    sourceAgent: source.agent,
    sourceId: source.id,
    environment: recordEnvironment(baton),
    ...particulars,
    agentArgs: particulars.agentArgs ?? [],
  });
}
