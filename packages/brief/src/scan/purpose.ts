import { head } from '@baton/session';
import { memoized } from '../text/memo.ts';
import { type Invocation, parseCommand } from './shell.ts';

const MAX_COMMAND_CHARS = 4000;

export type Purpose =
  /** Searches, reads and housekeeping. Their failures say nothing about the work. */
  | 'look'
  /** A script written for one use. */
  | 'script'
  | 'test'
  /** A build, a type check or a lint. */
  | 'build'
  /** It changes something outside the working folder. */
  | 'effect'
  | 'other';

/** A program with its arguments, reduced to what makes two runs the same. */
export interface Step {
  purpose: Purpose;
  words: string[];
  key: string;
  program: string;
  /** The program with its verb, if it takes one. */
  name: string;
  /** The arguments that narrow it. */
  targets: string[];
}

const oneOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const LOOKS =
  oneOf(`[ [[ ag awk basename bat cat chmod cmp column cp curl cut date df diff dig dirname done du echo esac exit
  export fd fi file find for grep egrep head hexdump jq kill killall less ln ls lsof mkdir mktemp mv netstat nl od open
  pgrep ping pkill popd printenv printf ps pushd pwd readlink realpath rg rm rmdir sed set sleep sort source . ss stat
  strings tail tee test tmux touch tr tree true type uname uniq unset wait wc wget whereis which while whoami xargs xxd }
  apply_patch dir get-content get-childitem select-string`);
const GIT_WORK = oneOf('am apply cherry-pick commit merge pull push rebase revert tag');
/** Their first argument says what to do, where other programs' says what to do it to. */
export const HAS_VERBS = /^(?:js|git|make|just|task|cargo|go|dotnet|mvn|gradlew?|mix|swift|deno|docker)$/;
const INTERPRETER = /^(?:python[\d.]*|node|tsx|ts-node|bun|deno|ruby|perl|php|(?:ba|z)?sh|osascript|psql|sqlite3)$/;
const INLINE_FLAG = /^(?:-[cep]|-|--eval|-pe|-ne)$/;
const SCRATCH_PATH = /^(?:\/private)?\/(?:tmp|var\/folders)\/[^/]+$/;
/** What starts another program, as in `npx tsc` or `uv run pytest`. */
const RUNNER =
  /^(?:npx|bunx|uvx|pnpx|(?:uv|poetry|pipenv|pdm|hatch) run|(?:bundle|pnpm|npm|yarn) (?:exec|dlx)|python[\d.]* -m) (?:-\S+ )*/;
/** All of these become `js`, since they run the same scripts. */
const PACKAGE_SCRIPT = /^(?:npm|pnpm|yarn|bun) (?:run(?:-script)? )?/;
/** Flags that change how a run looks, not what it covers. */
const COSMETIC_FLAG =
  /^(?:--|-[qsvx]+|--(?:silent|quiet|verbose|run|no-color|colou?r|reporter|tb|no-header|pretty|nocapture)(?:=.*)?)$/;
/** Arguments that do not narrow a check. */
const EVERYTHING = /^(?:\.|\.\.\.|run|check|tests?|src|--[\w-]+|-\w)$/;

const TEST =
  /(?:^|[ :_-])(?:tests?|spec|e2e|pytest|unittest|vitest|jest|mocha|rspec|phpunit|ctest|tox|nox|nextest|cypress|bats)(?:$|[ :_.-])/;
const BUILD =
  /(?:^|[ :_-])(?:build|compile|check|typecheck|lint|verify|validate|audit|ci|vet|clippy|tsc|tsgo|eslint|biome|ruff|mypy|pyright|flake8|pylint|rubocop|shellcheck|credo|phpstan|ktlint|swiftlint|stylelint|javac|gcc|clang|rustc|xcodebuild)(?:$|[ :_.-])|^(?:make|ninja|mvn|gradlew?)$/;
const EFFECT =
  /^git (?:push|tag (?:-[asf] )*[^-])|^gh (?:(?:pr|issue|release|repo) (?:create|merge|close|comment|upload)|workflow run)|^(?:terraform|tofu|kubectl|pulumi|helm) (?:apply|destroy|delete|up|upgrade|install)|^(?:docker|podman|gem) push|^twine upload|^alembic (?:up|down)grade|^(?:prisma|supabase) db push|^vercel .*--prod|^aws s3 (?:sync|rm)|^js version[ :](?:patch|minor|major|\d)/;
const EFFECT_WORD = /(?:^|[ :_-])(?:publish|deploy|release|migrate)(?:$|[ :_.-])/;
/** A test runner that runs no test. */
const ONLY_LISTS = / (?:--collect-only|--co|--?list(?:-?[tT]ests)?)(?: |$)|^vitest list\b/;
const REHEARSAL =
  /(?:^|[ :])(?:--dry-?run\S*|--help|-h|--version|--list|--check|status|list|view|diff|--create-only)(?: |$)/;

