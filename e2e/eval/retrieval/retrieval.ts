import { findPassages, holdAnswer } from '@baton/store';
import { share, table } from '../table.ts';
import { type Corpus, withCorpus } from './corpus.ts';
import { ANSWERED, isHeldOut, type Labelled, UNANSWERED } from './questions.ts';

const TOP_SESSIONS = 3;
const QUOTED_PASSAGES = 5;

export function judge({ index, keyOf }: Corpus, [question, answers]: Labelled) {
  const passages = findPassages(index, question, {});
  const sessions = [...new Set(passages.map(({ session }) => keyOf(session)))];
  const rank = passages.findIndex(
    ({ session, message }) => session.parentKind !== 'subagent' && answers[keyOf(session)]?.includes(message.n),
  );
  return {
    session: sessions.slice(0, TOP_SESSIONS).some((key) => key in answers),
    message: rank >= 0,
    quoted: rank >= 0 && rank < QUOTED_PASSAGES,
    first: rank === 0,
    found: holdAnswer(passages),
  };
}

const MEASURES = [
  ['The right session is in the top three', 'session'],
  ["The right message is among Ask's 12 passages", 'message'],
  ['It is among the 5 that are quoted without a model', 'quoted'],
  ['It comes first', 'first'],
  ['Without a model, an answered question is `found`', 'found'],
] as const;

const columns = (results: boolean[]): string[] => [
  share(results.filter((_, index) => !isHeldOut(index))),
  share(results.filter((_, index) => isHeldOut(index))),
  share(results),
];

export const retrieval = (): Promise<string> =>
  withCorpus((corpus) => {
    const answered = ANSWERED.map((labelled) => judge(corpus, labelled));
    const refused = UNANSWERED.map((question) => !judge(corpus, [question, {}]).found);
    return table(
      ['', 'Tuned on', 'Held out', 'All'],
      [
        ...MEASURES.map(([name, measure]) => [name, ...columns(answered.map((result) => result[measure]))]),
        ['Without a model, an unanswered question is not', ...columns(refused)],
      ],
    );
  });
