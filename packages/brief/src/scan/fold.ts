import { head, type MessageOf, oneLine } from '@baton/session';
import { CUES } from '../rules/cues.ts';
import { normalize } from '../rules/normalize.ts';
import { ruleHint } from '../rules/rule-score.ts';
import { keepEnds } from '../text/cut.ts';
import { findBrief, isAcknowledgement, isCarriedTranscript, spokenPart } from './batons-text.ts';
import { filesTouchedBy, recordFile } from './files.ts';
import { addTo, type CitedMessage, type Mark, remember } from './marks.ts';
import { type Command, isOneOff, readCommand } from './purpose.ts';
import { hasFailed, recordRun, tookEffect } from './runs.ts';
import { MAX_LATEST, MAX_NOTES, MAX_TURNS, newScan, type Scan } from './scan.ts';
import { recordChecklist, recordTodos } from './todos.ts';

const MAX_SKIMMED_CHARS = 600;
const MAX_COMPARED_CHARS = 6000;
const MIN_NOTE_CHARS = 40;
const MAX_BRIEFS = 10;
const MAX_OF_A_KIND = 30;
const IMAGE_TURNS = 3;
const WORKAROUND_MESSAGES = 5;

const addNote = (scan: Scan, mark: Mark, weight: number): void => addTo(scan.notes, { ...mark, weight }, MAX_NOTES);

function foldRequest(scan: Scan, message: MessageOf<'user' | 'notice'>, mark: Mark): void {
  if (scan.turns.length === 0 && isCarriedTranscript(message.text)) scan.carriedUpTo = mark.position;
  const brief = findBrief(message.text);
  if (brief && scan.carriedUpTo === mark.position) {
    // The brief that ends a carried transcript covers it, and knows the true source of each fact.
    const { position, lastMessage, startedAt, endedAt } = scan;
    Object.assign(scan, newScan(), { position, lastMessage, startedAt, endedAt, hasConversation: true });
  }
  if (brief) scan.briefs = [...scan.briefs, mark].slice(-MAX_BRIEFS);
  const text = brief?.usersWords ?? message.text;
  if (scan.undelivered.size > 0) {
    const sent = oneLine(head(text, MAX_COMPARED_CHARS));
    for (const queued of scan.undelivered.keys()) if (sent.includes(queued)) scan.undelivered.delete(queued);
  }
  const isUser = message.kind === 'user';
  scan.withImages = [...scan.withImages, ...(isUser && message.images ? [mark] : [])].filter(
    ({ turn }) => turn > mark.turn - IMAGE_TURNS,
  );
  const skimmed = keepEnds(text, MAX_SKIMMED_CHARS);
  const declines = isUser && message.replyTo !== undefined && scan.lastDeclined === mark.position - 1;
  const outcome = { calls: 0, isAnswered: false, hasChanges: false };
  const weighed = { weight: ruleHint(normalize(skimmed)), key: head(skimmed, 80) + text.length };
  addTo(
    scan.turns,
    { ...mark, ...weighed, declines, disputes: CUES.dispute.test(normalize(skimmed)), ...outcome },
    MAX_TURNS,
  );
  scan.stop = undefined;
}

function foldReply(scan: Scan, { text, aborted }: MessageOf<'assistant'>, mark: Mark): void {
  scan.stop = aborted ? (scan.stop ?? 'interrupted') : undefined;
  const said = mark.position <= scan.carriedUpTo ? spokenPart(text) : text;
  if (said.trim() === '') return;
  const turn = scan.turns.at(-1);
  if (turn) Object.assign(turn, { reply: mark, isAnswered: !aborted });
  const followsFailure = scan.lastFailure?.mark.position === mark.position - 1;
  const weight = Number(followsFailure) + Number(CUES.finding.test(head(said, MAX_SKIMMED_CHARS)));
  if (said.length >= MIN_NOTE_CHARS) addNote(scan, mark, weight);
  recordChecklist(scan.todos, said, mark);
}

