import type { SecretRange } from './find.ts';
import { isPlaceholder, looksRandom } from './plausible.ts';

interface Shape {
  label: string;
  /** The secret is the first group, which ends the match, or else the whole match. */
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

/** Lengths are loose, so that a token is still found when it was cut short. Every repeat is bounded. */
const SHAPES: Shape[] = [
  {
    label: 'Private key',
    pattern:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\[nr]){1,12}[\w-]{4,12}: [^\n\\]{1,80}){0,3}(?:(?:[\s>+-]|\\[nr]|\[…\]|\d{1,5}[:→\t]){0,16}[A-Za-z0-9+/=]{16,8000}){1,200}(?:(?:\s|\\[nr]){0,12}(?:[A-Za-z0-9+/=]{1,15}(?:\s|\\[nr]){1,12}){0,2}-----END [A-Z ]{0,30}-----)?/g,
  },
  {
    label: 'Private key',
    pattern: /(?<![\w+/=]\n?)(?:[A-Za-z0-9+/=]{1,80}\r?\n){1,120}-----END [A-Z ]{0,20}PRIVATE KEY-----/g,
    needs: 'PRIVATE KEY-----',
  },
  { label: 'Anthropic key', pattern: token('sk-ant-', /[\w-]{16,300}/), accepts: looksRandom },
  { label: 'API key', pattern: token('sk-|xai-|pplx-', /[\w-]{20,300}/), accepts: looksRandom },
  { label: 'Stripe key', pattern: token('[sr]k_live_|[sr]k_test_|whsec_', /[A-Za-z0-9]{12,250}/) },
  { label: 'GitHub token', pattern: token('gh[pousr]_|github_pat_', /\w{20,250}/) },
  { label: 'AWS key id', pattern: token('AKIA|ASIA', /[A-Z0-9]{16}\b/) },
  { label: 'Google key', pattern: token('AIza|ya29\\.|GOCSPX-', /[\w-]{20,2000}/) },
  { label: 'PyPI token', pattern: token('pypi-AgE', /[\w-]{30,500}/) },
  { label: 'JSON Web Token', pattern: token('eyJ', /[\w-]{8,2000}\.eyJ[\w-]{4,8000}(?:\.[\w-]{0,2000})?/) },
  { label: 'Webhook address', pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{5,25}\/([\w-]{30,100})/g },
  {
    label: 'Password',
    pattern: /(?:PASSWORD|PASSWD|PASSPHRASE)=(?!["'\\])([^\s`"']{5,200}[^\s`"',.;)])/g,
    accepts: isReal,
  },
  {
    label: 'Password',
    pattern: /(?:PASSWORD|PASSPHRASE|[Pp]assphrase["']?) ?[=:] ?["']([^"'\n]{6,200})(?=["'])/g,
    accepts: isReal,
  },
  { label: 'AWS secret', pattern: /secret_?access_?key\W{1,6}?([A-Za-z0-9/+]{40})(?![\w/+])/gi, accepts: looksRandom },
  { label: 'Bearer token', pattern: /\bBearer {1,3}([\w.~+/=-]{11,4000}[\w=])/gi, accepts: looksRandom },
  {
    label: 'Authorization header',
    pattern: /\bAuthorization["']?: {0,3}["']?(?:Basic|Token|Bearer) ([\w.~+/=-]{8,4000})/gi,
    accepts: (value) => isReal(value) && /\d|[a-z][A-Z]/.test(value),
  },
  { label: 'Password in an address', pattern: /:\/\/[^\s:/@]{0,100}:([^\s/]{3,200})(?=@[\w[])/g, accepts: isReal },
  {
    label: 'Password',
    pattern: /\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[\w.@-]{1,80}:([^\s"']{4,200})/g,
    accepts: isReal,
  },
  { label: 'Password', pattern: /\bmysql\w{0,8} [^\n]{0,200}?(?<= )-p["']?([^\s"']{4,200})/g, accepts: isReal },
];

export function shapedSecrets(text: string): SecretRange[] {
  const found: SecretRange[] = [];
  for (const { label, pattern, accepts, needs } of SHAPES) {
    if (needs && !text.includes(needs)) continue;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match[1] ?? match[0];
      const end = pattern.lastIndex;
      if (!accepts || accepts(value)) found.push({ start: end - value.length, end, label });
    }
  }
  return found;
}
