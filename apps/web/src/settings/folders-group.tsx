import type { Settings } from '@baton/contract';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMachine } from '../api/queries.ts';
import { AgentFolders } from '../ui/agent-folders.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { tildePath } from '../ui/format.ts';
import { Group } from './layout.tsx';
import { useSaveSettings } from './use-save-settings.ts';

export function FoldersGroup({ settings: { extraFolders } }: { settings: Settings }): ReactNode {
  const { home } = useMachine();
  const save = useSaveSettings();
  const [typed, setTyped] = useState('');
  const add = (): void =>
    save.mutate({ extraFolders: [...new Set([...extraFolders, typed.trim()])] }, { onSuccess: () => setTyped('') });

  return (
    <Group
      id="folders"
      title="Session folders"
      about="Baton reads these and never changes a file in them. Add one that is synced from another machine."
    >
      <AgentFolders except={extraFolders} />
      {extraFolders.map((folder) => (
        <div key={folder} className="flex items-center gap-4">
          <span className="w-28 shrink-0">Added by you</span>
          <code className="min-w-0 grow text-sm text-soft wrap-anywhere">{tildePath(folder, home)}</code>
          <IconButton
            label={`Remove ${folder}`}
            icon={X}
            onClick={() => save.mutate({ extraFolders: extraFolders.filter((other) => other !== folder) })}
            className="-my-1"
          />
        </div>
      ))}
      <form action={add} className="flex gap-2">
        <input
          required
          pattern=".*\S.*"
          aria-label="Folder to add"
          placeholder="~/sync/laptop-sessions"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className="field font-mono text-sm"
        />
        <Button type="submit" busy={save.isPending}>
          Add folder
        </Button>
      </form>
    </Group>
  );
}
