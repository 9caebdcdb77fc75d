import { WORDING } from '../../phrase/wording.ts';
import { agentsSentences } from '../agent/sentences.ts';
import { type Fact, type FactOf, NOW, type Rule } from '../fact.ts';
import { usersSentences } from '../user/sentences.ts';

/** The user's words that an earlier brief found room for have shown that they last. */
const KEPT_BEFORE = 0.85;

const FAILED_COMMAND = /^`+ ?(.+?) ?`+ failed\b(?: (\d+) times)?(?:, exit (\d+))?(.*)/s;
const TODO_NOTE = / \((?:(in progress)(; [^()]*)?|listed [^()]*)\)$/;
const SESSION = /^([0-9a-z]+) \((.+?)\): (.*)/;
const OLDER_SESSIONS = /^([\d,]+) older sessions?/;
const CODE = /(`+) ?(.+?) ?\1(?!`)/g;

const codeIn = (text: string): string[] => [...text.matchAll(CODE)].map(([, , code = '']) => code);

function ruleOf(line: string): Rule {
  const [annotated = '', ...later] = line.split(' (later: "');
  const [undisputed = '', opposed] = annotated.split(WORDING.disagrees);
  const [counted = '', replaced] = undisputed.split(' (replaces "');
  const [suffix = '', repeats = '1'] = / \(said (twice|\d+)(?: times)?\)$/.exec(counted) ?? [];
  const unquoted = (text: string): string => text.replace(/"\)$/, '');
  return {
    text: counted.slice(0, counted.length - suffix.length),
    score: 1,
    times: repeats === 'twice' ? 2 : Number(repeats),
    replaces: replaced && unquoted(replaced),
    disagrees: opposed && unquoted(opposed),
    amendments: later.map(unquoted),
  };
}

/** What a line stands for, where Baton has only its words. Undefined for one that says nothing to a later session. */
export function factOfLine(line: FactOf<'line'>): Fact | undefined {
  const { id, sources, age, section, text } = line;
  const base = { id, sources, age };
  const after = (lead: string): string | undefined => (text.startsWith(lead) ? text.slice(lead.length) : undefined);
  const [now, first, said] = [after(WORDING.now), after(WORDING.first), after(WORDING.user)];
  if (section === 'constraints')
    return after(WORDING.instructions) ? undefined : { kind: 'rule', ...base, ...ruleOf(text) };
  if (section === 'request' && (now ?? first))
    return { kind: 'request', ...base, which: now ? 'now' : 'first', sentences: usersSentences(now ?? first ?? '') };
  if (said?.includes(' (later: "')) return { kind: 'rule', ...base, ...ruleOf(said) };
  if (said)
    return { kind: 'user', ...base, sentences: usersSentences(said).map((one) => ({ ...one, lasting: KEPT_BEFORE })) };
  const reply = /^Agent\b[^:]{0,80}: (.*)/s.exec(text)?.[1];
  if (reply)
    return {
      kind: 'agent',
      ...base,
      sentences: agentsSentences(reply),
      isClosing: true,
    };
  if (section === 'skills') {
    const [name = '', path] = text.split(' (');
    return { kind: 'skill', id: `skill:${name}`, sources: [], age: NOW, name, path: codeIn(path ?? '')[0] };
  }
  if (section === 'earlier') {
    const [, ref, agent = '', title = ''] = SESSION.exec(text) ?? [];
    const count = Number(OLDER_SESSIONS.exec(text)?.[1]?.replaceAll(',', '') ?? 0);
    return ref
      ? { kind: 'session', ...base, sources: [], ref, agent, title }
      : { kind: 'older-sessions', ...base, count };
  }
  const [effect] = codeIn(after(WORDING.doNotRepeat) ?? '');
  if (effect) return { kind: 'effect', ...base, command: effect };
  const undelivered = after(WORDING.undelivered);
  if (undelivered) return { kind: 'undelivered', ...base, text: undelivered.replace(/^"|"$/g, '') };
  const todo = after('[ ] ');
  if (todo) {
    const [note = '', isActive, isOutdated] = TODO_NOTE.exec(todo) ?? [];
    const state = { isActive: isActive !== undefined, isOutdated: isOutdated !== undefined };
    return { kind: 'todo', ...base, text: todo.slice(0, todo.length - note.length), ...state };
  }
  const [, command, attempts = '1', exitCode, rest = ''] = FAILED_COMMAND.exec(text) ?? [];
  if (!command || section !== 'failed') return line;
  const failure = {
    command,
    attempts: Number(attempts),
    exitCode: Number(exitCode) || undefined,
    errors: codeIn(rest),
  };
  return { kind: 'failure', ...base, ...failure, isOutdated: rest.endsWith(WORDING.notRunAgain), isLeftBehind: false };
}
