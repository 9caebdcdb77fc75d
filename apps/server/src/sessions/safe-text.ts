import { maskSecrets } from '@baton/brief/secrets';
import { printable } from '@baton/session';

/** Text that belongs to no one session, as it may be shown. Escapes go first, since one inside a secret would hide it. */
export const safeText = (text: string): string => maskSecrets(printable(text));
