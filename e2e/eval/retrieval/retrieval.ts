import { convincingPassages, findPassages, type Passage } from '@baton/store';
import { share, table } from '../table.ts';
import { type Corpus, withCorpus } from './corpus.ts';
import {
  ANSWERED,
  isHeldOut,
  type Labelled,
  UNANSWERED,
  UNANSWERED_AFTER_TUNING,
  UNANSWERED_IN_COMMON_WORDS,
} from './questions.ts';

const TOP_SESSIONS = 3;

function judge({ index, keyOf }: Corpus, [question, answers]: Labelled) {
  const passages = findPassages(index, question, {});
  const quoted = convincingPassages(passages);
  const sessions = [...new Set(passages.map(({ session }) => keyOf(session)))];
  const isRight = ({ session, message }: Passage): boolean =>
    session.parentKind !== 'subagent' && Boolean(answers[keyOf(session)]?.includes(message.n));
  return {
    session: sessions.slice(0, TOP_SESSIONS).some((key) => key in answers),
    message: passages.some(isRight),
    first: passages.slice(0, 1).some(isRight),
    quoted: quoted.some(isRight),
    found: quoted.length > 0,
  };
}

const MEASURES = [
  ['The right session is in the top three', 'session'],
  ["The right message is among Ask's 12 passages", 'message'],
  ['It comes first', 'first'],
  ['Without a model, it is among the 5 or fewer that are quoted', 'quoted'],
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
    const isRefused = (question: string): boolean => !judge(corpus, [question, {}]).found;
    return table(
      ['', 'Tuned on', 'Held out', 'All'],
      [
        ...MEASURES.map(([name, measure]) => [name, ...columns(answered.map((result) => result[measure]))]),
        ['Without a model, an unanswered question is not', ...columns(UNANSWERED.map(isRefused))],
        ['Nor is one that is made of common words', ...columns(UNANSWERED_IN_COMMON_WORDS.map(isRefused))],
        ['The same, on questions written after the tuning', '', '', share(UNANSWERED_AFTER_TUNING.map(isRefused))],
      ],
    );
  });
