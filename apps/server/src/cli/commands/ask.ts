import type { Answer, Filters, Question } from '@baton/contract';
import { hasCode, usageError } from '@baton/session';
import { ask } from '../../ask/ask.ts';
import type { Baton } from '../../baton.ts';
import { chooseModel } from '../../models/choose-model.ts';
import { destinationOf } from '../../models/model-status.ts';
import { resolveSession } from '../../sessions/find-session.ts';
import { keyOf } from '../../sessions/lineage.ts';
import type { Call, Run } from '../call.ts';
import { connect } from '../connect.ts';
import { interruptible } from '../interrupt.ts';
import type { Output } from '../output.ts';
import { withStatus } from '../status-line.ts';

const TAG = /(\[[0-9a-z]+:m\d+\])/;

type Options = Filters & { all?: boolean; chain?: boolean; passages?: boolean; json?: boolean };

async function questionOf(baton: Baton, { args: [first, rest], options }: Call<Options>): Promise<Question> {
  const { all, chain, passages: passagesOnly, json: _, ...filters } = options;
  if (all && chain) throw usageError('Choose only one of --all and --chain.');
  if (all) return { question: [first, rest].join(' '), scope: { kind: 'all', filters }, passagesOnly };
  const [filter] = Object.keys(filters);
  if (filter) throw usageError(`--${filter} chooses among sessions, so it needs --all.`);

  // No session's name has a space in it, so that is a question with the session left out.
  const [name, question] = !rest && /\s|[?？]$/.test(first?.trim() ?? '') ? [undefined, first] : [first, rest];
  if (!question?.trim()) throw usageError('The question is empty. Try: baton ask last "Why did the tests fail?"');
  const session = await resolveSession(baton, name).catch((error) => {
    if (name === undefined || !hasCode(error, 'session_not_found')) throw error;
    throw error.withRemedy(
      `${error.remedy}\nTo ask without naming a session, put the question in quotes, or add --all.`,
    );
  });
  return { question, scope: { kind: chain ? 'chain' : 'session', session: keyOf(session) }, passagesOnly };
}

const painted = (out: Output, text: string): string =>
  text
    .split(TAG)
    .map((part, index) => out.paint(part, index % 2 ? 'yellow' : undefined))
    .join('');

function sourceLines(out: Output, { citations }: Answer): string[] {
  const [first] = citations;
  if (!first) return [];
  const titles = [...new Map(citations.map(({ ref, title }) => [ref, title]))];
  const lines = [
    ...titles.map(([ref, title]) => `${ref}  ${title}`),
    `To read one: baton show ${first.ref} --at ${first.n}`,
  ];
  return ['', ...lines.map((line) => out.paint(line, 'dim'))];
}

export const run: Run<Options> = async (call) => {
  const { out } = call;
  const baton = await connect(call);
  const question = await questionOf(baton, call);
  // Before the spinner, which shares its line with the progress bar.
  if (question.scope.kind === 'all') await baton.indexer.catchUp();
  const model = question.passagesOnly ? undefined : chooseModel(baton);
  const destination = model && destinationOf(baton, model);

  let streamed = '';
  const answer = await withStatus(destination ? `Asking ${destination}` : 'Searching', (hide) => {
    function onText(text: string): void {
      hide();
      streamed += text;
      process.stdout.write(painted(out, text));
    }
    // A pipe gets only the final answer, because a model can fail half way.
    const streams = process.stdout.isTTY && !out.json;
    return interruptible((signal) => ask(baton, question, { signal, onText: streams ? onText : undefined }));
  });

  const rest = answer.answer.startsWith(streamed) ? answer.answer.slice(streamed.length) : `\n\n${answer.answer}`;
  out.result(answer, () => [painted(out, rest), ...sourceLines(out, answer)].join('\n'));
  if (!out.json) for (const warning of answer.warnings) out.warn(warning);
};
