import type { Message } from '@baton/session';
import { type Item, uniqueItems, WORTH } from '../item.ts';
import { createVault, type Vault } from '../secrets/vault.ts';
import { code, gist } from '../text/cut.ts';
import { WORDING } from '../wording.ts';
import { pendingItems } from './agent/pending.ts';
import { agentItems } from './agent/said.ts';
import { inheritedItems } from './chain/inherit.ts';
import { inheritedRules } from './chain/rules.ts';
import { addNumber, type Facts } from './facts.ts';
import { endTurn, record } from './record.ts';
import { createSessionLog, isCutShort, type SessionLog } from './session-log.ts';
import { vocabularyOf } from './topics.ts';
import { constraintItems } from './user/constraints.ts';
import { type ReadAhead, readOneAhead, readRemarks } from './user/remarks.ts';
import { saidItems } from './user/said.ts';
import { pruneTurns } from './user/turns.ts';
import { touchedFiles } from './work/files.ts';
import { liveFailures, runItems } from './work/run-items.ts';
import { todoItems } from './work/todos.ts';

const IMAGE_TURNS = 3;

function skillItems({ skills }: SessionLog, vault: Vault): Item[] {
  return skills.list().map(({ name, path }) => ({
    id: `skill:${gist(vault.conceal(name), 80)}`,
    section: 'skills',
    text: gist(vault.conceal(name), 80) + (path ? ` (${code(gist(vault.conceal(path), 300))})` : ''),
    sources: [],
    worth: WORTH.skill,
    essential: true,
  }));
}

function itemsOf(log: SessionLog, ahead: ReadAhead, vault: Vault): Item[] {
  const remarks = readRemarks(pruneTurns(log.turns), ahead, vault);
  const vocabulary = vocabularyOf(
    remarks.map(({ usage }) => usage),
    log.closingReplies.map(({ text }) => text),
  );
  const { lastEdit } = log.files;
  const isDoubtful = liveFailures(log.runs, log.lastRequest).length > 0 || lastEdit > (log.runs.lastCheck?.n ?? 0);
  const constraints = constraintItems(remarks, inheritedRules(log.briefs, vault), vocabulary.isRare);
  const inherited = inheritedItems(log, vocabulary, vault);
  const hasFirst = inherited.some(({ text }) => text.startsWith(WORDING.first));
  const said = saidItems(remarks, { hasFirst, isFinished: !isDoubtful && !isCutShort(log) }, vocabulary, vault);
  const isNow = ({ section, text }: Item): boolean => section === 'request' && text.startsWith(WORDING.now);
  return uniqueItems([
    ...said.filter(({ section }) => section === 'request'),
    ...skillItems(log, vault),
    ...constraints,
    ...inherited.filter((item) => !isNow(item) || !said.some(isNow)),
    ...said,
    ...runItems(log.runs, log.lastRequest, lastEdit, vault),
    ...todoItems(log.todos, vault),
    ...pendingItems(log, vault),
    ...agentItems(log, isDoubtful, vocabulary, vault),
  ]);
}

function factsIn(history: Iterable<Message>, log: SessionLog, ahead: ReadAhead): Facts {
  const vault = createVault();
  const messages: Facts['messages'] = { all: [], user: [] };
  let first: Message | undefined;
  let last: Message | undefined;
  let hasConversation = false;
  for (const message of history) {
    first ??= message;
    last = message;
    hasConversation ||= message.kind !== 'notice';
    addNumber(messages.all, message.n);
    record(log, message);
    if (message.kind === 'user' && !log.isCarried) addNumber(messages.user, message.n);
  }
  endTurn(log);

  const items = itemsOf(log, ahead, vault);
  const imagesFrom = messages.user.at(-IMAGE_TURNS)?.[0] ?? 0;
  return {
    hasConversation,
    lastMessage: last?.n ?? 0,
    startedAt: first?.at,
    endedAt: last?.at,
    stop: log.stop,
    imageMessages: log.imageMessages.filter((n) => n >= imagesFrom),
    files: touchedFiles(log.files).map((file) => ({ ...file, path: vault.conceal(file.path) })),
    skills: log.skills.list().map(({ name }) => name),
    delegations: log.subagents
      .list()
      .flatMap(({ n, action }) =>
        action.type === 'subagent' && action.sessionId
          ? [{ id: action.sessionId, n, description: gist(vault.conceal(action.description), 60) }]
          : [],
      ),
    lastCheck: log.runs.lastCheck,
    lastTrial: log.runs.lastTrial,
    lastRequest: log.lastRequest,
    messages,
    items: items.map((item) => concealedItem(item, vault)),
    secrets: vault.secrets(),
  };
}

/** For a history that arrives more slowly than it can be taken in. */
export interface Extraction {
  /** One pass over a history of any length. It can be called once. */
  extract(history: Iterable<Message>): Facts;
  /** Call it while the history is waiting. It does a little of the work of the end, and returns whether any was left. */
  workAhead(): boolean;
}

export function startExtraction(): Extraction {
  const log = createSessionLog();
  const ahead: ReadAhead = new WeakMap();
  return { extract: (history) => factsIn(history, log, ahead), workAhead: () => readOneAhead(log.turns, ahead) };
}

export const extractFacts = (history: Iterable<Message>): Facts => startExtraction().extract(history);

/** A secret that one message gives away may stand bare in another. */
export function concealedItem(item: Item, { concealKnown }: Vault): Item {
  const { text, short, standing, topic } = item;
  const isHarmless = topic !== undefined && concealKnown(topic) === topic;
  return {
    ...item,
    text: concealKnown(text),
    short: short && concealKnown(short),
    standing: standing && concealKnown(standing),
    topic: isHarmless ? topic : undefined,
  };
}
