import { type NoticeBody, type NoticeReason, shorten } from '@baton/session';
import { resetTimeIn } from './reset-time.ts';

const MAX_ERROR_CHARS = 1000;
const USAGE_LIMIT = /\b429\b|(?:usage|rate)[ _-]?limit|too many requests|quota|resource[ _]exhausted/i;

export const notice = (reason: NoticeReason, text: string, at: number): NoticeBody => ({
  kind: 'notice',
  reason,
  text,
  at,
});

export const limitNotice = (text: string, at: number, resetsAt: number | undefined): NoticeBody => ({
  ...notice('usage-limit', text, at),
  ...(resetsAt && { resetsAt }),
});

/** For agents that pass on the provider's own words. `code` is anything else that they record about the cause. */
export function apiErrorNotice(at: number, text: string, code = ''): NoticeBody {
  const [shown, whole] = [shorten(text, MAX_ERROR_CHARS), `${code} ${text}`];
  return USAGE_LIMIT.test(whole) ? limitNotice(shown, at, resetTimeIn(whole, at)) : notice('api-error', shown, at);
}
