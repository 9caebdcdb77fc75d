import { excerptDiff, type FileChange, head, type Message, type MessageOf, oneLine } from '@baton/session';
import { WORDING } from '../wording.ts';
import { findingIn } from './agent/text.ts';
import { findBrief } from './chain/parse-brief.ts';
import { pushLatest } from './latest.ts';
import { createSessionLog, isCutShort, type SessionLog } from './session-log.ts';
import { noteWork, pruneTurns } from './user/turns.ts';
import { recordFile, recordProse, recordShellFiles } from './work/files.ts';
import { readCommand } from './work/purpose.ts';
import { recordRun } from './work/runs.ts';
import { recordChecklist, recordTodos } from './work/todos.ts';

const MAX_CLOSING_REPLIES = 60;
const MIN_CLOSING_REPLY_CHARS = 80;
const MAX_RECENT_TEXTS = 6;
const MAX_BRIEFS = 10;
const MAX_SCANNED_CHARS = 6000;

/** Baton's own commands, as typed or as an agent expands them, and the calls that they lead to. */
const OWN_COMMAND = /^[/$](?:skill:)?(?:handoff|complete)(?:\s|$)|Call the `(?:session_handoff|handoff_report)` tool/;
const OWN_CALL = /^(?:\S*\/)?baton (?:handoff|complete)\b/;

type Call = MessageOf<'tool'>;

/** A turn that Baton wrote, up to the first of its notes that a summary or an output may follow. */
function spokenPart(turn: string): string {
  const text = (turn.split(WORDING.summaryEnd).at(-1) ?? '')
    .replace(WORDING.transcriptStart, '')
    .replace(/^\[Baton: (?:\d+ earlier|the user typed|in reply to|an image).*\]$/gm, '');
  return (text.split(WORDING.transcriptNote, 1)[0] ?? '').trim();
}

export function endTurn(log: SessionLog): void {
  const turn = log.turns.at(-1);
  if (turn?.n !== log.lastRequest) return;
  turn.hasChanges = Math.max(log.files.lastChange, log.runs.lastWork) > turn.n;
  turn.isUnfinished = isCutShort(log);
}

function recordUser(log: SessionLog, message: MessageOf<'user'>): void {
  const { n, replyTo } = message;
  log.isHandingOff = OWN_COMMAND.test(head(message.text, 200));
  if (log.isHandingOff) return;
  if (log.lastRequest === 0 && message.text.startsWith(WORDING.transcriptStart)) log.isCarried = true;
  const brief = findBrief(message.text);
  // The brief that ends a carried transcript covers it, and knows the true source of each fact.
  if (brief && log.isCarried) Object.assign(log, createSessionLog());
  if (brief) pushLatest(log.briefs, { ...brief, n }, MAX_BRIEFS);
  const text = brief ? brief.usersWords : log.isCarried ? spokenPart(message.text) : message.text;

  endTurn(log);
  const { lastReply } = log;
  const prompt =
    lastReply && lastReply.n > log.lastRequest && (lastReply.n > log.lastCall || replyTo) ? lastReply : undefined;
  if (prompt && !prompt.aborted && prompt.text.length >= MIN_CLOSING_REPLY_CHARS)
    pushLatest(log.closingReplies, prompt, MAX_CLOSING_REPLIES);
  [log.previousRequest, log.lastRequest] = [log.lastRequest, n];
  log.stop = undefined;
  log.pendingPlan = undefined;
  log.looseEnds.clear();
  if (log.undelivered.size > 0) {
    const sent = oneLine(head(text, MAX_SCANNED_CHARS));
    for (const queued of log.undelivered.keys()) if (sent.includes(queued)) log.undelivered.delete(queued);
  }
  if (message.images) pushLatest(log.imageMessages, n, 4);
  if (text.trim() === '') return;
  const declined = replyTo !== undefined && log.lastDeclined === log.lastCall && log.lastCall > 0;
  const recentTexts = text.includes('\n') ? log.recentTexts.slice(-MAX_RECENT_TEXTS) : [];
  log.turns.push({ n, text, replyTo, declined, prompt, recentTexts, calls: 0, work: '' });
  log.turns = pruneTurns(log.turns, 2);
  recordProse(log.files, text, n);
}

