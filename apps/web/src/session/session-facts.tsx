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
    // Each fact has a dot before it, which at the start of a line is out of sight.
    <p className="-ml-3 flex flex-wrap text-muted [clip-path:inset(0_0_0_0.75rem)]">
      <span className="pl-3">
        <AgentName agent={agent} />
      </span>
      {[...facts].map(
        (fact) =>
          fact && (
            <span
              key={fact}
              title={fact}
              className="truncate before:inline-block before:w-3 before:text-center before:content-['·']"
            >
              {fact}
            </span>
          ),
      )}
    </p>
  );
}
