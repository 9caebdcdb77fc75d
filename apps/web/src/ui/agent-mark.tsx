import type { ReactNode } from 'react';
import { useAgent } from '../api/queries.ts';

export function AgentMark({ agent }: { agent: string }): ReactNode {
  const { color } = useAgent(agent);
  return <span aria-hidden className="agent-mark" style={{ color }} />;
}

export function AgentName({ agent }: { agent: string }): ReactNode {
  return (
    <span className="whitespace-nowrap">
      <span className="mr-1.5">
        <AgentMark agent={agent} />
      </span>
      {useAgent(agent).label}
    </span>
  );
}
