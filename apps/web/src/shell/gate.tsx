import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ApiError } from '../api/client.ts';
import { machineQuery } from '../api/queries.ts';
import { storedToken } from '../api/token.ts';
import { InlineCode } from '../ui/inline-code.tsx';
import { Loading } from '../ui/states.tsx';
import { Shell } from './shell.tsx';

const RETRY_MS = 1500;

function Notice({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <main className="flex h-dvh bg-panel p-6">
      <div className="card m-auto flex max-w-md flex-col gap-3 rounded-xl p-8">
        <img src="/logo.svg" alt="Baton" className="size-8" />
        <h1 className="text-xl font-bold">{title}</h1>
        <p className="text-soft">
          <InlineCode text={text} />
        </p>
        <pre className="rounded-lg bg-dock px-3.5 py-2.5 text-dock-ink before:text-dock-muted before:content-['$_']">
          baton
        </pre>
      </div>
    </main>
  );
}

/** Shows the dashboard once the server has accepted the token, and says what to do until then. */
export function Gate(): ReactNode {
  const { data, error } = useQuery({
    ...machineQuery,
    refetchInterval: ({ state }) => state.status !== 'success' && RETRY_MS,
  });
  // A query forgets its error while it asks again, and the notice should not flicker.
  const [failure, setFailure] = useState(error);
  if (error && error !== failure) setFailure(error);
  const shown = error ?? (data ? null : failure);

  if (shown instanceof ApiError && shown.status === 401) {
    return (
      <Notice
        title={storedToken() ? 'This browser’s token is not valid' : 'This browser has no token yet'}
        text="Baton can read your sessions and start programs, so it answers only pages that it opened itself. Run this in a terminal to open one:"
      />
    );
  }
  if (data) return <Shell />;
  if (shown) return <Notice title="Cannot reach Baton" text={`${shown.message} This page keeps trying.`} />;
  return (
    <main className="flex h-dvh">
      <Loading />
    </main>
  );
}
