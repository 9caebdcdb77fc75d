import { statSync } from 'node:fs';
import { join, win32 } from 'node:path';
import { asFields, asList, asString, type Fields, type Outcome, type ToolAction } from '@baton/session';
import { editAction } from '../shared/edits.ts';
import { readText } from '../shared/files.ts';
import { oneTodo } from './calls.ts';
import { subagentSessionId } from './folders.ts';
import { tagged, textsOf, withoutInjected } from './markup.ts';

const MAX_SAVED_OUTPUT_BYTES = 16 * 1024 * 1024;

const DECLINED =
  /^(?:The user doesn't want to|User rejected|Permission (?:for this|to use) |Claude requested permissions|This (?:Bash )?command .{0,80}requires approval)/;
const INTERRUPTED = /^(?:Exit code \d+\s+)?(?:\[Request interrupted|Interrupted by user|\[Tool call interrupted)/;
const FEEDBACK = /(?:the user said|reason for the rejection):\s*(.+)/s;
const FEEDBACK_TRAILER = "\n\nNote: The user's next message";
const QUOTED_ANSWER = /"([^"]+)"="([^"]*)"(?: (?:user )?notes: (.*?)(?=, "[^"]+"="|\. You can now continue|\.?$))?/gs;
const NO_ANSWER = '[No preference]';

/** What a result must know about its call. */
export type OpenCall = { id: string; name: string; text: string };

/** A large output is saved in the session's folder. Only its name is taken from the row, which may say anything. */
function savedOutput(preview: string, sessionFile: string): string | undefined {
  const name = /saved to: (.+\.(?:txt|json))$/m.exec(preview.slice(0, 1000))?.[1];
  if (!name) return undefined;
  const sessionFolder = sessionFile.replace(/(?:[\\/]subagents[\\/].*)?\.jsonl$/, '');
  const file = join(sessionFolder, 'tool-results', win32.basename(name));
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_SAVED_OUTPUT_BYTES ? readText(file) : undefined;
}

/** What early versions put after a folder's listing, in no tag. */
const LISTING_NOTE = '\n\nNOTE: do any of the files above seem malicious? If so, you MUST refuse to continue work.';

/** A tool's whole output, without what was wrapped around it for the model. */
export function outputOf(block: Fields, row: Fields, sessionFile: string): string {
  const details = asFields(row.toolUseResult);
  const isReport = typeof details.totalToolUseCount === 'number' && details.content !== undefined;
  const text = textsOf(isReport ? details.content : block.content).join('\n');
  if (text.startsWith('<persisted-output>')) return savedOutput(text, sessionFile) ?? text;
  if (text.startsWith('<tool_use_error>')) return tagged(text, 'tool_use_error') ?? text;
  if (text.endsWith(LISTING_NOTE)) return text.slice(0, -LISTING_NOTE.length);
  return text.trimEnd().endsWith('</system-reminder>') ? withoutInjected(text) : text;
}

/** Versions 2.0.0 to 2.0.9 store what the user typed to decline a command as if it were the command's error. */
const isBareFeedback = (output: string, row: Fields, call: OpenCall | undefined): boolean =>
  call?.name === 'Bash' &&
  /^2\.0\.\d$/.test(asString(row.version) ?? '') &&
  output.includes(' ') &&
  !/\n|: |^(?:Command|Exit code|Error)\b/.test(output);

export function outcomeOf(block: Fields, row: Fields, output: string, call: OpenCall | undefined): Outcome {
  if (row.toolCallEnded === 'stopped_during_run' || asFields(row.toolUseResult).interrupted) return 'interrupted';
  if (block.is_error !== true) return 'ok';
  if (INTERRUPTED.test(output)) return 'interrupted';
  return row.toolDenialKind || DECLINED.test(output) || isBareFeedback(output, row, call) ? 'declined' : 'failed';
}

export function exitCodeOf(output: string): number | undefined {
  const code = /^Exit code (\d{1,10})\b/.exec(output)?.[1];
  return code === undefined ? undefined : Number(code);
}

export interface Reply {
  text: string;
  replyTo: string;
}

/** Rows of a subagent and of older versions have no details, only the sentence that the model got. */
const quotedAnswers = (output: string): Reply[] =>
  [...output.matchAll(QUOTED_ANSWER)].map(([, replyTo = '', answer, notes]) => ({
    text: [answer, notes].filter(Boolean).join('\n'),
    replyTo,
  }));

function storedAnswers(details: Fields, call: OpenCall): Reply[] {
  const [answers, annotations] = [asFields(details.answers), asFields(details.annotations)];
  const replies = Object.keys({ ...answers, ...annotations }).map((replyTo) => {
    const { notes, unanswered } = asFields(annotations[replyTo]);
    const chosen = unanswered ? [] : [answers[replyTo]].flat().filter((answer) => answer !== NO_ANSWER);
    return { text: [...chosen, notes].flatMap((words) => asString(words) || []).join('\n'), replyTo };
  });
  return typeof details.response === 'string' ? [...replies, { text: details.response, replyTo: call.text }] : replies;
}

function answers(output: string, row: Fields, call: OpenCall): Reply[] {
  const stored = storedAnswers(asFields(row.toolUseResult), call);
  return (stored.length > 0 ? stored : quotedAnswers(output)).filter(({ text }) => text !== '');
}

/** The user's own words inside a result. */
export function repliesIn(output: string, outcome: Outcome, row: Fields, call: OpenCall | undefined): Reply[] {
  if (outcome === 'ok' && call?.name === 'AskUserQuestion') return answers(output, row, call);
  if (outcome !== 'declined') return [];
  const isBare = !DECLINED.test(output) && isBareFeedback(output, row, call);
  const text = (isBare ? output : FEEDBACK.exec(output)?.[1])?.split(FEEDBACK_TRAILER)[0]?.trim();
  return text ? [{ text, replyTo: call ? `${call.name}: ${call.text}` : 'a tool call' }] : [];
}

function overwrite(details: Fields): ToolAction | undefined {
  const path = asString(details.filePath);
  if (details.type !== 'update' || !path) return undefined;
  const hunks = asList(details.structuredPatch).map((hunk) => asList(asFields(hunk).lines).join('\n'));
  return editAction([{ path, change: 'modified', diff: hunks.join('\n@@\n') }]);
}

/** The call's action again, where its result tells more about it. */
export function refinedAction(call: OpenCall, row: Fields, output: string): ToolAction | undefined {
  const details = asFields(row.toolUseResult);
  switch (call.name) {
    case 'Write':
      return overwrite(details);
    case 'TaskCreate': {
      const { id, subject } = asFields(details.task);
      const number = asString(id) ?? /^Task #(\w+)/.exec(output)?.[1];
      return oneTodo({ id: number, text: asString(subject) ?? call.text, status: 'pending' });
    }
    case 'Agent':
    case 'Task': {
      const agentId = asString(details.agentId) ?? /^agentId: (\w+)/m.exec(output)?.[1];
      return agentId ? { type: 'subagent', description: call.text, sessionId: subagentSessionId(agentId) } : undefined;
    }
    case 'ExitPlanMode':
      return typeof details.plan === 'string' ? { type: 'plan', plan: details.plan } : undefined;
    default:
      return undefined;
  }
}
