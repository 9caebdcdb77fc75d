import type { BriefDraft } from '@baton/brief';
import type { Message, MessageBody } from '@baton/session';
import { BUDGETS, briefOf } from './methods.ts';
import { type Dice, seededDice, workTurn } from './planted/filler.ts';
import { HELD_OUT } from './planted/held-out.ts';
import { type PlantedSession, plantedSessions } from './planted/sessions.ts';
import { TUNING } from './planted/wordings.ts';
import { share, table, tokensLabel } from './table.ts';

const SESSIONS = 10;
const HOPS = 10;
const LONG_CHAIN = 50;
const TURNS_PER_HOP = 6;
const SHORT_SESSION_MESSAGES = 36;
const AGENTS = ['Claude Code', 'Codex', 'pi'];

/** Baton inherits from the draft that it stored and, where it has none, from the text. */
const WAYS = ['stored', 'pasted'] as const;
type Way = (typeof WAYS)[number];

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
function chainOf(first: PlantedSession, hops: number, budget: number, way: Way): BriefDraft[] {
  const dice = seededDice(first.history.length);
  const briefs = [briefOf(first, budget, 'first0')];
  for (let hop = 2; hop <= hops; hop++) {
    const parent = briefs[hop - 2];
    const bodies: MessageBody[] = [
      { kind: 'user', at: 0, text: parent.text },
      ...Array.from({ length: TURNS_PER_HOP }, () => ordinaryTurn(dice)).flat(),
    ];
    const history = bodies.map((body, index): Message => ({ ...body, n: index + 1 }));
    const source = { agent: AGENTS[hop % AGENTS.length], cwd: first.cwd, history };
    briefs.push(briefOf(source, budget, `hop${String(hop).padStart(3, '0')}`, way === 'stored' ? parent : undefined));
  }
  return briefs;
}

function rulesKept(): string {
  const rows = Object.entries({ 'Tuned-on wordings': TUNING, 'Held-out wordings': HELD_OUT }).flatMap(
    ([name, wordings]) => {
      const sessions = plantedSessions(wordings, SESSIONS);
      const kept = (session: PlantedSession, budget: number, way: Way): boolean[] => {
        const { text } = chainOf(session, HOPS, budget, way)[HOPS - 1];
        return session.probes
          .filter(({ kind }) => kind === 'rule' || kind === 'reversal')
          .map(({ mark }) => text.includes(mark));
      };
      return WAYS.map((way) => [
        `${name}, ${way}`,
        ...BUDGETS.map((budget) => share(sessions.flatMap((session) => kept(session, budget, way)))),
      ]);
    },
  );
  return table([`Rules and reversals in the brief after ${HOPS} hops`, ...BUDGETS.map(tokensLabel)], rows);
}

function growth(): string {
  const [first] = plantedSessions(TUNING, 1);
  // A short first session, so that the fifth brief is not simply a full budget.
  const short = { ...first, history: first.history.slice(0, SHORT_SESSION_MESSAGES) };
  const rows = WAYS.map((way) => {
    const tokens = chainOf(short, LONG_CHAIN, BUDGETS[0], way).map((brief) => brief.tokens);
    const [fifth, last] = [tokens[4], tokens[LONG_CHAIN - 1]];
    return [way, String(fifth), String(last), (last / fifth).toFixed(2)];
  });
  return table([`A chain of ${LONG_CHAIN}`, 'Tokens of the fifth', 'Of the last', 'Ratio'], rows);
}

export const chains = (): string => `${rulesKept()}\n\n${growth()}`;
