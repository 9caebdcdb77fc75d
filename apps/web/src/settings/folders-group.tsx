import type { Settings } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { indexQuery, useMachine } from '../api/queries.ts';
import { AgentFolders } from '../ui/agent-folders.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { tildePath } from '../ui/format.ts';
import { FieldError, Group } from './layout.tsx';
import { useChoices, useSaveSettings } from './use-save-settings.ts';

function AddedFolder({ folder, onRemove }: { folder: string; onRemove: () => void }): ReactNode {
  const shown = tildePath(folder, useMachine().home);
  const [asking, setAsking] = useState(false);
  const index = useQuery(indexQuery).data;
  const isEmpty = index?.progress.stage === 'idle' && index.emptyFolders.includes(folder);
  return (
    <div className="flex items-start gap-4">
      <span className="w-28 shrink-0">Added by you</span>
      <div className="min-w-0 grow">
        <code className="text-sm text-soft wrap-anywhere">{shown}</code>
        {isEmpty && (
          <p className="appear-late text-sm text-warn">
            No sessions found here. Give a copy of a home folder, or of an agent’s own folder such as{' '}
            <code>.claude</code>.
          </p>
        )}
      </div>
      <IconButton label={`Remove ${shown}`} icon={X} onClick={() => setAsking(true)} className="-my-0.75" />
      {asking && (
        <ConfirmDialog title={`Remove ${shown}?`} action="Remove" onConfirm={onRemove} onClose={() => setAsking(false)}>
          Baton stops looking there for new sessions and messages. The sessions that it has read stay in the list and in
          search until you forget them. No file in the folder is touched.
        </ConfirmDialog>
      )}
    </div>
  );
}

function AddFolder(): ReactNode {
  const errorId = useId();
  const save = useSaveSettings({ showsError: true });
  const [typed, setTyped] = useState('');
  const add = (): void =>
    save.mutate(({ extraFolders }) => ({ extraFolders: [...extraFolders, typed.trim()] }), {
      onSuccess: () => setTyped(''),
    });
  return (
    <form action={add}>
      <div className="flex gap-2">
        <input
          required
          pattern=".*\S.*"
          aria-label="Folder to add"
          aria-invalid={save.isError}
          aria-describedby={errorId}
          placeholder="~/sync/laptop-sessions"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            save.reset();
          }}
          className="field font-mono text-sm"
        />
        <Button type="submit" busy={save.isPending}>
          Add folder
        </Button>
      </div>
      <FieldError id={errorId} message={save.error?.message} />
    </form>
  );
}

export function FoldersGroup({ settings }: { settings: Settings }): ReactNode {
  const [{ extraFolders }, choose] = useChoices(settings);
  const remove = (folder: string): void =>
    choose((saved) => ({ extraFolders: saved.extraFolders.filter((other) => other !== folder) }));
  return (
    <Group
      id="folders"
      title="Session folders"
      about="Baton reads these and never changes a file in them. Add one that is synced from another machine."
    >
      <AgentFolders except={extraFolders} />
      {extraFolders.map((folder) => (
        <AddedFolder key={folder} folder={folder} onRemove={() => remove(folder)} />
      ))}
      <AddFolder />
    </Group>
  );
}
