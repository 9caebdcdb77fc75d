import { useNavigate } from '@tanstack/react-router';
import { ChevronDown, Copy, Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAgent } from '../../api/queries.ts';
import { DiscardDialog } from '../../handoffs/discard-dialog.tsx';
import { copy, download, type Take, takePortable } from '../../handoffs/take-away.ts';
import { Button } from '../../ui/button.tsx';
import { MOD } from '../../ui/kbd.tsx';
import { Menu, MenuItem, MenuSeparator } from '../../ui/menu.tsx';
import { useShortcut } from '../../ui/shortcuts.ts';
import { toast } from '../../ui/toast.ts';
import type { Launch } from '../use-launch.ts';
import { type ChecksProps, Hazards } from './checks.tsx';

export function LaunchBar({ launch, ...props }: ChecksProps & { launch: Launch }): ReactNode {
  const { draft, queue } = props;
  const navigate = useNavigate();
  const { label } = useAgent(draft.target.agent);
  const [discarding, setDiscarding] = useState(false);
  useShortcut('mod+enter', launch.start);

  const takeExact = (take: Take): unknown => take({ brief: queue.state().text, diffFiles: 0 }, draft.id);

  /** Taking the text away must work even when it cannot be saved. */
  async function takeAway(take: Take): Promise<unknown> {
    await queue.flush();
    if (!queue.state().trouble) return takePortable(draft.id, take);
    toast.warning('The draft is not saved, so this is its exact text, which points at files on this machine.');
    return takeExact(take);
  }

  return (
    <div className="flex min-h-0 flex-col gap-2 border-t px-4 py-3">
      <Hazards {...props} failure={launch.error?.message ?? draft.error} />
      <div className="flex shrink-0 gap-2">
        <Menu
          trigger={
            <Button className="gap-1">
              Copy <ChevronDown size={13} />
            </Button>
          }
        >
          <MenuItem icon={<Copy size={14} />} onSelect={() => takeAway(copy)}>
            Copy the brief
          </MenuItem>
          <MenuItem icon={<Download size={14} />} onSelect={() => takeAway(download)}>
            Download as Markdown
          </MenuItem>
          <MenuItem icon={<Copy size={14} />} onSelect={() => queue.flush().then(() => takeExact(copy))}>
            Copy the exact text, for this machine
          </MenuItem>
          <MenuSeparator />
          <MenuItem danger icon={<Trash2 size={14} />} onSelect={() => setDiscarding(true)}>
            Discard the draft…
          </MenuItem>
        </Menu>
        <Button variant="primary" className="grow" shortcut={`${MOD} ↵`} busy={launch.pending} onClick={launch.start}>
          Launch {label}
        </Button>
      </div>
      {discarding && (
        <DiscardDialog
          handoff={draft}
          onClose={() => setDiscarding(false)}
          onDiscarded={() => navigate({ to: '/handoffs' })}
        />
      )}
    </div>
  );
}
