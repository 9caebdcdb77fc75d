import { type NoticeBody, type NoticeReason, shorten } from '@baton/session';
import { resetTimeIn } from './reset-time.ts';

const MAX_ERROR_CHARS = 1000;
/** A plan's limit, a spent budget or throttling: whatever another agent gets round. A full context is not one. */
const USAGE_LIMIT = new RegExp(
  [
    /\b429\b|too many requests|quota|resource[ _]exhausted/,
    /(?:usage|rate|spend(?:ing)?)[ _-]?limit|(?<!(?:context|token|agent|retry) )limit reached|hit your .{0,30}limit/,
    /out of (?:extra )?(?:usage|credits)|balance is too low|insufficient[ _](?:balance|credits|funds)/,
    /billing_error|session_budget_exceeded|usage_not_included/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);

export const isUsageLimit = (text: string): boolean => USAGE_LIMIT.test(text);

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

/** `code` is whatever the agent records about the cause, beside the words that it showed. */
export function apiErrorNotice(at: number, text: string, code = ''): NoticeBody {
  const [shown, whole] = [shorten(text, MAX_ERROR_CHARS), `${code} ${text}`];
  return isUsageLimit(whole) ? limitNotice(shown, at, resetTimeIn(whole, at)) : notice('api-error', shown, at);
}
