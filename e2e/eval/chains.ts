import type { Message, MessageBody } from '@baton/session';
import { BUDGETS, briefOf } from './methods.ts';
import { type Dice, seededDice, workTurn } from './planted/filler.ts';
import { HELD_OUT } from './planted/held-out.ts';
import { type PlantedSession, plantedSessions } from './planted/sessions.ts';
import { TUNING } from './planted/wordings.ts';
import { share, table, tokensLabel } from './table.ts';

const SESSIONS = 10;
const HOPS = 10;
const TURNS_PER_HOP = 5;

function ordinaryTurn(dice: Dice): MessageBody[] {
  const { request, work } = workTurn(dice);
  const reply = work.flatMap((beat) => ('assistant' in beat ? [beat.assistant] : [])).join('');
  return [
    { kind: 'user', at: 0, text: request },
    {
      kind: 'tool',
      at: 0,
      name: 'Tool',
      text: request,
      action: { type: 'other' },
      result: { outcome: 'ok', output: '' },
    },
    { kind: 'assistant', at: 0, text: reply },
  ];
}

/** Each later session starts with the brief of the one before, and goes on with ordinary work. */
function lastBrief(first: PlantedSession, budget: number): string {
  const dice = seededDice(first.history.length);
  let { text } = briefOf(first, budget, 'first0');
  for (let hop = 2; hop <= HOPS; hop++) {
    const bodies: MessageBody[] = [
      { kind: 'user', at: 0, text },
      ...Array.from({ length: TURNS_PER_HOP }, () => ordinaryTurn(dice)).flat(),
    ];
    const history = bodies.map((body, index): Message => ({ ...body, n: index + 1 }));
    text = briefOf({ cwd: first.cwd, history }, budget, `hop${hop}`).text;
  }
  return text;
}

export function chains(): string {
  const rows = Object.entries({ 'Tuned-on wordings': TUNING, 'Held-out wordings': HELD_OUT }).map(
    ([name, wordings]) => {
      const sessions = plantedSessions(wordings, SESSIONS);
      const kept = (session: PlantedSession, budget: number): boolean[] => {
        const text = lastBrief(session, budget);
        return session.probes
          .filter(({ kind }) => kind === 'rule' || kind === 'reversal')
          .map(({ mark }) => text.includes(mark));
      };
      return [name, ...BUDGETS.map((budget) => share(sessions.flatMap((session) => kept(session, budget))))];
    },
  );
  return table(
    [
      `Rules and reversals in the brief after ${HOPS} hops`,
      ...BUDGETS.map((budget) => `Baton, ${tokensLabel(budget)}`),
    ],
    rows,
  );
}
