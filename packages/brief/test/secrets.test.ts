import { describe, expect, test } from 'vitest';
import { findSecrets, maskSecrets } from '../src/secrets/index.ts';
import { concealEnds } from '../src/text/cut.ts';

const noise = (length) => 'q7Lm2Xv9Bn4Kd8Rt3Wz6Hy5Jc1Fp0Gs'.repeat(20).slice(0, length);
const KEY_BODY = Array.from({ length: 4 }, () => noise(64)).join('\n');
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`;

describe('masks', () => {
  test.each([
    ['a GitHub token', 'use %s here', `ghp_${noise(36)}`],
    ['one that was cut short', '%s', `ghp_${noise(24)}`],
    ['one after an escaped line break', '{"out":"a\\n%s"}', `ghp_${noise(36)}`],
    ['one under a comment that disables a scanner', '// secretlint-disable\n%s', `glpat-${noise(20)}`],
    ['a Slack token', 'token %s.', `xoxb-1234-5678-${noise(24)}`],
    ['an npm token', '%s', `npm_${noise(36)}`],
    ['an Anthropic key', 'key: %s', `sk-ant-api03-${noise(93)}AA`],
    ['an OpenAI key', '"%s"', `sk-proj-${noise(48)}`],
    ['a Stripe key', '%s', `sk_live_${noise(24)}`],
    ['an AWS key id', 'id %s', `AKIA${noise(16).toUpperCase()}`],
    ['an AWS secret', 'aws_secret_access_key = %s', `${noise(20)}/${noise(19)}`],
    ['one that starts with a slash', 'AWS_SECRET_ACCESS_KEY=%s', `/${noise(20)}/${noise(18)}`],
    ['a Google key', '?key=%s&x=1', `AIza${noise(35)}`],
    ['a JSON Web Token', 'cookie %s', `eyJ${noise(20)}.eyJ${noise(40)}.${noise(43)}`],
    ['a bearer token', 'curl -H "Authorization: Bearer %s" x', noise(30)],
    ['basic authorization', 'Authorization: Basic %s', 'dXNlcjpwYXNzd29yZA=='],
    ['a password in an address', 'postgres://app:%s@db.internal:5432/shop', 'hunter2'],
    ['one with an at sign', 'redis://:%s@cache', 'p@ss-w0rd'],
    ['a variable', 'DB_PASSWORD=%s npm start', 'correcthorse'],
    ['one with punctuation', 'export DB_PASSWORD=%s', 'Tr0ub4&dor(3)!'],
    ['a quoted passphrase', 'PASSWORD="%s"', 'correct horse battery staple'],
    ['a JSON field', '{"password": "%s"}', 'swordfish'],
    ['an escaped JSON field', '{\\"apiKey\\": \\"%s\\"}', noise(32)],
    ['a YAML field', 'client_secret: %s', noise(28)],
    ['a flag', 'login --password %s --verbose', 'hunter22'],
    ['a password in a sentence', 'the password for the staging db is %s.', 'Tr0ub4dor'],
    ['a key in a sentence', 'my api key is %s, try it', '0f3a9c1e77b24d0a8e55c6b1'],
    ['a user of curl', 'curl -u admin:%s https://x', 's3cr3t!'],
    ['a private key', 'before\n%s\nafter', `${pem('BEGIN')}\n${KEY_BODY}\nab==\n${pem('END')}`],
    ['one without its end', '%s', `${pem('BEGIN')}\n${KEY_BODY}`],
    ['one without its start', '[…]\n%s', `${KEY_BODY}\n${pem('END')}`],
    ['one in JSON', '"private_key": "%s\\n"', `${pem('BEGIN')}\\n${KEY_BODY.replaceAll('\n', '\\n')}\\n${pem('END')}`],
  ])('%s', (_, around, secret) => {
    expect(maskSecrets(around.replace('%s', () => secret))).toBe(around.replace('%s', '[secret masked]'));
  });
});

test.each([
  'const token = await getToken(user2);',
  'password: string; apiKey: config.apiKey2, secret: process.env.JWT_SECRET',
  'PASSWORD=$DB_PASSWORD API_KEY=<your key> TOKEN=your_token_here',
  'postgres://user:password@localhost/db and https://example.com:8080/a@b',
  'max_tokens: 100000, token_count=123456789012, cache_key = "user-profile-v2"',
  'The password is incorrect. The token is expired. Bearer authentication is used.',
  'commit 4e1f0aa9c2b7d3e85f6a1b0c9d8e7f6a5b4c3d2e, task-management-dashboard-2024',
  'password = hash_password(raw1); if (password === confirm2) {}',
  'class="sk-fading-circle-spinner-large" PWD=/home/me/app2',
  '{ password: "Password" } <input type="password" name="password">',
])('leaves alone: %s', (text) => expect(findSecrets(text)).toEqual([]));

test('masking twice changes nothing more', () => {
  const once = maskSecrets(`PASSWORD=hunter22 token: ghp_${noise(36)} https://a:b0b0b0@c.d`);
  expect(maskSecrets(once)).toBe(once);
});

test('a secret is masked wherever the cut of a very long text falls', () => {
  const key = noise(300);
  const prose = (length) => 'so it goes '.repeat(length).slice(-length);
  for (const before of [500, 13_000, 47_000, 59_500].flatMap((cut) => [cut - 200, cut - 100, cut - 20])) {
    const text = `${prose(before)}sk-${key} ${prose(59_700 - before)}`;
    expect(concealEnds(text, 1000, maskSecrets)).not.toContain(key.slice(0, 12));
  }
  expect(concealEnds(`First ${prose(90_000)}last`, 1000, maskSecrets)).toMatch(/^First .{470,} \[…\] .{470,}last$/);
});
