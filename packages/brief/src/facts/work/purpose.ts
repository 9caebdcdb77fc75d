import type { Invocation } from './shell.ts';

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
}

const oneOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const LOOKS =
  oneOf(`[ [[ ag awk basename bat cat chmod cmp column cp curl cut date df diff dig dirname done du echo esac exit
  export fd fi file find for grep egrep head hexdump jq kill killall less ln ls lsof mkdir mktemp mv netstat nl od open
  pgrep ping pkill popd printenv printf ps pushd pwd readlink realpath rg rm rmdir sed set sleep sort source . ss stat
  strings tail tee test tmux touch tr tree true type uname uniq unset wait wc wget whereis which while whoami xargs xxd }
  apply_patch dir get-content get-childitem select-string`);
const GIT_WORK = oneOf('am apply cherry-pick commit merge pull push rebase revert tag');
const INTERPRETER = /^(?:python[\d.]*|node|tsx|ts-node|bun|deno|ruby|perl|php|(?:ba|z)?sh|osascript|psql|sqlite3)$/;
const INLINE_FLAG = /^(?:-[cep]|-|--eval|-pe|-ne)$/;
const SCRATCH_PATH = /^(?:\/private)?\/(?:tmp|var\/folders)\/[^/]+$/;
/** What starts another program, as in `npx tsc` or `uv run pytest`. */
const RUNNER =
  /^(?:npx|bunx|uvx|pnpx|(?:uv|poetry|pipenv|pdm|hatch) run|(?:bundle|pnpm|npm|yarn) (?:exec|dlx)|python[\d.]* -m) (?:-\S+ )*/;
const PACKAGE_SCRIPT = /^(?:npm|pnpm|yarn|bun) (?:run(?:-script)? )?/;
/** Flags that change how a run looks, not what it covers. */
const COSMETIC_FLAG =
  /^(?:--|-[qsvx]+|--(?:silent|quiet|verbose|run|no-color|colou?r|reporter|tb|no-header|pretty|nocapture)(?:=.*)?)$/;

const TEST =
  /(?:^|[ :_-])(?:tests?|spec|e2e|pytest|unittest|vitest|jest|mocha|rspec|phpunit|ctest|tox|nox|nextest|cypress|bats)(?:$|[ :_.-])/;
const BUILD =
  /(?:^|[ :_-])(?:build|compile|check|typecheck|lint|verify|validate|ci|vet|clippy|tsc|tsgo|eslint|biome|ruff|mypy|pyright|flake8|pylint|rubocop|shellcheck|javac|gcc|clang|rustc|xcodebuild)(?:$|[ :_.-])|^(?:make|ninja|mvn|gradlew?)$/;
const EFFECT =
  /^git (?:push|tag (?:-[asf] )*[^-])|^gh (?:(?:pr|issue|release|repo) (?:create|merge|close|comment|upload)|workflow run)|^(?:terraform|tofu|kubectl|pulumi|helm) (?:apply|destroy|delete|up|upgrade|install)|^(?:docker|podman|gem) push|^twine upload|^alembic (?:up|down)grade|^(?:prisma|supabase) db push|^vercel .*--prod|^aws s3 (?:sync|rm)|^js version[ :](?:patch|minor|major|\d)/;
const EFFECT_WORD = /(?:^|[ :_-])(?:publish|deploy|release|migrate)(?:$|[ :_.-])/;
const REHEARSAL =
  /(?:^|[ :])(?:--dry-?run\S*|--help|-h|--version|--list|--check|status|list|view|diff|--create-only)(?: |$)/;

const baseName = (word: string): string => word.slice(word.replace(/\/$/, '').lastIndexOf('/') + 1);

