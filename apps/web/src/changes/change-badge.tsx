import type { ChangedFile } from '@baton/contract';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';

export function ChangeBadge({ change }: Pick<ChangedFile, 'change'>): ReactNode {
  if (change === 'modified') return null;
  return change === 'added' ? <Badge tone="ok">new</Badge> : <Badge tone="bad">deleted</Badge>;
}
