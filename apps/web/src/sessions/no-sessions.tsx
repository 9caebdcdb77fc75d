import type { Address } from '@baton/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { settingsQuery, useMachine } from '../api/queries.ts';
import { AgentFolders } from '../ui/agent-folders.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { tildePath } from '../ui/format.ts';
import { Section } from '../ui/section.tsx';

export function NoSessions(): ReactNode {
  const { home } = useMachine();
  const extraFolders = useQuery(settingsQuery).data?.extraFolders ?? [];
  const demo = useMutation({
    mutationFn: () => api.post<Address>('/demo'),
    onSuccess: ({ url, token }) => location.assign(`${url}/#token=${token}`),
  });
  return (
    <div className="flex h-full overflow-y-auto bg-panel p-8">
      <div className="m-auto flex w-full max-w-xl flex-col gap-6">
        <div>
          <h1 className="text-2xl font-bold tracking-tight">No sessions yet</h1>
          <p className="mt-2 text-lg text-soft">
            Work with a coding agent as you always do, and the session shows up here. Then Baton can hand it to the next
            agent.
          </p>
        </div>
        <div className="flex gap-2">
          <Button variant="primary" busy={demo.isPending} onClick={() => demo.mutate()}>
            Try it with demo data
          </Button>
          <Link to="/settings" hash="folders" className={buttonClass()}>
            Add a session folder
          </Link>
        </div>
        <Section label="Where Baton looked">
          <div className="card flex flex-col gap-2 px-4 py-3">
            <AgentFolders except={extraFolders} />
            {extraFolders.length > 0 && (
              <p className="text-muted wrap-anywhere">
                And in {extraFolders.map((folder) => tildePath(folder, home)).join(', ')}
              </p>
            )}
          </div>
        </Section>
      </div>
    </div>
  );
}