const pathEnd = (word: string, segments: number): string =>
  word.includes('/') ? word.split('/').slice(-segments).join('/') : word;

function purposeOf({ words: original, inline }: Invocation, words: string[]): Purpose {
  const [program = '', verb = ''] = words;
  const key = words.join(' ');
  if (key.endsWith(' --version')) return 'look';
  if (key.endsWith(' --help')) return 'script';
  if (EFFECT.test(key) && !REHEARSAL.test(key)) return 'effect';
  if (program === 'git') return GIT_WORK.has(verb) && verb !== 'tag' ? 'other' : 'look';
  if (program === 'gh') return 'look';
  const isInterpreted = INTERPRETER.test(program);
  if (inline || (isInterpreted && words.some((word) => INLINE_FLAG.test(word)))) return 'script';
  if (original.slice(0, isInterpreted ? 3 : 1).some((word) => SCRATCH_PATH.test(word))) return 'script';
  if (/^(?:install|add|remove|uninstall|i|sync|info|show|ls)$/.test(verb) || key === 'js ci') return 'other';
  if (ONLY_LISTS.test(key)) return 'other';
  const names = words.filter((word) => !word.startsWith('-') || word === '--test').map((word) => pathEnd(word, 1));
  const name = names.slice(0, program === 'js' || program === 'docker' ? 4 : 3).join(' ');
  // The first telling word decides: `npm test deploy` tests, and `npm run deploy:test` deploys.
  const places = [TEST, BUILD, EFFECT_WORD].map((pattern) => pattern.exec(name)?.index ?? Number.POSITIVE_INFINITY);
  const first = Math.min(...places);
  if (first === Number.POSITIVE_INFINITY) return 'other';
  if (first === places[2]) return REHEARSAL.test(key) ? 'other' : 'effect';
  return first === places[0] ? 'test' : 'build';
}

function plainWords(program: string, { words }: Invocation): string[] {
  return words
    .filter((word) => !COSMETIC_FLAG.test(word))
    .map((word, index) => (index === 0 ? program : word).replace(/\s/g, '_').replace(/^\.\/(?=.)|(?<=.)\/$/g, ''))
    .join(' ')
    .replace(/^git (?:-[Cc] \S+ |--no-pager )+/, 'git ')
    .replace(RUNNER, '')
    .replace(PACKAGE_SCRIPT, 'js ')
    .split(' ');
}

function stepOf(invocation: Invocation): Step {
  const called = pathEnd(invocation.words[0] ?? '', 1);
  if (LOOKS.has(called.toLowerCase()))
    return { purpose: 'look', words: [called], key: called, program: called, name: called, targets: [] };
  const words = plainWords(called, invocation);
  const keyWords = words.map((word) => pathEnd(word, 2));
  const [program = '', verb = ''] = keyWords;
  const hasVerb = HAS_VERBS.test(program) || INTERPRETER.test(program) || /^[a-z]+$/.test(verb);
  return {
    purpose: purposeOf(invocation, words),
    words,
    key: keyWords.join(' '),
    program,
    name: hasVerb ? `${program} ${verb}` : program,
    targets: words.slice(HAS_VERBS.test(program) ? 2 : 1).filter((word) => !EVERYTHING.test(word)),
  };
}

export const isCheck = ({ purpose }: Step): boolean => purpose === 'test' || purpose === 'build';

export const isEffect = ({ purpose }: Step): boolean => purpose === 'effect';

export const isLook = ({ purpose }: Step): boolean => purpose === 'look';

/** A search or a script for one use says nothing lasting about the work. */
export const isOneOff = (steps: Step[]): boolean => steps.every((step) => isLook(step) || step.purpose === 'script');

export interface Command {
  invocations: Invocation[];
  /** A line that has a check or an effect is about that, whatever else it does on the way. */
  steps: Step[];
  commits: boolean;
  /** How many invocations come before the first check, if there is one. */
  beforeCheck: number;
}

// Agents run the same few commands over and over.
const readStart = memoized((line): Command => {
  const invocations = parseCommand(line);
  const steps = invocations.map(stepOf);
  const main = steps.filter((step) => isCheck(step) || isEffect(step));
  const rest = steps.filter((step) => !isLook(step));
  const commits = steps.some(({ name }) => name === 'git commit');
  const beforeCheck = Math.max(steps.findIndex(isCheck), 0);
  return { invocations, commits, beforeCheck, steps: main.length > 0 ? main : rest.length > 0 ? rest : steps };
});

export const readCommand = (line: string): Command => readStart(head(line, MAX_COMMAND_CHARS));
