import { join } from 'node:path';
import { createAgents, type Host } from '@baton/agents';
import { openSqlite } from '@baton/store';
import type { Config } from './config.ts';

/** In the demo an agent has the demo's home for its own, with no variable that leads to the user's folders. */
function confined(host: Host): Host {
  const { home } = host;
  const moving = createAgents(host).flatMap((agent) => agent.folderVariables);
  const others = Object.entries(host.env).filter(([name]) => !moving.includes(name));
  const onWindows = { USERPROFILE: home, APPDATA: join(home, 'AppData'), LOCALAPPDATA: join(home, 'AppData') };
  return {
    ...host,
    env: { ...Object.fromEntries(others), HOME: home, ...(process.platform === 'win32' && onWindows) },
  };
}

export function hostOf({ env, home, demo }: Config): Host {
  const host: Host = { env, home, openDatabase: (file) => openSqlite(file, { readonly: true }) };
  return demo ? confined(host) : host;
}
