import type { Draft } from '@baton/contract';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { SaveQueue } from './saving/save-queue.ts';

interface SecretsDialogProps {
  secrets: Draft['secrets'];
  queue: SaveQueue;
  onClose: () => void;
}

export function SecretsDialog({ secrets, queue, onClose }: SecretsDialogProps): ReactNode {
  return (
    <Dialog title="Secrets in this draft" onClose={onClose}>
      <p className="mb-3 text-soft">
        {secrets.length > 0
          ? 'Restore one only if the next agent needs it: it is then sent to its model as it is.'
          : 'There is none to restore. The mask was already in the text that the session holds.'}
      </p>
      <ul>
        {secrets.map(({ id, label, preview, masked }) => (
          <li key={id} className="flex items-center gap-3 border-t py-2">
            <div className="min-w-0 grow">
              <p className="font-medium">
                Secret {id}: {label}
              </p>
              <code className="block truncate text-sm text-muted">{preview}</code>
            </div>
            {!masked && <Badge tone="bad">Will be sent</Badge>}
            <Button size="sm" onClick={() => queue.edit({ kind: 'secret', secretId: id, masked: !masked })}>
              {masked ? 'Restore' : 'Mask'}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
