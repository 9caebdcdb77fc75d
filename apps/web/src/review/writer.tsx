import type { Draft, Writer } from '@baton/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { modelQuery, useMachine } from '../api/queries.ts';
import { handoffPath } from '../handoffs/queries.ts';
import { Button } from '../ui/button.tsx';
import { InlineCode } from '../ui/inline-code.tsx';
import { Menu, MenuItem, MenuSeparator } from '../ui/menu.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { Banner } from './banner.tsx';
import type { SaveQueue } from './saving/save-queue.ts';
import { savedDraft } from './use-launch.ts';

const WRITTEN: Record<Writer, string> = { rules: 'offline', model: 'by a model', self: 'by the source agent' };

interface WriterProps {
  draft: Draft;
  queue: SaveQueue;
}

function Choice({ title, children }: { title: string; children: string }): ReactNode {
  return (
    <>
      <span className="block font-medium wrap-anywhere">{title}</span>
      <span className="block text-sm text-muted">
        <InlineCode text={children} />
      </span>
    </>
  );
}

/** Each choice says where text will go, so that nothing leaves the machine unannounced. */
export function WriterMenu({ draft, queue }: WriterProps): ReactNode {
  const navigate = useNavigate();
  const model = useQuery(modelQuery).data;
  const agent = useMachine().agents.find(({ name }) => name === draft.source?.agent);
  const { mutate: write, isPending } = useMutation({
    async mutationFn(writer: Writer) {
      await savedDraft(queue);
      queue.receive(await api.post<Draft>(`${handoffPath(draft.id)}/writer`, { writer }));
    },
  });

  const trigger = (
    <Button
      variant="link"
      size="sm"
      busy={isPending}
      disabled={draft.writing !== null}
      className="shrink-0 font-medium"
    >
      <span>
        Improve<span className="@max-[560px]:sr-only"> with a model</span>
      </span>
      <ChevronDown size={12} />
    </Button>
  );
  return (
    <div className="flex min-w-0 items-center gap-1 text-sm text-muted">
      <span className="truncate @max-[690px]:hidden">Written {WRITTEN[draft.writer]} ·</span>
      <Menu align="end" trigger={trigger}>
        {agent?.runsHeadless && (
          <MenuItem disabled={agent.path === null} onSelect={() => write('self')}>
            <Choice title={`Ask ${agent.label}, which did the work`}>
              {agent.path === null
                ? 'It is not installed.'
                : `A throwaway copy of the session goes to ${agent.label}'s model, with your login. The session itself does not change.`}
            </Choice>
          </MenuItem>
        )}
        {model?.model && (
          <MenuItem disabled={model.problem !== null} onSelect={() => write('model')}>
            <Choice title={`Ask ${model.model}`}>
              {model.problem ?? `The session's history goes to ${model.destination}, with secrets masked.`}
            </Choice>
          </MenuItem>
        )}
        <MenuSeparator />
        {draft.writer !== 'rules' && <MenuItem onSelect={() => write('rules')}>Go back to the offline draft</MenuItem>}
        <MenuItem onSelect={() => navigate({ to: '/settings' })}>Choose a model in Settings…</MenuItem>
      </Menu>
    </div>
  );
}

export function WriterStatus({ draft, queue }: WriterProps): ReactNode {
  const cancel = useMutation({
    mutationFn: () => api.delete<Draft>(`${handoffPath(draft.id)}/writer`),
    onSuccess: queue.receive,
  });
  if (draft.writing) {
    const button = (
      <Button size="sm" busy={cancel.isPending} onClick={() => cancel.mutate()}>
        Cancel
      </Button>
    );
    return (
      <Banner tone="info" buttons={button}>
        <p className="flex items-center gap-2">
          <Spinner />
          <span>
            {draft.writing.progress} <span className="text-soft">· You can keep editing.</span>
          </span>
        </p>
      </Banner>
    );
  }
  return (
    draft.writerNote && (
      <p role="status" className="shrink-0 border-b bg-panel px-(--gutter) py-1.5 text-sm text-soft wrap-anywhere">
        <InlineCode text={draft.writerNote} />
      </p>
    )
  );
}
