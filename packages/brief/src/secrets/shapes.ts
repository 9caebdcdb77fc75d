import { isPlaceholder, looksRandom } from './plausible.ts';
import type { SecretRange } from './range.ts';

interface Shape {
  label: string;
  /** The secret is the last group, which ends the match, or else the whole match. */
  pattern: RegExp;
  accepts?: (value: string) => boolean;
  /** Text that it cannot match without, for a pattern that is slow to rule out. */
  needs?: string;
}

/**
 * A token starts a word, or follows an escaped line break in quoted JSON. That is checked after its prefix, because a
 * pattern that starts with letters is searched for many times faster.
 */
const token = (prefix: string, rest: RegExp): RegExp =>
  new RegExp(String.raw`(?:${prefix})(?<=(?:^|[^\w-]|\\[nrt])(?:${prefix}))${rest.source}`, 'g');

const isReal = (value: string): boolean => !isPlaceholder(value);

/** Lengths are loose, so that a token is still found when it was cut short. */
const SHAPES: Shape[] = [
  { label: 'Anthropic key', pattern: token('sk-ant-', /[\w-]{16,300}/), accepts: looksRandom },
  { label: 'API key', pattern: token('sk-|xai-|pplx-', /[\w-]{20,300}/), accepts: looksRandom },
  { label: 'Stripe key', pattern: token('[sr]k_live_|[sr]k_test_|whsec_', /[A-Za-z0-9]{12,250}/) },
  { label: 'GitHub token', pattern: token('gh[pousr]_|github_pat_', /\w{20,250}/) },
  { label: 'AWS key id', pattern: token('AKIA|ASIA', /[A-Z0-9]{16}\b/) },
  { label: 'Google key', pattern: token('AIza|ya29\\.|GOCSPX-', /[\w-]{20,2000}/) },
  { label: 'PyPI token', pattern: token('pypi-AgE', /[\w-]{30,500}/) },
  { label: 'JSON Web Token', pattern: token('eyJ', /[\w-]{8,2000}\.eyJ[\w-]{4,8000}(?:\.[\w-]{0,2000})?/) },
  { label: 'Webhook address', pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{5,25}\/([\w-]{30,100})/g },
  { label: 'Telegram token', pattern: /(?<!\d)\d{8,10}:AA[\w-]{30,40}/g, needs: ':AA' },
  {
    label: 'API key',
    pattern: token('do[por]_v1_|sb_secret_|sbp_|AGE-SECRET-KEY-|tskey-|r8_', /[\w-]{24,200}/),
    accepts: looksRandom,
  },
  {
    label: 'Private key',
    pattern: /LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJVkFUR|FQyBQUklWQVRF|PUEVOU1NIIFBSSVZBVEU)[\w+/=]*/g,
  },
  // One that repeats the user's name is a default, and masking it would hide that name everywhere.
  {
    label: 'Password in an address',
    pattern: /:\/\/(?!([\w-]{1,100}):\1@)[^\s:/@]{0,100}:([^\s/]{3,200})(?=@[\w[])/g,
    accepts: isReal,
  },
  { label: 'Password in an address', pattern: /:([^\s:/]{3,200})(?=@(?:tcp|unix)\()/g, accepts: isReal, needs: '@' },
  { label: 'Token in an address', pattern: /:\/\/([\w-]{20,200})(?=(?::|:x-oauth-basic)?@\w)/g, accepts: looksRandom },
];

export function shapedSecrets(text: string): SecretRange[] {
  const found: SecretRange[] = [];
  for (const { label, pattern, accepts, needs } of SHAPES) {
    if (needs && !text.includes(needs)) continue;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match.at(-1) ?? match[0];
      const end = pattern.lastIndex;
      if (!accepts || accepts(value)) found.push({ start: end - value.length, end, label });
    }
  }
  return found;
}
