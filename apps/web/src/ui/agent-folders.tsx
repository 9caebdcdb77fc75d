import type { ReactNode } from 'react';
import { useMachine } from '../api/queries.ts';
import { AgentName } from './agent-mark.tsx';
import { useFoldedAgents } from './folded-agents.tsx';
import { tildePath } from './format.ts';

/** Where Baton looks for each agent's sessions, leaving out what lies in the folders of `except`. */
export function AgentFolders({ except = [] }: { except?: string[] }): ReactNode {
  const { home } = useMachine();
  const { agents, fold } = useFoldedAgents();
  return (
    <div className="flex flex-col gap-2">
      <dl className="flex flex-col gap-2">
        {agents
          .filter(({ isOwnCommand }) => !isOwnCommand)
          .map(({ name, folders }) => (
            <div key={name} className="flex gap-4">
              <dt className="w-28 shrink-0">
                <AgentName agent={name} />
              </dt>
              <dd className="min-w-0 font-mono text-sm/5 text-soft wrap-anywhere">
                {folders
                  .filter((folder) => !except.some((added) => `${folder}/`.startsWith(`${added}/`)))
                  .map((folder) => (
                    <p key={folder}>{tildePath(folder, home)}</p>
                  ))}
              </dd>
            </div>
          ))}
      </dl>
      {fold}
    </div>
  );
}
