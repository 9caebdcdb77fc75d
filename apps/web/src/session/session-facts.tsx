import type { Session } from '@baton/contract';
import type { ReactNode } from 'react';
import { useMachine } from '../api/queries.ts';
import { AgentName } from '../ui/agent-mark.tsx';
import { plural, tildePath } from '../ui/format.ts';

export function SessionFacts({ session, more = [] }: { session: Session; more?: (string | null)[] }): ReactNode {
  const { home } = useMachine();
  const { agent, cwd, branch, messageCount } = session;
  const facts = new Set([cwd && tildePath(cwd, home), branch, plural(messageCount, 'message'), ...more]);
  return (
    <p className="flex flex-wrap gap-x-1 text-muted *:not-last:after:content-['_·']">
      <AgentName agent={agent} />
      {[...facts].map(
        (fact) =>
          fact && (
            <span key={fact} title={fact} className="truncate">
              {fact}
            </span>
          ),
      )}
    </p>
  );
}
