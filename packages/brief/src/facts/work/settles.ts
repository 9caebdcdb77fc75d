import { INTERPRETER, isCheck, type Step } from './purpose.ts';

/** Their first argument says what to do, where other programs' says what to do it to. */
const HAS_VERBS = /^(?:js|git|make|just|task|cargo|go|dotnet|mvn|gradlew?|mix|swift|deno|docker)$/;
const RUNS_SCRIPTS = /^(?:js|make|just|task)$/;
/** Arguments that do not narrow a check. */
const EVERYTHING = /^(?:\.|\.\.\.|run|check|tests?|src|--[\w-]+|-\w)$/;
const TYPE_CHECK = /\b(?:tsc|tsgo|check|typecheck)\b/;

const programOf = ({ words }: Step): string => words[0] ?? '';

function nameOf({ key }: Step, withVerb: boolean): string {
  const first = key.indexOf(' ');
  const end = withVerb && first !== -1 ? key.indexOf(' ', first + 1) : first;
  return end === -1 ? key : key.slice(0, end);
}

/** Paths may be relative to different folders, and a folder or a file covers the tests in it. */
function covers(target: string, other: string): boolean {
  // Every run is held against every open failure, and nearly all pairs are unrelated.
  if (!target.includes('::') && !other.includes('::') && !other.includes(target) && !target.endsWith(other))
    return false;
  const [wide, narrow] = [`/${target}/`, `/${other.replaceAll('::', '/')}/`];
  return narrow.includes(wide.replaceAll('::', '/')) || wide.endsWith(`/${other.split('::', 1)[0]}/`);
}

function settlesCheck(passed: Step, failed: Step): boolean {
  if (passed.purpose !== failed.purpose) return false;
  const targets = passed.words
    .slice(HAS_VERBS.test(programOf(passed)) ? 2 : 1)
    .filter((word) => !EVERYTHING.test(word));
  if (!targets.every((target) => failed.words.some((word) => covers(target, word)))) return false;
  if (programOf(passed) === programOf(failed))
    return !HAS_VERBS.test(programOf(passed)) || passed.words[1] === failed.words[1];
  // A project's main script stands for the tool that it runs, and the other way round. Two tools check two things.
  const scripts = [passed, failed].filter((step) => RUNS_SCRIPTS.test(programOf(step)));
  if (scripts.length !== 1) return false;
  return failed.purpose === 'test'
    ? scripts[0]?.words[1] === 'test'
    : TYPE_CHECK.test(passed.key) && TYPE_CHECK.test(failed.key);
}

/** Whether a run that passed shows that an earlier one would pass now. One test passing says nothing of its suite. */
export function settles(passed: Step, failed: Step): boolean {
  if (passed.key === failed.key) return true;
  if (isCheck(failed)) return settlesCheck(passed, failed);
  const program = programOf(failed);
  // A deploy to one place says nothing of another.
  if (failed.purpose === 'effect' && program !== 'git')
    return failed.words.every((word) => passed.words.includes(word));
  if (passed.key[0] !== failed.key[0]) return false;
  const hasVerb = HAS_VERBS.test(program) || INTERPRETER.test(program) || /^[a-z]+$/.test(failed.words[1] ?? '');
  return nameOf(passed, hasVerb) === nameOf(failed, hasVerb);
}
