import { HAS_VERBS, isCheck, type Step } from './purpose.ts';

const RUNS_SCRIPTS = /^(?:js|make|just|task)$/;
const TYPE_CHECK = /\b(?:tsc|tsgo|check|typecheck)\b/;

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
  if (!passed.targets.every((target) => failed.words.some((word) => covers(target, word)))) return false;
  if (passed.program === failed.program) return !HAS_VERBS.test(passed.program) || passed.words[1] === failed.words[1];
  // A project's main script stands for the tool that it runs, and the other way round. Two tools check two things.
  const scripts = [passed, failed].filter(({ program }) => RUNS_SCRIPTS.test(program));
  if (scripts.length !== 1) return false;
  return failed.purpose === 'test'
    ? scripts[0]?.words[1] === 'test'
    : TYPE_CHECK.test(passed.key) && TYPE_CHECK.test(failed.key);
}

/** Whether a run that passed shows that an earlier one would pass now. One test passing says nothing of its suite. */
export function settles(passed: Step, failed: Step): boolean {
  if (passed.key === failed.key) return true;
  if (isCheck(failed)) return settlesCheck(passed, failed);
  // A deploy to one place says nothing of another.
  if (failed.purpose === 'effect' && failed.program !== 'git')
    return failed.words.every((word) => passed.words.includes(word));
  return failed.name === passed.name || failed.name === passed.program;
}