function foldRun(scan: Scan, call: MessageOf<'tool'>, mark: Mark, { steps, commits }: Command): void {
  recordRun(scan.runs, call, mark, steps);
  if (commits) addNote(scan, mark, 2);
  if (commits && tookEffect(call.result)) scan.runs.lastCommit = mark.position;
  const names = isOneOff(steps) ? [] : steps.map(({ name }) => name);
  const failure = scan.lastFailure;
  if (hasFailed(call, steps)) scan.lastFailure = { mark, names };
  else if (failure && call.result?.outcome === 'ok' && names.length > 0) {
    failure.next ??= mark;
    // What failed now works, and no edit made it so.
    const { position } = failure.mark;
    const isDirect = mark.position - position <= WORKAROUND_MESSAGES && scan.files.lastEdit < position;
    if (!isDirect || !failure.names.some((name) => names.includes(name))) return;
    addTo(scan.notes, { ...failure.mark, weight: 1, workaround: failure.next }, MAX_NOTES);
    scan.lastFailure = undefined;
  }
}

function foldCall(scan: Scan, call: MessageOf<'tool'>, mark: Mark): void {
  const { action, result } = call;
  const worked = tookEffect(result);
  if (result?.outcome === 'declined') scan.lastDeclined = mark.position;
  scan.stop = call.aborted || result?.outcome === 'interrupted' ? (scan.stop ?? 'interrupted') : undefined;
  for (const { path, touch } of filesTouchedBy(call)) recordFile(scan.files, path, mark, touch);
  if (action.type === 'todos' && (worked || !result)) recordTodos(scan.todos, action, mark);
  else if (action.type === 'plan') addNote(scan, mark, 2);
  else if (action.type === 'skill' && (worked || !result)) {
    const { name, path = scan.skills.get(name)?.path } = action;
    remember(scan.skills, name, { name, path }, MAX_OF_A_KIND);
  } else if (action.type === 'subagent') {
    addNote(scan, mark, 1);
    if (action.sessionId) remember(scan.subagents, action.sessionId, mark, MAX_OF_A_KIND);
  } else if (action.type === 'run') foldRun(scan, call, mark, readCommand(action.command));
  const turn = scan.turns.at(-1);
  if (!turn || (action.type === 'run' && action.byUser)) return;
  turn.calls++;
  turn.isAnswered = false;
  turn.hasChanges = scan.files.lastChange > turn.position;
}

function foldNotice(scan: Scan, { reason, text }: MessageOf<'notice'>, mark: Mark): void {
  if (reason === 'usage-limit') scan.stop = 'usage-limit';
  else if (reason === 'interrupt' || reason === 'api-error') scan.stop ??= 'interrupted';
  else if (reason === 'subagent-report') addNote(scan, mark, 1);
  else if (reason === 'undelivered' && text.trim() !== '')
    remember(scan.undelivered, oneLine(head(text, MAX_COMPARED_CHARS)), mark, MAX_OF_A_KIND);
  const turn = scan.turns.at(-1);
  if (turn && scan.stop) turn.isAnswered = false;
}

function foldMessage(scan: Scan, message: CitedMessage): void {
  const { n, ref, kind, at } = message;
  if (!ref) scan.lastMessage = n;
  scan.startedAt ??= at;
  scan.endedAt = at;
  if (kind === 'user') scan.isAboutBaton = message.baton === 'command';
  if (message.baton || (kind === 'assistant' && (scan.isAboutBaton || isAcknowledgement(message.text)))) return;

  const isRequest = kind === 'user' || (kind === 'notice' && message.reason === 'task');
  const turn = (scan.turns.at(-1)?.turn ?? 0) + Number(isRequest);
  const mark = { n, ...(ref && { ref }), position: ++scan.position, turn };
  scan.hasConversation ||= kind !== 'notice';
  // Baton writes no calls into a transcript, so the first one ends it.
  if (scan.carriedUpTo > 0 && scan.carriedUpTo === mark.position - 1 && kind !== 'tool') scan.carriedUpTo++;
  if (isRequest) foldRequest(scan, message, mark);
  else if (kind === 'assistant') foldReply(scan, message, mark);
  else if (kind === 'tool') foldCall(scan, message, mark);
  else if (kind === 'notice') foldNotice(scan, message, mark);
  else if (!message.encrypted && message.of === 'compaction') scan.summary = mark;
  if (scan.latest.push(mark) >= 2 * MAX_LATEST) scan.latest.splice(0, MAX_LATEST);
}

/** Takes further messages into a scan, which it changes and returns. It reads none of them closely. */
export function fold(scan: Scan, messages: Iterable<CitedMessage>): Scan {
  for (const message of messages) foldMessage(scan, message);
  return scan;
}
