import { useQuery } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { settingsQuery, useMachine } from '../api/queries.ts';
import { tildePath } from '../ui/format.ts';
import { useDocumentTitle } from '../ui/page-title.tsx';
import { Waiting } from '../ui/states.tsx';
import { AgentsGroup } from './agents-group.tsx';
import { CommandsGroup } from './commands-group.tsx';
import { DefaultsGroup } from './defaults-group.tsx';
import { FoldersGroup } from './folders-group.tsx';
import { HooksGroup } from './hooks-group.tsx';
import { IndexGroup } from './index-group.tsx';
import { ModelGroup } from './model-group.tsx';

export function SettingsScreen(): ReactNode {
  const { version, dataFolder, home, demo } = useMachine();
  const { data: settings, error, refetch } = useQuery(settingsQuery);
  const hash = useLocation({ select: (location) => location.hash });
  const loaded = settings !== undefined;
  useDocumentTitle('Settings');
  // The group that a link names is drawn only once the settings have arrived.
  useEffect(() => {
    if (loaded) document.getElementById(hash)?.scrollIntoView();
  }, [hash, loaded]);

  return (
    <div className="relative h-full overflow-y-auto bg-panel">
      <div className="mx-auto flex max-w-5xl flex-col gap-8 px-8 py-8">
        <div>
          <h1 className="text-2xl font-bold tracking-tight">Settings</h1>
          <p className="mt-1 text-muted wrap-anywhere">
            Baton {version} keeps its data in <code className="text-sm">{tildePath(dataFolder, home)}</code>
          </p>
        </div>
        {settings && (
          <>
            <AgentsGroup settings={settings} />
            <CommandsGroup settings={settings} />
            <DefaultsGroup settings={settings} />
            <HooksGroup settings={settings} />
            <ModelGroup settings={settings} />
            {!demo && <FoldersGroup settings={settings} />}
          </>
        )}
        {!settings && <Waiting error={error} onRetry={refetch} />}
        <IndexGroup />
      </div>
    </div>
  );
}
