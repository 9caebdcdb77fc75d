import { type BriefContext, excerptOf } from '@baton/brief';
import type { Evidence } from '@baton/brief/facts';
import type { IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { evidenceIn, evidenceOf } from './evidence.ts';
import { byTurn, messagesOf, type Stretch } from './own-work.ts';

type Sections = Parameters<typeof excerptOf>[3];

/** With its opening, an excerpt stays under 2,000 tokens. */
const BUDGET_TOKENS = 1850;
/** With less room it had better wait for the next prompt. */
const MIN_BUDGET_TOKENS = 400;
const SHRINKING = 0.8;

const LASTING: Sections = ['constraints', 'done', 'failed', 'open'];
const NEWS: Sections = [...LASTING, 'request', 'happened', 'stopped', 'files'];

const REMINDER_OPENING =
  "[Baton: the conversation was compacted. This is from its full record, beside the summary. The user's constraints still hold, and a later one wins.]";

/** Gives the text in at most so many characters, or undefined if that is too few. */
export type Excerpt = (maxChars: number) => string | undefined;

const contextOf = ({ config }: Baton, { ref, agent, cwd }: IndexedSession): BriefContext => ({
  handoffId: '',
  title: '',
  source: { ref, agent, cwd: cwd ?? undefined },
  home: config.home,
  // What a hook adds is not searched for paths to attach.
  attachesPaths: false,
});

function excerpt(opening: string, evidence: Evidence, context: BriefContext, sections: Sections): Excerpt | undefined {
  const whole = excerptOf(evidence, context, BUDGET_TOKENS, sections);
  if (!whole) return undefined;
  return (maxChars) => {
    for (let budget = BUDGET_TOKENS; budget >= MIN_BUDGET_TOKENS; budget = Math.floor(budget * SHRINKING)) {
      const body = budget === BUDGET_TOKENS ? whole : excerptOf(evidence, context, budget, sections);
      const text = `${opening}\n\n${body}`;
      if (body && text.length <= maxChars) return text;
    }
    return undefined;
  };
}

/** What must outlast a compaction. Undefined if there is nothing. */
export async function reminderOf(baton: Baton, session: IndexedSession): Promise<Excerpt | undefined> {
  if (session.empty) return undefined;
  return excerpt(REMINDER_OPENING, await evidenceOf(baton, session), contextOf(baton, session), LASTING);
}

/** What other sessions did, for the one that is to be told. Undefined if they did nothing. */
export function updateOf(
  baton: Baton,
  listener: IndexedSession,
  stretches: Stretch[],
  opening: string,
): Excerpt | undefined {
  const sessions = stretches.map(({ session }) => session);
  const messages = byTurn(stretches.map((stretch) => messagesOf(baton, stretch)));
  // The paths are the listener's only if the work went on in its folder, and stay whole otherwise.
  return excerpt(opening, evidenceIn(baton, sessions, messages), contextOf(baton, listener), NEWS);
}
