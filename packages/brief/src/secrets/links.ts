import { UNTIL } from './values.ts';

/** In `data` a bare word is the value itself, in `code` it may be a variable, and in `prose` it is mostly a word. */
export type Setting = 'data' | 'code' | 'prose';

/** One way to get from a name to its value. */
interface Link {
  /** What must come before the name. */
  before?: RegExp;
  between: RegExp;
  until: RegExp;
  setting: Setting;
}

const link = (between: string): RegExp => new RegExp(between, 'iy');
const lookBehind = (before: string): RegExp => new RegExp(`(?<=${before})`, 'y');

const QUOTE = String.raw`\\?["'\x60]`;
const GAP = String.raw`[ \t]{0,40}`;
const COMMENT = String.raw`(?<=\s)(?:(?:#|//).{0,200}(?=\r?\n)|/\*[^*]{0,200}\*/)`;
const BREAK = String.raw`(?:\s|\\[nr]|\d{1,5}[→\t]|(?<=\n)(?:[+-]|\d{1,5}[-:])|${COMMENT}){0,60}`;
const CLOSING = String.raw`(?:${QUOTE})?[\])]?`;
const SIGN = String.raw`(?::=|=>|\?=|=|:|：|(?:\|\|=?|\?\?=?| or)(?= [\x22']))`;
const TYPE = String.raw`(?:\??: ?[\w&'.<>[\]|? ]{1,40}?| string|\[\d{0,4}\])`;
const EMPHASIS = String.raw`(?:\*\*?|__|\x60)?`;
const LINE_START = String.raw`(?:^|\n|\\n|[→\t])[ +>-]{0,40}`;
const FEW_WORDS = String.raw`(?: [\p{L}'’.-]{1,30}){0,9}?`;

/** From the end of one string to the start of another that the program joins to it, and that is not itself a name. */
export const JOINT = link(
  String.raw`${QUOTE}(?:${GAP}\\?\r?\n${BREAK}(?:[+.] )?|${GAP}[+.]${BREAK})(?=${QUOTE}\S{1,200}?${QUOTE}(?! ?[:=]))`,
);

/** The first that leads to a secret counts. */
export const LINKS: Link[] = [
  // ${NAME:-value}
  { before: lookBehind(String.raw`\$\{`), between: link(':?[-=]'), until: UNTIL.punctuation, setting: 'data' },
  // sed 's/^NAME=.*/NAME=value/'
  { before: lookBehind(String.raw`\.\*\$?/`), between: link('='), until: UNTIL.slash, setting: 'data' },
  { before: lookBehind(String.raw`\.\*\$?\|`), between: link('='), until: UNTIL.bar, setting: 'data' },
  // A query or a connection string.
  { before: lookBehind('[?&;]'), between: link('='), until: UNTIL.separator, setting: 'data' },
  { between: /(?<=[a-z])=(?=[^\s&;]{1,200}[&;][\w ]{2,30}=)/y, until: UNTIL.separator, setting: 'data' },
  // NAME=value
  { between: /(?<=[A-Z_][A-Z\d])=/y, until: UNTIL.space, setting: 'data' },
  // --name value
  {
    before: lookBehind(String.raw`(?:^|\s)--?|--from-literal=`),
    between: link('=(?!-)'),
    until: UNTIL.space,
    setting: 'data',
  },
  // A line of YAML, INI or properties.
  {
    before: lookBehind(LINE_START),
    between: link(String.raw`${GAP}[=:]${GAP}(?:(?:[>|]-?|${COMMENT})\r?\n[+-]?[ \t]{1,40})?`),
    until: UNTIL.space,
    setting: 'code',
  },
  // name = value, and "name": value
  {
    between: link(String.raw`${CLOSING}${GAP}${SIGN}(?:(?: ?[(\\])?${BREAK}(?=${QUOTE})|${GAP})`),
    until: UNTIL.punctuation,
    setting: 'code',
  },
  // name: Type = "value"
  { between: link(`${TYPE}${GAP}=${BREAK}(?=[br]?${QUOTE})`), until: UNTIL.punctuation, setting: 'code' },
  // The name and the value are two fields, as in Kubernetes and Terraform.
  {
    between: link(
      String.raw`(?:${QUOTE})?(?:,| \{(?:\s{1,20}(?:type|description|sensitive) .{1,100}){0,3})?${BREAK}(?:${QUOTE})?(?:parameter_?)?(?:value|default)(?:${QUOTE})?${GAP}[:=]${GAP}`,
    ),
    until: UNTIL.space,
    setting: 'data',
  },
  // <name>value</name>
  {
    before: lookBehind(String.raw`<(?:\w{1,20}:)?|(?:name|key)="|<key>`),
    between: link(String.raw`(?:</key>\s{0,40}<string|"?(?: [^<>\n]{1,100})?)>\s{0,40}(?=[^<\s]{1,8000}\s{0,40}</)`),
    until: UNTIL.tag,
    setting: 'data',
  },
  { between: link(String.raw`><!\[CDATA\[`), until: UNTIL.punctuation, setting: 'data' },
  // define("NAME", "value"), and #define NAME "value"
  {
    between: /(?<=[A-Z_][A-Z\d])(?:["'], ?|["']? {1,40})(?=["'][^"'\n]{1,200}["'](?:\)|\r?\n|$))/y,
    until: UNTIL.space,
    setting: 'code',
  },
  // setName("value"), and put("name", "value")
  {
    between: link(String.raw`(?:\(|["'],? ?)(?=["'][^"'\n]{1,200}["'](?:\)|\r?\n|$))`),
    until: UNTIL.space,
    setting: 'prose',
  },
  // Markdown's labels and tables.
  {
    between: link(
      String.raw`(?![ \t]{0,40}(?:=|:[^*_]))${EMPHASIS}(?: \([\w ]{1,30}\))?${EMPHASIS}${GAP}(?:[:：=–—]|\|(?= ))${EMPHASIS}${GAP}`,
    ),
    until: UNTIL.space,
    setting: 'prose',
  },
  // The name is "value"
  { between: link(` (?:is|was):? (?=["'“])`), until: UNTIL.space, setting: 'code' },
  // The name of something is value
  {
    between: new RegExp(
      String.raw`${FEW_WORDS}(?:['’]s | (?:->|→|is|was|to|ist|lautet|es|est|é)(?: now| still| just)?:? |(?<=\s\S{1,30})(?<!commit|sha|hash| id):\s{1,8}| ?[是为は] ?)(?![a-z]{1,12}\b[^-\d@#$%^&*!])`,
      'iuy',
    ),
    until: UNTIL.space,
    setting: 'prose',
  },
  { between: link(String.raw`[ \t]{1,40}(?:- |-> )?(?![-({[])`), until: UNTIL.space, setting: 'prose' },
];
