import { plural } from '@baton/session';
import { type Item, WORTH } from '../../item.ts';
import type { Vault } from '../../secrets/vault.ts';
import { gist } from '../../text/cut.ts';
import { hash } from '../../text/hash.ts';
import { WORDING } from '../../wording.ts';
import type { Entry, ParsedBrief } from './parse-brief.ts';

const LISTED_SESSIONS = 3;
const TITLE_CHARS = 80;
const OLDER_SESSIONS = /^([\d,]+) older sessions?/;

const listedIn = ({ entries }: ParsedBrief): string[] =>
  entries.flatMap(({ section, text }) => (section === 'earlier' ? [text] : []));

export function earlierSessions(brief: ParsedBrief, vault: Vault): Item[] {
  const { origin, title } = brief;
  const lines = listedIn(brief).map(vault.conceal);
  const counted =
    lines.flatMap((line) => OLDER_SESSIONS.exec(line)?.[1]?.replaceAll(',', '') ?? []).map(Number)[0] ?? 0;
  const parent = origin ? [`${origin.ref} (${origin.agent}): ${gist(vault.conceal(title), TITLE_CHARS)}`] : [];
  const sessions = [...parent, ...lines.filter((line) => !OLDER_SESSIONS.test(line))];
  const older = counted + Math.max(sessions.length - LISTED_SESSIONS, 0);
  const rest = older > 0 ? [`${plural(older, 'older session')}: see \`baton handoffs\`.`] : [];
  return [...sessions.slice(0, LISTED_SESSIONS), ...rest].map((text) => ({
    id: `earlier:${hash(text)}`,
    section: 'earlier',
    text,
    sources: [],
    worth: WORTH.changedFile - 1,
  }));
}

/** Where in a chain something was said: in its first session, in one of the last three, or between them. */
export type Era = 'first' | 'recent' | 'between';

export function eraFinder(brief: ParsedBrief): (entry: Entry) => Era {
  const listed = listedIn(brief).map((line) => line.split(' ', 1)[0]);
  const recent = [undefined, brief.origin?.ref, ...listed.slice(0, LISTED_SESSIONS - 1)];
  const firstRequest = brief.entries.find(
    ({ section, text }) => section === 'request' && text.startsWith(WORDING.first),
  );
  const first = firstRequest?.sources[0]?.ref ?? brief.origin?.ref;
  return ({ sources: [source] }) =>
    source && source.ref === first ? 'first' : recent.includes(source?.ref) ? 'recent' : 'between';
}
