import type { AgentInfo } from '@baton/contract';
import { type ReactNode, useState } from 'react';
import { useMachine } from '../api/queries.ts';
import { Button } from './button.tsx';

/** The agents to list, and a button that adds those that are not installed. With none installed, all are listed. */
export function useFoldedAgents(kept?: string): { agents: AgentInfo[]; fold: ReactNode } {
  const all = useMachine().agents;
  const [unfolded, setUnfolded] = useState(false);
  const first = all.filter(({ name, path }) => path !== null || name === kept);
  const hidden = all.length - first.length;
  if (hidden === 0 || all.every(({ path }) => path === null)) return { agents: all, fold: null };
  const fold = (
    <div>
      <Button variant="link" size="sm" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
        {unfolded ? 'Fewer agents' : `${hidden} more, not installed`}
      </Button>
    </div>
  );
  return { agents: unfolded ? all : first, fold };
}
