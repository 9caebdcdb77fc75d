import {
  Address,
  AgentVersions,
  type IndexProgress,
  IndexStatus,
  Limits,
  Machine,
  Ok,
  Settings,
} from '@baton/contract';
import { hasSessionsIn, indexStatus } from '@baton/store';
import { acknowledgeDamage } from '@baton/store/damage';
import type { Baton } from '../baton.ts';
import { changeSettings, readSettings } from '../machine/settings.ts';
import { agentLimits, availableAgents } from '../sessions/agent-limits.ts';
import { damageNotices, storageWarnings } from '../sessions/storage-warnings.ts';
import { agentVersions, describeMachine } from '../setup/machine.ts';
import { type Api, OK } from './api.ts';

/** What the routes ask of the running server. */
export interface SystemControls {
  progress(): IndexProgress;
  problems(): string[];
  rebuild(): void;
  cancelRebuild(): void;
  setExtraFolders(folders: string[]): void;
  startDemo(): Promise<Address>;
}

export function systemRoutes(api: Api, baton: Baton, controls: SystemControls): void {
  api.get('/machine', { schema: { summary: 'The agents and terminals at hand', response: { 200: Machine } } }, () =>
    describeMachine(baton),
  );

  api.get(
    '/agents/versions',
    { schema: { summary: 'The version of each agent', response: { 200: AgentVersions } } },
    () => agentVersions(baton),
  );

  api.get('/limits', { schema: { summary: "The agents' usage limits", response: { 200: Limits } } }, () => ({
    limits: agentLimits(baton),
    available: availableAgents(baton).map(({ name }) => name),
  }));

  api.get(
    '/index',
    { schema: { summary: 'What is indexed and what was skipped', response: { 200: IndexStatus } } },
    () => ({
      ...indexStatus(baton.index),
      emptyFolders: readSettings(baton.store).extraFolders.filter((folder) => !hasSessionsIn(baton.index, folder)),
      progress: controls.progress(),
      damage: damageNotices(baton),
      warnings: [...storageWarnings(baton), ...controls.problems()],
    }),
  );

  api.delete('/index/damage', { schema: { summary: 'Dismiss the notices of damage', response: { 200: Ok } } }, () => {
    acknowledgeDamage(baton.config.dataFolder);
    return OK;
  });

  api.post('/index/rebuild', { schema: { summary: 'Read every session again', response: { 200: Ok } } }, () => {
    controls.rebuild();
    return OK;
  });

  api.delete('/index/rebuild', { schema: { summary: 'Stop a rebuild', response: { 200: Ok } } }, () => {
    controls.cancelRebuild();
    return OK;
  });

  api.get('/settings', { schema: { summary: 'The settings', response: { 200: Settings } } }, () =>
    readSettings(baton.store),
  );

  api.patch(
    '/settings',
    { schema: { summary: 'Change settings', body: Settings.partial(), response: { 200: Settings } } },
    ({ body }) => {
      const settings = changeSettings(baton, body);
      if (body.extraFolders) controls.setExtraFolders(settings.extraFolders);
      return settings;
    },
  );

  api.post(
    '/demo',
    { schema: { summary: 'Start a second dashboard with made-up sessions', response: { 200: Address } } },
    () => controls.startDemo(),
  );
}