function purposeOf({ words: original, inline }: Invocation, words: string[]): Purpose {
  const [program = '', verb = ''] = words;
  const key = words.join(' ');
  if (LOOKS.has(program.toLowerCase()) || /--(?:version|help)$/.test(key)) return 'look';
  if (EFFECT.test(key) && !REHEARSAL.test(key)) return 'effect';
  if (program === 'git') return GIT_WORK.has(verb) && verb !== 'tag' ? 'other' : 'look';
  if (program === 'gh') return 'look';
  const isInterpreted = INTERPRETER.test(program);
  if (inline || (isInterpreted && words.some((word) => INLINE_FLAG.test(word)))) return 'script';
  if (original.slice(0, isInterpreted ? 3 : 1).some((word) => SCRATCH_PATH.test(word))) return 'script';
  if (/^(?:install|add|remove|uninstall|i|sync|info|show|ls)$/.test(verb) || key === 'js ci') return 'other';
  const name = words
    .filter((word) => !word.startsWith('-') || word === '--test')
    .slice(0, program === 'js' || program === 'docker' ? 4 : 3)
    .join(' ');
  if (TEST.test(name)) return 'test';
  if (BUILD.test(name)) return 'build';
  return EFFECT_WORD.test(name) && !REHEARSAL.test(key) ? 'effect' : 'other';
}

export function stepOf(invocation: Invocation): Step {
  const line = invocation.words
    .filter((word) => !COSMETIC_FLAG.test(word))
    .map((word) => (/\s/.test(word) ? word.replace(/\s/g, '_') : baseName(word)))
    .join(' ');
  const key = line
    .replace(/^git (?:-[Cc] \S+ |--no-pager )+/, 'git ')
    .replace(RUNNER, '')
    .replace(PACKAGE_SCRIPT, 'js ');
  const words = key.split(' ');
  return { purpose: purposeOf(invocation, words), words, key };
}

export const isCheck = ({ purpose }: Step): boolean => purpose === 'test' || purpose === 'build';

/** It runs some of the code, though not as a check. */
export const isTrial = ({ purpose, key }: Step): boolean =>
  purpose === 'script' ||
  (purpose === 'other' && !/^(?:git|code) |\b(?:install|uninstall|add|sync|dev|start|fmt|format)\b/.test(key));

const EVERYTHING = /^(?:\.|\.\.\.|run|tests?\/?|src\/?|--\S*|-\w)$/;
const targetsOf = ({ words }: Step): string[] =>
  words.slice(1).filter((word) => !EVERYTHING.test(word) && !/^(?:build|check)$/.test(word));

/** Whether a run that passed shows that an earlier one would pass now. One test passing says nothing of its suite. */
export function settles(passed: Step, failed: Step): boolean {
  if (passed.key === failed.key) return true;
  if (!isCheck(failed)) {
    const verbs =
      failed.words[0] === 'git' || failed.words[0] === 'js' || INTERPRETER.test(failed.words[0] ?? '') ? 2 : 1;
    const length =
      failed.purpose === 'effect' && verbs === 1
        ? failed.words.length
        : Math.max(verbs, /^[a-z]+$/.test(failed.words[1] ?? '') ? 2 : 1);
    return failed.words.slice(0, length).every((word, index) => word === passed.words[index]);
  }
  if (passed.purpose !== failed.purpose) return false;
  const isWider = targetsOf(passed).every((target) =>
    failed.words.some((word) => word === target || word.startsWith(`${target}::`)),
  );
  if (!isWider) return false;
  if (passed.words[0] === failed.words[0]) return passed.words[0] !== 'js' || passed.words[1] === failed.words[1];
  // A project's script stands for the tool that it runs, and the other way round. Two different tools check different things.
  const isScript = ({ words }: Step): boolean => /^(?:js|make|just)$/.test(words[0] ?? '');
  const compiles = ({ key }: Step): boolean => /\b(?:tsc|tsgo|build|check|typecheck)\b/.test(key);
  return (
    isScript(passed) !== isScript(failed) &&
    !failed.key.includes(':') &&
    (failed.purpose === 'test' || (compiles(passed) && compiles(failed)))
  );
}
