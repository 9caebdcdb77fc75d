import { asFields, asString, type Fields } from '@baton/session';

/** Who is behind a row with the role `user`. */
export type Sender = 'person' | 'channel' | 'peer' | 'parent' | 'system';

/** By `origin.kind`. The rest are the agent's own doing: notifications, schedules, plugins, continuations. */
const SENDERS = new Map<string, Sender | undefined>([
  ['human', 'person'],
  ['composer', 'person'],
  ['bridge', 'person'],
  ['slack-ping', 'person'],
  ['channel', 'channel'],
  ['peer', 'peer'],
  ['peer-send-message', 'peer'],
  ['observer', 'peer'],
  ['coordinator', 'parent'],
  ['sdk', undefined],
  ['unclassified', undefined],
]);

export const LEAD_IN =
  /^(?:Another Claude session|A peer session|The coordinator) sent a message(?: while you were working)?:\n/;
export const PEER_TAG = '(?:teammate|agent|cross-session)-message';

/** How each opens its text, for the versions and routes that stamp no origin. */
const OPENINGS: [RegExp, Sender][] = [
  [/^The coordinator sent a message[^\n]*:\n/, 'parent'],
  [LEAD_IN, 'peer'],
  [new RegExp(`^<${PEER_TAG}[ >]`), 'peer'],
  [/^(?:A message arrived from [^\n]*:\n)?<channel source="/, 'channel'],
  [/^<(?:task|bash|agent)-notification>|^<(?:tick|ci-monitor-event)[ >]/, 'system'],
  [/^\[(?:SYSTEM NOTIFICATION - |SCHEDULED TASK - |Cross-session idle notice\])/, 'system'],
  [/^The \S+ plugin sent a message:\n/, 'system'],
];

/** Undefined where nothing tells. `row` may also be the attachment that holds a queued prompt. */
export function senderOf(row: Fields, text: string): Sender | undefined {
  const origin = asString(asFields(row.origin).kind);
  const stamped = origin === undefined || SENDERS.has(origin) ? SENDERS.get(origin ?? '') : 'system';
  const opened = (): Sender | undefined => OPENINGS.find(([opening]) => opening.test(text))?.[1];
  return stamped ?? opened() ?? (row.promptSource === 'system' ? 'system' : undefined);
}
