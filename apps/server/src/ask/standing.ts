import type { Answer, Chain, Question } from '@baton/contract';
import type { Baton } from '../baton.ts';
import { chainStatus, describeChains } from '../handoffs/status/chain-status.ts';
import { chainMarkdown } from '../handoffs/status/chain-text.ts';
import { chainThrough } from '../sessions/chains.ts';
import { freshSession } from '../sessions/find-session.ts';
import { answerChanged } from './changed.ts';

const CHAINS_FOR = { stopped: 3, open: 10, changed: 3 };

const WHO = '(?:we|i|you|it|this|things|the (?:work|agent|session))';
const CHANGED = '(?:changed?|edit(?:ed)?|modif(?:y|ied)|touch(?:ed)?)';
const OPEN = '(?:open|left|pending|outstanding|remaining|unfinished|undone|failing|broken|next|to do)';

/** A question that goes on to name a topic is one for the search. */
const whole = (...forms: string[]): RegExp =>
  new RegExp(
    `^(?:(?:so|and|ok|okay|remind me) )*(?:${forms.join('|')})` +
      '(?: (?:here|now|so far|today|yesterday|last time|at|to do|to be done|(?:in|on|with) this(?: (?:project|session|chain|repo))?))*$',
  );

const QUESTIONS = {
  stopped: whole(
    `where (?:did |had |have |has )?${WHO} (?:last )?(?:stop(?:ped)?|le(?:ave|ft) (?:off|it|things)|end(?:ed)?(?: up)?|g[eo]t to)`,
    `where (?:were|was|are|am) ${WHO}`,
    `where (?:do|does) ${WHO} stand`,
    `what (?:were|was|are|am) ${WHO} (?:last )?(?:doing|working on)`,
    '(?:what is )?(?:the )?(?:current )?status',
    '(?:summari[sz]e|sum up|recap)(?: (?:this|the) (?:session|chain|work|conversation))?',
  ),
  open: whole(
    `(?:what(?: else)? is|what are|(?:is |is there )?anything) (?:still )?${OPEN}(?: (?:or|and) ${OPEN})*`,
    'what (?:still )?(?:remains|needs doing|needs to be done|fails)(?: open)?',
    '(?:what are the |any )?(?:open|remaining|pending) (?:items|tasks|todos)',
  ),
  changed: whole(
    `(?:what|(?:what|which) files) (?:(?:did|have|has) ${WHO} |was |were |got |ha(?:s|ve) (?:been )?)?${CHANGED}`,
    '(?:list |show )?(?:the )?(?:changed|edited|modified) files',
  ),
};

type Asked = keyof typeof QUESTIONS;

/** Which of the questions about how the work stands this is, if any. They share no word with their answers. */
export function standingQuestion(question: string): Asked | undefined {
  const words =
    question
      .toLowerCase()
      .replace(/\bwhat['’]?s\b/g, 'what is')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return (['stopped', 'open', 'changed'] as const).find((asked) => QUESTIONS[asked].test(words.join(' ')));
}

async function chainsIn(baton: Baton, scope: Question['scope'], asked: Asked): Promise<Chain[]> {
  if (scope.kind === 'all') return (await chainStatus(baton, { ...scope.filters, limit: CHAINS_FOR[asked] })).chains;
  const session = await freshSession(baton, scope.session);
  if (scope.kind === 'session') return describeChains(baton, [{ members: [session], head: session }]);
  await baton.indexer.catchUp({ fullText: false });
  return describeChains(baton, [chainThrough(baton, session)]);
}

const hasOpenWork = ({ points, uncommitted }: Chain): boolean =>
  uncommitted.length > 0 || points.some(({ kind }) => kind === 'request' || kind === 'failing' || kind === 'open');

export async function answerStanding(baton: Baton, { scope }: Question, asked: Asked): Promise<Answer> {
  const inScope = await chainsIn(baton, scope, asked);
  if (asked === 'changed') return answerChanged(baton, inScope, scope.kind === 'all');
  const chains = inScope.filter((chain) => asked === 'stopped' || hasOpenWork(chain));
  const citations = chains.flatMap(({ session: { id, ref, title }, points }) =>
    [...new Set(points.flatMap(({ n }) => n ?? []))].map((n) => ({ sessionId: id, ref, title, n, words: [] })),
  );
  const answer =
    chains.map(chainMarkdown).join('\n\n') || 'The latest work shows nothing open, failing or uncommitted.';
  return { found: chains.length > 0, answer, citations, model: null, warnings: [] };
}
