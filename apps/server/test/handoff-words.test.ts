import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseWords } from '../src/handoffs/request/handoff-words.ts';

describe('the words after /handoff', () => {
  it.each([
    ['', {}],
    ['fix the flaky test', { goal: 'fix the flaky test' }],
    ['--to codex --split=right fix it', { to: 'codex', split: 'right', goal: 'fix it' }],
    ['fix it --to pi --report-back\n', { goal: 'fix it', to: 'pi', reportBack: true }],
    ['--yes fix it --cwd "../my app"', { yes: true, goal: 'fix it', cwd: '../my app' }],
    ["--goal 'add --print' --tab", { goal: 'add --print', tab: true }],
    ['explain why --print fails', { goal: 'explain why --print fails' }],
    ['add a flag --dry-run', { goal: 'add a flag --dry-run' }],
    ['-model openai/gpt-5 fix it --left', { model: 'openai/gpt-5', goal: 'fix it', split: 'left' }],
    ['--identify', { identify: true }],
    ['- fix it\n- test it', { goal: '- fix it\n- test it' }],
    ['fix it -- then stop', { goal: 'fix it -- then stop' }],
  ])('reads %j', (typed, options) => {
    expect(parseWords(typed)).toEqual({ options, agentArgs: [] });
  });

  it.each([
    ['--tabs are wrong', '--tabs is not an option. Did you mean --tab?'],
    ['--frobnicate fix it', '--frobnicate is not an option. If it is part of the goal'],
    ['fix it --spilt right', 'Did you mean --split?'],
    ['fix it -to codex --yes', 'Did you mean --to?'],
    ['fix it --reportback', 'Did you mean --report-back?'],
    ['fix it --to', '--to needs a value.'],
  ])('refuses %j', (typed, message) => {
    expect(() => parseWords(typed)).toThrow(message);
  });

  it('passes what follows two dashes on to the agent', () => {
    expect(parseWords('fix it --to codex -- --search -c "a b"')).toEqual({
      options: { goal: 'fix it', to: 'codex' },
      agentArgs: ['--search', '-c', 'a b'],
    });
    expect(parseWords('go -- --name="a b"').agentArgs).toEqual(['--name=a b']);
  });

  it('leaves the goal exactly as it was typed', () => {
    const goal = fc.string({ unit: fc.constantFrom(...`ab '"\`$();#\\\n\té`) }).map((text) => `x${text}x`);
    fc.assert(
      fc.property(goal, (text) => {
        expect(parseWords(`--to pi ${text} --yes`).options).toEqual({ to: 'pi', goal: text, yes: true });
      }),
      { seed: 1 },
    );
  });
});
