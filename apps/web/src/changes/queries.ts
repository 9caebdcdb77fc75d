import type { Changes, Edit, EditText } from '@baton/contract';
import { sessionPath } from '../api/client.ts';
import { type Resource, resource } from '../api/queries.ts';

export const changesQuery = (ref: string): Resource<Changes> =>
  resource(['session', ref, 'changes'], `${sessionPath(ref)}/changes`);

export const editQuery = ({ ref, n, part }: Edit): Resource<EditText> =>
  resource(['session', ref, 'edit', n], `${sessionPath(ref)}/changes/${n}`, { part: part ?? undefined });
