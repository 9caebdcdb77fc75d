import { homedir } from 'node:os';
import type { Host } from '@baton/agents';
import { openSqlite } from '@baton/store';
import type { Config } from './config.ts';

export const hostOf = (config: Config): Host => ({
  env: config.env,
  home: homedir(),
  openDatabase: (file) => openSqlite(file, { readonly: true }),
});
