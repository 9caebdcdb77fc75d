import type { Argv } from '@baton/agents';
import type { Baton } from '../../baton.ts';

/** What every terminal runs. It holds no text of the user's, so nothing needs quoting and nothing is too long. */
export const launchCommand = ({ config }: Pick<Baton, 'config'>, id: string): Argv => [
  ...config.self,
  'launch',
  id,
  '--home',
  config.dataFolder,
];
