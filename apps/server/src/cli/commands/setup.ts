import { type Agent, type ConfigEdit, findProgram } from '@baton/agents';
import { maskSecrets } from '@baton/brief/secrets';
import { plural, shorten } from '@baton/session';
import { structuredPatch } from 'diff';
import type { Baton } from '../../baton.ts';
import { lastingCommand, writeLauncher } from '../../machine/launcher.ts';
import { hotkeyEdit, offeredHotkeys, type TerminalHotkeys } from '../../setup/hotkeys.ts';
import { applySetup, type FileChange, planSetup, type SetupRequest, type SetupResult } from '../../setup/set-up.ts';
import type { Call, Run } from '../call.ts';
import { connect } from '../connect.ts';
import { table } from '../format.ts';
import type { Output, Style } from '../output.ts';

/** A configuration that is all on one line would otherwise fill the screen. */
const MAX_LINE_CHARS = 400;
/** What matters is what happens to the user's own files, and that must not scroll away. */
const MAX_NEW_FILE_LINES = 20;
const LINE_STYLES: Record<string, Style> = { '+': 'green', '-': 'red' };

interface Options {
  undo?: boolean;
  yes?: boolean;
  hotkeys?: boolean;
}

interface AgentSetup {
  agent: Agent;
  edits: ConfigEdit[];
}

function diffOf({ before = '', after = '' }: FileChange): string[] {
  const lines = structuredPatch('', '', before, after, '', '', { context: 0 }).hunks.flatMap((hunk) => hunk.lines);
  return lines.filter((line) => !line.startsWith('\\')).map((line) => shorten(maskSecrets(line), MAX_LINE_CHARS));
}

function actionOf({ before, after }: FileChange): string {
  if (after === undefined) return 'delete';
  return before === undefined ? 'create' : 'change';
}

function describeChange(out: Output, change: FileChange): string {
  const heading = out.paint(`${actionOf(change)} ${change.file}: ${change.purpose}`, 'bold');
  const all = change.after === undefined ? [] : diffOf(change);
  const isLong = change.before === undefined && all.length > MAX_NEW_FILE_LINES;
  const lines = isLong ? [`(a new file of ${all.length} lines; --json shows them)`] : all;
  return [heading, ...lines.map((line) => out.paint(`  ${line}`, LINE_STYLES[line.charAt(0)]))].join('\n');
}

async function confirmed(message: string, initialValue: boolean): Promise<boolean> {
  const { confirm } = await import('@clack/prompts');
  return (await confirm({ message, initialValue })) === true;
}

/** Hotkeys are added only on request, and always taken out again. */
async function wantedHotkeys({ config, options, out }: Call<Options>): Promise<TerminalHotkeys[]> {
  const offered = offeredHotkeys(config);
  if (options.undo || options.hotkeys || offered.length === 0) return offered;
  const question = `Add hotkeys for handoff, fork, resume and the picker to ${offered.map(({ label }) => label).join(', ')}?`;
  if (out.interactive && !options.yes) return (await confirmed(question, false)) ? offered : [];
  if (!out.json) out.note('For hotkeys in your terminal too, add --hotkeys.');
  return [];
}

function agentSetups({ agents, config, host }: Baton, undo: boolean): AgentSetup[] {
  // An agent may have been uninstalled since it was set up.
  const concerned = agents.filter((agent) => undo || findProgram(agent, host));
  return concerned.flatMap((agent) => (agent.setup ? { agent, edits: agent.setup(lastingCommand(config)) } : []));
}

function summaryRow({ agent, edits }: AgentSetup, { changes, skipped }: SetupResult): string[] {
  const count = (files: { file: string }[]): number =>
    files.filter(({ file }) => edits.some((edit) => edit.file === file)).length;
  if (count(skipped) > 0) return [agent.label, `not complete: ${plural(count(skipped), 'file')} left alone`];
  const state = count(changes) > 0 ? `set up in ${plural(count(changes), 'file')}` : 'already set up';
  return [agent.label, `${state}: commands, tools and hooks`, `type ${agent.hooks?.commandPrefix ?? '/'}handoff`];
}

function outcomeOf({ edits, undo }: SetupRequest, { changes, skipped }: SetupResult, applied: boolean): string {
  if (edits.length === 0) return 'No agent is installed, so there is nothing to set up. See `baton doctor`.';
  if (changes.length === 0) return skipped.length > 0 ? 'Nothing was changed.' : 'There is nothing to change.';
  if (!applied) return 'Nothing was changed. To make these changes without being asked, add --yes.';
  return undo
    ? "Baton's part is removed."
    : 'Done. Restart your agents, and trust Baton’s hooks if one asks. `baton setup --undo` removes it all.';
}

export const run: Run<Options> = async (call) => {
  const { out, options } = call;
  const undo = options.undo === true;
  const hotkeys = await wantedHotkeys(call);
  const setups = agentSetups(await connect(call), undo);
  const edits = [...setups.flatMap((setup) => setup.edits), ...hotkeys.flatMap(hotkeyEdit)];
  const request = { edits, undo, dataFolder: call.config.dataFolder };
  const plan = planSetup(request);
  if (!out.json) for (const change of plan.changes) console.log(`${describeChange(out, change)}\n`);

  const canAsk = out.interactive && plan.changes.length > 0;
  const applied = options.yes === true || (canAsk && (await confirmed('Make these changes?', true)));
  if (applied && !undo) writeLauncher(call.config);
  const result = applied ? applySetup(request) : plan;
  for (const { file, reason } of result.skipped) out.warn(`${file} was left alone: ${reason}.`);

  const changes = result.changes.map((change) => ({
    file: change.file,
    action: actionOf(change),
    purpose: change.purpose,
    diff: diffOf(change).join('\n'),
  }));
  const keys = undo ? [] : hotkeys;
  const summary = applied && !undo ? table(setups.map((setup) => summaryRow(setup, result))) : [];
  out.result({ applied, changes, skipped: result.skipped, hotkeys: keys }, () =>
    [
      ...keys.map(({ label, usage, file, text }) => out.paint(`${label}: ${usage}${file ? '' : `\n${text}`}`)),
      summary.join('\n'),
      outcomeOf(request, result, applied),
    ]
      .filter(Boolean)
      .join('\n\n'),
  );
  return result.skipped.length > 0 ? 1 : 0;
};
