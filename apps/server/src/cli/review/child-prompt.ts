import type { Draft } from '@baton/contract';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed } from '../../machine/agents.ts';
import { SPLITS } from '../../sessions/successors.ts';

/**
 * An agent that holds prompts and splits off a child of its own kind leaves a draft that is edited or cancelled in that
 * child's prompt. Returns the line that says so, or undefined for any other handoff.
 */
export function childPromptHint(
  baton: Baton,
  { sourceAgent }: HandoffRow,
  { target, mode }: Draft,
): string | undefined {
  const { name, label, holdsPrompt } = agentNamed(baton, target.agent);
  const isOwnChild = name === sourceAgent && mode === 'brief' && SPLITS.includes(target.placement);
  if (!holdsPrompt || !isOwnChild) return undefined;
  return `e or Esc opens ${label} with this draft in its prompt, unsent. Ctrl+C opens nothing.`;
}
