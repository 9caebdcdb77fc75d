import { type NoticeBody, type NoticeReason, shorten } from '@baton/session';

const MAX_ERROR_CHARS = 1000;
const USAGE_LIMIT = /\b429\b|(?:usage|rate)[ _-]?limit|too many requests|quota|resource[ _]exhausted/i;

export const notice = (reason: NoticeReason, text: string, at: number): NoticeBody => ({
  kind: 'notice',
  reason,
  text,
  at,
});

/** For agents that pass on the provider's own words. `code` is anything else that they record about the cause. */
export function apiErrorNotice(at: number, text: string, code = ''): NoticeBody {
  const reason = USAGE_LIMIT.test(`${code} ${text}`) ? 'usage-limit' : 'api-error';
  return notice(reason, shorten(text, MAX_ERROR_CHARS), at);
}
