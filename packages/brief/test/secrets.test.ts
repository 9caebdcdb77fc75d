// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the shell's variables
import { printable } from '@baton/session';
import { describe, expect, test } from 'vitest';
import { findSecrets, maskSecrets, secretsIn } from '../src/secrets/index.ts';
import { concealEnds } from '../src/text/cut.ts';
import { harmlessLines } from './harmless-lines.ts';
import { secretForms } from './secret-forms.ts';

const noise = (length) => 'q7Lm2Xv9Bn4Kd8Rt3Wz6Hy5Jc1Fp0Gs'.repeat(20).slice(0, length);
const SEEDS = [11, 2026, 987_654];

describe.each(Object.keys(secretForms(1)))('masks a secret in %s', (kind) => {
  test.each(SEEDS)('and nothing around it, from seed %i', (seed) => {
    for (const [around, secret] of secretForms(seed)[kind]) {
      expect.soft(maskSecrets(around.replace('%s', () => secret))).toBe(around.replace('%s', '[secret masked]'));
    }
  });
});

test.each(SEEDS)('in a long output, every secret is learnt that would not be known bare, from seed %i', (seed) => {
  const filler = 'nothing to see here\n'.repeat(100);
  for (const [around, secret] of Object.values(secretForms(seed)).flat()) {
    const text = printable(`${filler}${around.replace('%s', () => secret)}\n${filler}`);
    const found = findSecrets(text).map(({ start, end }) => text.slice(start, end));
    const needed = found.filter((value) => value.length >= 100 || maskSecrets(value) === value);
    expect
      .soft(
        secretsIn(text).map(({ value }) => value),
        around,
      )
      .toEqual(expect.arrayContaining(needed));
  }
});

test.each([
  'SECRET_KEY = (\n    "%s"\n    "%s"\n    "%s"\n)',
  "const apiKey =\r\n  '%s' +\r\n  '%s';",
  'String token = "%s"\n    + "%s";',
  '$password = "%s" . "%s";',
  '+API_KEY = "%s" \\\n+    "%s"',
  "const apiKey = ['%s', '%s'].join('');",
  'API_KEYS = ["%s", "%s"]',
  'const TOKENS: string[] = [\n  "%s", // old\n  "%s",\n];',
  '{"passwords":["%s","%s"],"user2name":"app"}',
  'SECRET_KEY_FALLBACKS = ("%s", "%s")',
  'api_keys:\n  - %s\n  - "%s"\nregions:\n  - eu-west-1',
  'api_keys: [%s, %s]',
  '{"out":"{\\"tokens\\": [\\n\\"%s\\",\\n\\"%s\\"]}"}',
  '{"credentials": [{"secret": "%s", "expires": "2027-01-15T23:28:33.359Z"}]}',
  'api_keys:\n# prod\n- %s\n- %s\nbuild: a81Kf93jQx7Lp2',
  '   api_keys:\n-    - %s\n+    - %s\n   build: a81Kf93jQx7Lp2',
  '     3→  api_keys:\n     4→    prod: %s\n     5→  build: a81Kf93jQx7Lp2',
  "const API_KEYS = new Set(['%s', '%s'])",
  'API_KEYS = frozenset(["%s", "%s"])',
  'OPENAI_KEYS = [os.environ["KEY1"], "%s", "%s"]',
  '{"api_keys": {"prod": "%s", "staging": "%s"}, "build": "a81Kf93jQx7Lp2"}',
  '{"apiKeys": [{"id":"a81Kf93jQx7Lp2","key":"%s"},{"name":"web","value":"%s"}]}',
  "const githubPat = '%s'",
  'GITHUB_PAT_CI=%s',
  'OPENAI_KEYS=%s npm start',
  'export AZURE_DEVOPS_PAT=%s',
])('masks every string of a secret that is joined from several, or listed: %j', (around) => {
  expect(maskSecrets(around.replaceAll('%s', noise(24)))).toBe(around.replaceAll('%s', '[secret masked]'));
});

test.each([
  '"password": "%s"\n"user2name": "app"',
  'login --password "%s" "report2.final"',
  'DB_PASSWORD="%s"\n"$BIN/start"',
  'PASSWORD = "%s"\n"""For the tests."""',
])('and no string that only follows it: %j', (around) => {
  expect(maskSecrets(around.replace('%s', noise(24)))).toBe(around.replace('%s', '[secret masked]'));
});

test('a weak password is found among the keys of a map', () => {
  const around = 'secrets:\n  db_password: %s\n  stripe: %s';
  const text = around.replace('%s', 'hunter22').replace('%s', noise(24));
  expect(maskSecrets(text)).toBe(around.replaceAll('%s', '[secret masked]'));
});

test('a password that starts with a bracket is no list', () => {
  expect(maskSecrets('DB_PASSWORD=[k9Xv2mQ]p7rest')).toBe('DB_PASSWORD=[secret masked]');
});