function recordReply(log: SessionLog, message: MessageOf<'assistant'>): void {
  const { n } = message;
  const text = log.isCarried ? spokenPart(message.text) : message.text;
  log.stop = message.aborted ? (log.stop ?? 'interrupted') : undefined;
  if (text.trim() === '') return;
  log.lastReply = { ...message, text };
  const turn = log.turns.at(-1);
  if (turn?.n === log.lastRequest && !message.aborted) turn.reply ??= head(text, 500);
  if (turn) noteWork(turn, text);
  pushLatest(log.recentTexts, head(text, MAX_SCANNED_CHARS), MAX_RECENT_TEXTS);
  recordProse(log.files, text, n);
  recordChecklist(log.todos, text, n);
  const paragraph = findingIn(text);
  if (paragraph) log.findings.set(paragraph, { n, paragraph });
}

function recordEdit(log: SessionLog, call: Call, changes: FileChange[]): void {
  const worked = call.result?.outcome === 'ok';
  for (const { path, change } of changes) recordFile(log.files, path, call.n, worked ? change : 'named');
  if (!worked && changes[0]) log.looseEnds.set(changes[0].path, call);
  if (!worked) return;
  // An edit that failed is over once it is made again, or the agent has said its piece and made another.
  for (const [key, { n, action }] of log.looseEnds) {
    if (action.type === 'edit' && (changes.some(({ path }) => path === key) || n < (log.lastReply?.n ?? 0)))
      log.looseEnds.delete(key);
  }
}

function recordCall(log: SessionLog, call: Call): void {
  const { n, action, result } = call;
  const worked = result?.outcome === 'ok';
  const turn = log.turns.at(-1);
  if (turn) {
    turn.calls++;
    noteWork(turn, action.type === 'edit' ? `${call.text}\n${excerptDiff(action.diff)}` : call.text);
  }
  if (result?.outcome === 'declined') log.lastDeclined = n;
  log.lastCall = n;
  log.isCarried = false;
  log.stop = call.aborted || result?.outcome === 'interrupted' ? (log.stop ?? 'interrupted') : undefined;
  if (result?.output && result.outcome !== 'declined') pushLatest(log.recentTexts, result.output, MAX_RECENT_TEXTS);

  switch (action.type) {
    case 'read':
      if (worked) for (const path of action.paths) recordFile(log.files, path, n, 'read');
      return;
    case 'edit':
      recordEdit(log, call, action.changes);
      return;
    case 'run': {
      const { invocations, steps } = readCommand(action.command);
      recordShellFiles(log.files, invocations, n, recordRun(log.runs, call, action.command, steps));
      if (worked || result?.outcome === 'failed') log.looseEnds.delete(action.command);
      else if (steps.some(({ purpose }) => purpose !== 'look')) log.looseEnds.set(action.command, call);
      return;
    }
    case 'skill':
      if ((worked || !result) && !OWN_COMMAND.test(`/${action.name}`))
        log.skills.set(action.name, { name: action.name, path: action.path ?? log.skills.get(action.name)?.path, n });
      return;
    case 'todos':
      if (worked || !result) recordTodos(log.todos, action, n);
      return;
    case 'subagent':
      log.subagents.set(action.description, call);
      return;
    case 'plan':
      log.pendingPlan = result && result.outcome !== 'interrupted' ? undefined : call;
      if (worked) log.approvedPlan = call;
      return;
    case 'other':
      return;
  }
}

function recordNotice(log: SessionLog, notice: MessageOf<'notice'>): void {
  if (notice.reason === 'usage-limit') log.stop = 'usage-limit';
  else if (notice.reason === 'interrupt' || notice.reason === 'api-error') log.stop ??= 'interrupted';
  else if (notice.reason === 'subagent-report') pushLatest(log.reports, notice, 5);
  else if (notice.reason === 'undelivered' && notice.text.trim() !== '')
    log.undelivered.set(oneLine(head(notice.text, MAX_SCANNED_CHARS)), notice);
}

function isAboutHandoff(log: SessionLog, message: Message): boolean {
  if (message.kind !== 'tool') return log.isHandingOff && message.kind === 'assistant';
  const { action, text } = message;
  return (
    (action.type === 'run' && OWN_CALL.test(text)) ||
    (log.isHandingOff && (action.type === 'other' || action.type === 'skill'))
  );
}

export function record(log: SessionLog, message: Message): void {
  if (isAboutHandoff(log, message)) return;
  if (message.kind === 'user') recordUser(log, message);
  else if (message.kind === 'assistant') recordReply(log, message);
  else if (message.kind === 'tool') recordCall(log, message);
  else if (message.kind === 'notice') recordNotice(log, message);
  else if (message.of === 'compaction' && !message.encrypted && message.text.trim() !== '') log.summary = message;
}
