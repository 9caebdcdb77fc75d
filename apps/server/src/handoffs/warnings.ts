import type { HandoffRow, Warning } from '@baton/store';
import type { Baton } from '../baton.ts';
import { agentNamed } from '../machine/agents.ts';

/** `agent` is the target's label. */
export function describeWarning(warning: Warning, agent: string): string {
  switch (warning.kind) {
    case 'open-elsewhere':
      return `This session is already open in ${agent}, and two writers can mix up its history. Fork it instead.`;
    case 'resumed-before':
      return `This session already went on in ${agent}, and a second one lacks that work. Continue it with \`baton resume ${warning.ref}\`.`;
    case 'type-to-continue':
      return `${agent} opens on the conversation. Type a message there to continue.`;
    case 'brief-alone':
      return `The transcript could not be written (${warning.reason}), so the brief is sent alone.`;
    case 'reports-wait':
      return 'A child of this session has reported back. Ask the agent to call `handoff_result`.';
    case 'other':
      return warning.text;
  }
}

export const warningsOf = (baton: Baton, { warnings, target }: HandoffRow): string[] =>
  warnings.map((warning) => describeWarning(warning, agentNamed(baton, target.agent).label));
