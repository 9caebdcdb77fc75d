import type { Session } from '@baton/contract';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Copy, Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, sessionPath } from '../api/client.ts';
import { useAgent } from '../api/queries.ts';
import { dropForgotten } from '../api/refresh.ts';
import { IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { Kbd } from '../ui/kbd.tsx';
import { Menu, MenuItem, MenuSeparator } from '../ui/menu.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { copyText, toast } from '../ui/toast.ts';
import { RenameDialog } from './rename-dialog.tsx';

export function SessionMenu({ session, onForgotten }: { session: Session; onForgotten: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const agent = useAgent(session.agent);
  const [dialog, setDialog] = useState<'rename' | 'forget' | null>(null);
  const close = (): void => setDialog(null);

  const copyReference = (): Promise<void> => copyText(`baton:${session.ref}`, `Copied baton:${session.ref}`);
  const forget = useMutation({
    mutationFn: () => api.delete(sessionPath(session.ref)),
    onSuccess: async () => {
      dropForgotten();
      await queryClient.invalidateQueries({ queryKey: ['sessions'] });
      onForgotten();
      toast(`Forgot “${session.title}”`);
    },
  });
  useShortcut('c', copyReference);

  return (
    <>
      <Menu align="end" trigger={<IconButton label="More actions" icon={Ellipsis} size="md" />}>
        <MenuItem icon={<Copy size={14} />} hint={<Kbd>C</Kbd>} onSelect={copyReference}>
          Copy reference
        </MenuItem>
        <MenuItem icon={<Pencil size={14} />} onSelect={() => setDialog('rename')}>
          Rename or generate a title…
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={<Trash2 size={14} />} danger onSelect={() => setDialog('forget')}>
          Forget…
        </MenuItem>
      </Menu>
      {dialog === 'rename' && <RenameDialog session={session} onClose={close} />}
      {dialog === 'forget' && (
        <ConfirmDialog title={`Forget “${session.title}”?`} action="Forget" onConfirm={forget.mutate} onClose={close}>
          {session.gone
            ? `${agent.label} has deleted this session, so Baton’s copy is the only one. It will be gone for good.`
            : `Baton removes its copy and stops listing it, for good. The file that ${agent.label} keeps is not touched.`}
          <p className="mt-2">Its drafts go too, with your edits, and so do its sent briefs, archives and reports.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
