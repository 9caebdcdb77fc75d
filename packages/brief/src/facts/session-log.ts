import { type FileChange, head, type Message, type MessageOf, oneLine, type StopReason } from '@baton/session';

import { WORDING } from '../wording.ts';
import { findBrief, type ParsedBrief } from './chain/parse-brief.ts';
import { Latest, pushLatest } from './latest.ts';
import { noteWork, pruneTurns, type UserTurn } from './user/turns.ts';
import { createFileLog, type FileLog, recordFile, recordProse, recordShellFiles } from './work/files.ts';
import { readCommand } from './work/purpose.ts';
import { createRunLog, type RunLog, recordRun } from './work/runs.ts';
import { createTodoLog, recordChecklist, recordTodos, type TodoLog } from './work/todos.ts';

const MAX_CLOSING_REPLIES = 60;
const MIN_CLOSING_REPLY_CHARS = 80;
const MAX_RECENT_TEXTS = 6;
const MAX_BRIEFS = 10;
const MAX_SCANNED_CHARS = 6000;

/** The agent settles a question, or gives up on an approach. */
const FINDING =
  /\b(?:(?:I|[Ww]e)(?:'ve|'ll)? (?:decided|chose|went with|go with|ruled out|reverted|abandoned)|[Dd]ecision:|[Rr]oot cause (?:is|was)|(?:approach|attempt|idea) (?:did not|didn't|won't|does not|doesn't) work|dead end|I tried\b[^.\n]{5,160}\bbut)\b/;

/** Baton's own commands, as typed or as an agent expands them, and the calls that they lead to. */
const OWN_COMMAND = /^[/$](?:skill:)?(?:handoff|complete)(?:\s|$)|Call the `(?:session_handoff|handoff_report)` tool/;
const OWN_CALL = /^(?:\S*\/)?baton (?:handoff|complete)\b/;

type Call = MessageOf<'tool'>;

/** What one pass over the messages remembers. Every part of it is bounded. */
export interface SessionLog {
  turns: UserTurn[];
  briefs: (ParsedBrief & { n: number })[];
  files: FileLog;
  runs: RunLog;
  todos: TodoLog;
  skills: Latest<{ name: string; path?: string; n: number }>;
  subagents: Latest<Call>;
  looseEnds: Latest<Call>;
  undelivered: Latest<MessageOf<'notice'>>;
  findings: Latest<{ n: number; text: string; at: number }>;
  reports: MessageOf<'notice'>[];
  closingReplies: MessageOf<'assistant'>[];
  /** What was printed last, by which a paste of it is known. */
  recentTexts: string[];
  imageMessages: number[];
  lastReply?: MessageOf<'assistant'>;
  summary?: MessageOf<'summary'>;
  approvedPlan?: Call;
  pendingPlan?: Call;
  stop?: StopReason;
  lastRequest: number;
  previousRequest: number;
  lastCall: number;
  lastDeclined: number;
  /** The turn in progress only asks Baton for the handoff, and is no part of the work. */
  isHandingOff: boolean;
  /** The messages so far are a transcript that Baton wrote. */
  isCarried: boolean;
}

export const createSessionLog = (): SessionLog => ({
  turns: [],
  briefs: [],
  files: createFileLog(),
  runs: createRunLog(),
  todos: createTodoLog(),
  skills: new Latest(30),
  subagents: new Latest(30),
  looseEnds: new Latest(4),
  undelivered: new Latest(12),
  findings: new Latest(8),
  reports: [],
  closingReplies: [],
  recentTexts: [],
  imageMessages: [],
  lastRequest: 0,
  previousRequest: 0,
  lastCall: 0,
  lastDeclined: 0,
  isHandingOff: false,
  isCarried: false,
});

/** A turn that Baton wrote, up to the first of its notes that a summary or an output may follow. */
function spokenPart(turn: string): string {
  const text = (turn.split(WORDING.summaryEnd).at(-1) ?? '')
    .replace(WORDING.transcriptStart, '')
    .replace(/^\[Baton: (?:\d+ earlier|the user typed|in reply to|an image).*\]$/gm, '');
  return (text.split(WORDING.transcriptNote, 1)[0] ?? '').trim();
}

export const isTurnOpen = ({ lastReply, lastRequest, lastCall }: SessionLog): boolean =>
  (lastReply?.n ?? 0) < Math.max(lastRequest, lastCall);

export function endTurn(log: SessionLog): void {
  const turn = log.turns.at(-1);
  if (turn?.n !== log.lastRequest) return;
  turn.hasChanges = Math.max(log.files.lastChange, log.runs.lastWork) > turn.n;
  turn.isUnfinished = isTurnOpen(log) || log.stop !== undefined;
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
  const start = head(text, MAX_SCANNED_CHARS);
  pushLatest(log.recentTexts, start, MAX_RECENT_TEXTS);
  recordProse(log.files, text, n);
  recordChecklist(log.todos, text, n);
  const finding = FINDING.exec(start);
  if (finding) log.findings.set(start.slice(finding.index, finding.index + 80), { n, text, at: finding.index });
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
    noteWork(turn, action.type === 'edit' ? `${call.text}\n${action.diff}` : call.text);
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