describe('a bare value', () => {
  const learnt = (call, content) => secretsIn(content, call).map(({ value }) => value);

  test.each([
    ['printenv DB_PASSWORD', '%s\n', 'Summer2024'],
    ['printenv DB_PASSWORD', '%s', 'SuperSecret123!'],
    ['printenv DB_PASSWORD', '%s', '#k9=Xv2mQp7'],
    ['printenv DB_PASSWORD || echo unset', '%s', 'correct-horse-battery-staple'],
    ['printenv DB_PASSWORD && git rev-parse --short HEAD', '%s\n4e1f0aa', 'Summer2024'],
    ['ls db; echo "Value: [${DB_PASSWORD:-not set}]"', '0007_orders\nValue: [%s]', 'Summer2024'],
    ["docker exec api sh -c 'echo $DB_USER $DB_PASSWORD'", 'app %s', 'Summer2024'],
    ['echo $GITHUB_PAT', '%s', noise(24)],
    ['ls; printenv DB_PASSWORD; git log -1 --format=%h', 'Dockerfile\n0007_orders\n%s\n4e1f0aa', noise(12)],
    ['git status -s; printenv GITHUB_TOKEN; node -v', ' M a.ts\n%s\nv20.20.2', '9fceb02d0a'.repeat(4)],
    ['ssh prod "cat /run/secrets/db"', '%s', 'Summer2024'],
    [`python -c "import os; print(os.environ['API_KEY'])"`, '%s', noise(24)],
    ['jq .password config.json', '"%s"', 'Summer2024'],
    ['head -n1 token.txt 2>/dev/null', '%s', noise(24)],
    ["awk -F= '/DB_PASSWORD/{print $2}' .env", '%s', 'Summer2024'],
    ['cd api && echo "${STRIPE_KEY}"', '%s', noise(24)],
    ['grep DB_PASSWORD .env | cut -d= -f2', '%s', 'Summer2024'],
    ['curl -s localhost/login | jq -r .access_token', '%s', noise(40)],
    ["kubectl get secret db -o jsonpath='{.data.password}' | base64 -d", '%s', noise(12)],
    ['gcloud auth print-access-token', 'WARNING: an update is available\n%s', noise(60)],
    ['vault kv get -field=password kv/db', '%s', noise(12)],
    ['/app/secrets/db_password.txt', '     1→%s\n     2→', 'Summer2024'],
    ['.vault_pass', '+%s', noise(12)],
    ['api/.env.local', '-changeme\n+%s', 'Summer2024!'],
    ['.env', '-"changeme"\n+"%s"', noise(16)],
    ['.env', '@@\n-changeme\r\n+%s\r', `${noise(22)}==`],
  ])('is a secret if its call asks for one: %s', (call, around, secret) => {
    expect(learnt(call, around.replace('%s', secret))).toEqual([secret]);
  });

  test.each([
    ['git commit -qm token && git rev-parse HEAD', '9fceb02d0ae598e95dc970b74767f19372d61af8'],
    ['docker run -d -e POSTGRES_PASSWORD --env-file .env postgres', noise(64)],
    ['source .env && curl -H "Authorization: Bearer $TOKEN" localhost/jobs', noise(24)],
    ['curl localhost/token | jq -r .id', noise(24)],
    ['grep -rl password .', 'src/login2.ts\nDockerfile'],
    ['ls | grep password', 'password-reset-2'],
    ['pytest --collect-only -q -k password', 'tests/test_users.py::test_reset_returns_400'],
    ['ls -la .env && git rev-parse --short HEAD', '4e1f0aa'],
    ['cd packages/auth && docker compose ps -q auth', noise(64)],
    ['ls prisma/migrations && cat .env', '20240301120000_add_orders'],
    ['echo $DB_PASSWORD | docker login --password-stdin', 'Succeeded'],
    ['grep -c API_KEY .env; date -u +%FT%TZ', '1\n2026-12-30T10:00:00Z'],
    ['cd api && pwd', '/Users/me/shop2/api'],
    ['cat /etc/passwd', 'root:x:0:0::/root:/bin/sh\nbin:x:1:1::/bin:\napp:x:9:9::/app:'],
    ['printenv AUTH_TOKEN >/dev/null && git rev-parse HEAD', '9fceb02d0ae598e95dc970b74767f19372d61af8'],
    ['cat .git/refs/heads/reset-password', '9fceb02d0ae598e95dc970b74767f19372d61af8'],
    ['.env', '-6dfcbb3\n+3df4ec9'],
    ['bin/reset-password', '#!/bin/sh\nset -e'],
    ['.env', '#section2\nBUILD=a81Kf93jQx7Lp2'],
    ['.env', '-gpt-4o\n+claude-sonnet-4-5'],
    ['git rev-parse HEAD; printenv GITHUB_TOKEN; node -v', '9fceb02d0ae598e95dc970b74767f19372d61af8\nv20.20.2'],
    ['printenv BUILD_ID', noise(24)],
  ])('and not otherwise: %s', (call, content) => {
    expect(learnt(call, content)).toEqual([]);
  });
});

// A search that finds a place, refuses its value and does not move on would never end.
test('gets past every place of a secret when it holds an ordinary word', () => {
  for (const [around] of Object.values(secretForms(1)).flat()) {
    const text = `${around.replace('%s', 'my-project-name-here')}\n\nDB_PASSWORD=hunter22`;
    expect.soft(findSecrets(text).at(-1)?.end, around).toBe(text.length);
  }
});

test.each(Object.entries(harmlessLines(SEEDS[0])))('leaves alone %s', (_, lines) => {
  for (const line of lines) expect.soft(maskSecrets(line)).toBe(line);
});

// At this length, a pattern that reads the rest of the text again from each position would run for minutes.
test.each([
  'key=',
  'password ',
  'password: "',
  '<token>',
  'mysql -p',
  'Cookie: a=',
  '://a:',
  'aB3',
  `${noise(64)}\n`,
  `a-b-c: d-e ${noise(64)}\n`,
  `${'- '.repeat(90)}${noise(20)}\n`,
  'tokens = ["',
  'api_keys:\n - ',
  ' a\n-b\n+c\n',
  'password: # a\n # b\n',
  ' ',
])('gets through a long run of %j, and finds the secret after it', (piece) => {
  const text = `PRIVATE KEY ${piece.repeat(200_000 / piece.length)}\n\nDB_PASSWORD=hunter22`;
  expect(findSecrets(text).at(-1)?.end).toBe(text.length);
});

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
