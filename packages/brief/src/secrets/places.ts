import { couldBePassword, looksLikePassword, looksRandom } from './plausible.ts';
import type { SecretRange } from './range.ts';
import { rangeOf, readValue, UNTIL } from './values.ts';

/** A place in a command, a header, an address or a statement that is meant for a secret. */
interface Place {
  label: string;
  /** Ends where the value starts. */
  before: RegExp;
  accepts: (value: string) => boolean;
  until: RegExp;
}

/** The rest of one command, which may go on over several lines. */
const ARGUMENTS = String.raw`(?:[^\n|;&]|(?<=\\)\n){0,200}?`;
const PORTS = /^[\d.]+(?::\d+)+(?:\/\w+)?$/;

const password = (before: RegExp, accepts = couldBePassword, until = UNTIL.space): Place => ({
  label: 'Password',
  before,
  accepts,
  until,
});

const key = (before: RegExp, until = UNTIL.punctuation): Place => ({
  label: 'Key or token',
  before,
  accepts: looksRandom,
  until,
});

const option = (programs: string, flag: string): Place =>
  password(
    new RegExp(String.raw`\b(?:${programs})(?= )${ARGUMENTS} (?:${flag})(?![-<>|])`, 'g'),
    (value) => couldBePassword(value) && !PORTS.test(value),
  );

const TAKES_A_SECRET_ON_STDIN = String.raw`(?:sudo -\w{0,3}S|${ARGUMENTS}(?:--password-stdin|--with-token|secrets? (?:set|put|create)))`;

