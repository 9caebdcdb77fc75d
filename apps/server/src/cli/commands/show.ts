import type { Message } from '@baton/contract';
import { readMessages } from '@baton/store';
import { messageNumber } from '../../handoffs/request/options.ts';
import { resolveSession } from '../../sessions/find-session.ts';
import { sessionPresenter } from '../../sessions/present-session.ts';
import { cleanerOf, plainText, presentMessage, readInFull } from '../../sessions/read-session.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import { sessionLines } from '../format.ts';

/** As Ask and briefs cite a message: `[w4x8tn:m12]`. */
const CITATION = /^\[?(.+):(m\d+)\]?$/;

function labelOf({ n, kind, tool, reason, summaryOf }: Message): string {
  const outcome = tool && (tool.exitCode ? `exit ${tool.exitCode}` : (tool.outcome ?? 'no result'));
  return [`[m${n}] ${kind}`, tool?.name, outcome, reason, summaryOf].filter(Boolean).join(' · ');
}

export const run: Run<{ live?: boolean; at?: string; reveal?: boolean }> = async (call) => {
  const { out, options } = call;
  const [, name = call.args[0], cited] = CITATION.exec(call.args[0] ?? '') ?? [];
  const wanted = options.at ?? cited;
  const at = wanted === undefined ? undefined : messageNumber(wanted);
  const baton = await connect(call);
  const found = await resolveSession(baton, name);
  const clean = cleanerOf(baton, found, options.reveal);
  const shown =
    at === undefined
      ? Array.from(readMessages(baton.index, found, options.live ? 'live' : 'history'), (message) =>
          presentMessage(message, clean),
        )
      : [readInFull(baton, found, at, options.reveal)];

  const session = sessionPresenter(baton)(found);
  const messages = shown.map((message) => ({ ...message, text: plainText(message) }));
  if (shown[0]?.missing) out.warn(shown[0].missing);
  if (found.warning) out.warn(found.warning);
  if (found.problem) out.warn(`${found.file} was not read whole (${found.problem}).`);
  else if (messages.length === 0) out.warn(`Baton found no messages in ${found.file}.`);
  out.result({ session, messages }, () =>
    [
      ...sessionLines(out, [session]),
      ...messages.map((message) => `${out.paint(labelOf(message), 'dim')}\n${message.text.trimEnd()}`),
    ].join('\n\n'),
  );
};
