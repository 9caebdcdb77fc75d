import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { indexQuery } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';

/** Says what a damaged database has cost, on every screen, until the user has seen it. */
export function DamageBanner(): ReactNode {
  const { data, refetch } = useQuery(indexQuery);
  const dismiss = useMutation({ mutationFn: () => api.delete('/index/damage'), onSuccess: () => refetch() });
  if (!data?.damage.length) return null;
  return (
    <div role="alert" className="flex items-center justify-between gap-4 bg-warn-wash px-4 py-1.5 text-warn">
      <div className="min-w-0 wrap-anywhere">
        {data.damage.map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </div>
      <Button size="sm" busy={dismiss.isPending} onClick={() => dismiss.mutate()}>
        Dismiss
      </Button>
    </div>
  );
}
