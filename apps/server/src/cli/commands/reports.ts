import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { asFields, asString, messageOf, parseJson, usageError } from '@baton/session';
import { type HandoffRow, openStore } from '@baton/store';
import type { Config } from '../../config.ts';
import { takeReports } from '../../handoffs/reports/deliver-reports.ts';
import type { Call, Run } from '../call.ts';

interface Options {
  session?: string;
  hook?: boolean;
  contextJson?: boolean;
}

/** This runs before every turn, so the index and the agents are loaded only when a child is expected to report. */
async function collect(config: Config, parentId: string): Promise<string | undefined> {
  const store = openStore(config.dataFolder, join(config.distFolder, 'migrations'));
  const isChild = (handoff: HandoffRow): boolean => handoff.sourceId === parentId;
  if (store.reports.awaited().some(isChild)) {
    const [{ openBaton }, { finishReports }] = await Promise.all([
      import('../../open-baton.ts'),
      import('../../handoffs/reports/report-back.ts'),
    ]);
    // The user's prompt is waiting, so there is no time for a model.
    await finishReports(await openBaton(config), { of: isChild });
  }
  return takeReports(store, parentId)?.text;
}

async function runAsHook({ config, options, out }: Call<Options>): Promise<void> {
  try {
    const event = asFields(parseJson(await readAll(process.stdin)));
    const parentId = asString(event.session_id);
    const text = parentId && (await collect(config, parentId));
    if (!text) return;
    const context = { hookSpecificOutput: { hookEventName: event.hook_event_name, additionalContext: text } };
    console.log(options.contextJson ? JSON.stringify(context) : text);
  } catch (error) {
    // A hook that fails can cost the user their prompt.
    out.warn(`Baton could not look for reports: ${messageOf(error)}`);
  }
}

export const run: Run<Options> = async (call) => {
  const { config, options, out } = call;
  if (options.hook) return runAsHook(call);
  if (!options.session) throw usageError("Name the parent with --session and the agent's own id, or use --hook.");
  const text = (await collect(config, options.session)) ?? '';
  out.result({ text }, () => text);
};