const OPTIONS: Place[] = [
  option(String.raw`(?<!(?:exec|run|name|-it) )(?:mysql\w{0,8}|mariadb(?:-\w{1,8})?)|mysql(?= -[uhp])`, '-p'),
  option('(?:redis|valkey|keydb)-cli', '-a |--pass '),
  option('sshpass(?= -p)', '-p ?'),
  option(
    `(?:docker|podman|buildah|nerdctl|skopeo|oras|registry|az|oc|cf) login|mongo(?:sh|dump|restore|export|import)?`,
    '-p[ =]?',
  ),
  option('sqlcmd|bcp|mosquitto_[ps]ub', '-P ?'),
  option(`ldap(?:search|add|modify|delete|whoami)`, '-w ?'),
  option('zip|unzip', '-P '),
  option('ssh-keygen', '-[NP] '),
  option('smbclient|rpcclient', String.raw`-U ?["']?[\w.@/\\-]{1,80}%`),
  option('lftp', String.raw`-u ["']?[\w.@-]{1,80},`),
  option('openssl', '-pass(?:in|out)? pass:|-k '),
  option('curl|wget|https?|xh', String.raw`(?:-u ?|--user[ =]|-a |--auth[ =])["']?[\w.@+-]{0,80}:`),
  option('secrets? (?:set|create|put)', '-b ?|--body[ =]|--value[ =]'),
  option('secretsmanager', '--secret-string[ =]'),
  option('put-parameter(?=.{0,300}SecureString)', '--value[ =]'),
  password(
    /--(?<!(?:the|and|or) --)(?:[a-z]{1,20}-){0,2}pass(?:word|wd|phrase) (?=\S{1,200}(?: -|\r?\n|$)|["'])(?!-)/g,
  ),
  password(/\bhtpasswd -\w{0,4}b\w{0,4} (?:\S{1,100} ){1,2}(?=\S{1,200}(?:$|\r?\n| [|>&]))/g),
];

const PIPES: Place[] = [
  password(
    new RegExp(String.raw`\b(?:echo|printf)(?: -n| ['"]%s['"])? (?=\S{1,200} ?\| ?${TAKES_A_SECRET_ON_STDIN})`, 'g'),
  ),
  password(/\becho ["']?[\w-]{1,40}:(?=\S{1,200} ?\| ?(?:sudo )?chpasswd)/g),
];

const SQL: Place[] = [
  password(/\bidentified (?:with \w{1,40} )?by (?:password )?(?=["'])/gi),
  password(/\bIDENTIFIED BY /g, looksLikePassword, UNTIL.separator),
  password(
    /\b(?:(?:create|alter) (?:user|role|login) [^;]{1,150}?password(?: ?= ?| )|set password for \S{1,80} ?= ?(?:password\()?)(?=N?')/gi,
  ),
];

const HEADER = String.raw`\bAuthorization\\?["']?\]? ?[:=,] {0,3}\\?["']?`;

const AUTHENTICATION: Place[] = [
  key(/\bBearer[ \t]{1,3}/gi),
  key(new RegExp(HEADER, 'gi')),
  {
    label: 'Authorization header',
    before: new RegExp(`${HEADER}(?:Basic|Token|Bearer|Api-?Key|Key|Bot|SSWS) `, 'gi'),
    accepts: (value) => value.length >= 8 && looksLikePassword(value),
    until: UNTIL.punctuation,
  },
  password(/\bAUTH (?:default )?/g, looksLikePassword),
  password(/(?:\bauth ?= ?|BasicAuth)\(["'][^"'\n]{1,80}["'], ?(?=["'])/g),
];

const namedAfterwards = (name: string): RegExp =>
  new RegExp(
    String.raw` (?=\S{6,200} (?:as|is) (?:the|my|your|our|an?) (?:\w{1,20} ){0,2}(?:${name})\b(?! [a-z]))`,
    'gi',
  );

/** Most text has none of these places, and one quick search rules out a whole group. */
const GROUPS: [needs: RegExp, places: Place[]][] = [
  [/ -[-abckpuwNPU]/, OPTIONS],
  [/\| ?(?=.{0,220}(?:sudo -|chpasswd|-stdin|-token|secret))/, PIPES],
  [/identified|password/i, SQL],
  [/auth|bearer/i, AUTHENTICATION],
  [
    / [ai]s (?:the|my|your|our|an?) (?=.{0,42}(?:key|token|secret|password))/i,
    [key(namedAfterwards('key|token|secret'), UNTIL.space), password(namedAfterwards('password'), looksLikePassword)],
  ],
  [
    /secrets? set |env add /,
    [password(/\b(?:secrets? set|env add) (?:[\w -]{1,80}<<< ?|[A-Z_\d]{1,60}=)/g, looksLikePassword)],
  ],
  [
    /creds|credentials|login/i,
    [password(/\b(?:creds|credentials|login)(?: (?:is|are)|:) [\w.@-]{1,60}(?: \/ |[:/])/gi, looksLikePassword)],
  ],
  // A Kubernetes variable with its name last.
  [/name: /, [password(/\bvalue: (?=\S{1,200}\s{1,40}name: ["']?\w{0,60}(?:PASSWORD|SECRET|TOKEN|API_KEY)\b)/g)]],
  [/sqlplus|pdp /, [password(/\b(?:sqlplus|expdp|impdp)(?: -\w)* \w{1,30}\//g, couldBePassword, /[^\s@]{0,200}/y)]],
  [/vault login /, [key(/\bvault login /g, UNTIL.space)]],
  [/SecureString/, [password(/ConvertTo-SecureString (?:-String )?(?=["'])/g)]],
  [/[?&;]/, [key(/[?&;](?:sig|(?:X-\w{3,4}-)?Signature|appid)=/gi)]],
  [
    /sed -i/,
    [
      key(
        /(?<=\bsed -i.{1,20}s[/|#](?:[^/|#\s]{1,200}[/|#])?)(?!\^?\w{1,60}=[^=/|#])(?=[^/|#\s]{12}.{0,400} \S{0,100}\.env\b)/g,
        /[^/|#\s]*/y,
      ),
    ],
  ],
  [
    /echo |printf /,
    [
      password(
        /\b(?:echo(?: -n)?|printf(?: ['"]%s['"])?) (?=[^\s=]{1,200}={0,2}["']? ?> ?\S{0,100}(?:pass(?:word)?|secret|token|key)(?:\.txt)?(?:\s|$))/g,
        looksLikePassword,
      ),
    ],
  ],
  // A line of .pgpass
  [/:/, [password(/:(?:[56]43\d|\*):[\w*-]{1,60}:[\w-]{1,60}:(?=\S{1,200}(?:\r?\n|$))/g)]],
];

const COOKIES =
  /(?:\bcookies?\\?["']?\]? ?[:=] ?| (?:-b|--cookie) )\\?["']?((?:[\w.-]{1,80}=[^\s;"'\\]{0,4000}(?:; ?)?){1,40})/gi;
const ANALYTICS = /^_(?:ga|gid|gcl|fbp)/;

function cookieSecrets(text: string): SecretRange[] {
  if (!/cookie| -b /i.test(text)) return [];
  return [...text.matchAll(COOKIES)].flatMap(({ 0: whole, 1: cookies = '', index }) =>
    [...cookies.matchAll(/([\w.-]+)=([^;]*)/g)].flatMap(({ 1: name = '', 2: value = '', index: offset }) => {
      const start = index + whole.length - cookies.length + offset + name.length + 1;
      const isSecret = looksRandom(value.slice(0, 200)) && !ANALYTICS.test(name);
      return isSecret ? [{ start, end: start + value.length, label: 'Cookie' }] : [];
    }),
  );
}

export function placedSecrets(text: string): SecretRange[] {
  const found = cookieSecrets(text);
  const places = GROUPS.flatMap(([needs, group]) => (needs.test(text) ? group : []));
  for (const { label, before, accepts, until } of places) {
    for (const { 0: lead, index } of text.matchAll(before)) {
      const value = readValue(text, index + lead.length, until);
      if (accepts(value.text)) found.push(rangeOf(text, value, label));
    }
  }
  return found;
}
