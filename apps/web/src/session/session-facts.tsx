import type { SessionDetail } from '@baton/contract';
import type { ReactNode } from 'react';
import { useMachine } from '../api/queries.ts';
import { AgentName } from '../ui/agent-mark.tsx';
import { plural, tildePath } from '../ui/format.ts';

export function SessionFacts({ detail }: { detail: SessionDetail }): ReactNode {
  const { home } = useMachine();
  const { agent, cwd, branch, model, messageCount } = detail.session;
  const facts = [
    cwd && tildePath(cwd, home),
    branch,
    plural(messageCount, 'message'),
    detail.compactions > 0 && plural(detail.compactions, 'compaction'),
  ];
  return (
    <p title={model ?? undefined} className="text-muted wrap-anywhere">
      <AgentName agent={agent} />
      {facts.map((fact) => fact && ` · ${fact}`)}
    </p>
  );
}
