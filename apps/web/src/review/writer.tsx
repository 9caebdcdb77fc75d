import type { Draft, WantedWriter, Writer } from '@baton/contract';
import { type UseMutationResult, useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { modelQuery, settingsQuery, useMachine } from '../api/queries.ts';
import { handoffPath } from '../handoffs/queries.ts';
import { useSaveSettings } from '../settings/use-save-settings.ts';
import { Button } from '../ui/button.tsx';
import { InlineCode } from '../ui/inline-code.tsx';
import { MOD } from '../ui/kbd.tsx';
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

function useWrite({ draft, queue }: WriterProps): UseMutationResult<void, Error, WantedWriter> {
  return useMutation({
    async mutationFn(writer) {
      await savedDraft(queue);
      queue.receive(await api.post<Draft>(`${handoffPath(draft.id)}/writer`, { writer }));
    },
  });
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
  const { mutate: write, isPending } = useWrite({ draft, queue });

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
              {model.problem ?? `The offline brief goes to ${model.destination}, with secrets masked.`}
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

/** Until the user has said Always or Never. It holds nothing up: the offline draft can be launched as it is. */
function WriterOffer({ question, ...props }: WriterProps & { question: string }): ReactNode {
  const write = useWrite(props);
  const save = useSaveSettings();
  // The draft learns of a changed setting only when it is next fetched.
  if (!useQuery(settingsQuery).data?.offersModel) return null;
  const disabled = write.isPending || save.isPending;
  function always(): void {
    write.mutate('auto');
    save.mutate({ writer: 'auto' });
  }
  const buttons = (
    <>
      <Button size="sm" disabled={disabled} onClick={always}>
        Always
      </Button>
      <Button size="sm" disabled={disabled} onClick={() => write.mutate('auto')}>
        This time
      </Button>
      <Button size="sm" variant="ghost" disabled={disabled} onClick={() => save.mutate({ writer: 'rules' })}>
        Never
      </Button>
    </>
  );
  return (
    <Banner tone="info" role="group" aria-label="Let a model write" className="text-sm" buttons={buttons}>
      {question}
    </Banner>
  );
}

export function WriterStatus({ draft, queue }: WriterProps): ReactNode {
  const cancel = useMutation({
    mutationFn: () => api.delete<Draft>(`${handoffPath(draft.id)}/writer`),
    onSuccess: queue.receive,
  });
  if (draft.writerOffer) return <WriterOffer draft={draft} queue={queue} question={draft.writerOffer} />;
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
            {draft.writing.progress}{' '}
            <span className="text-soft">· You can keep editing, and {MOD} ↵ launches this draft now.</span>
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
