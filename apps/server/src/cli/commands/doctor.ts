import { describeLimit } from '@baton/contract/limit-wording';
import { plural } from '@baton/session';
import { acknowledgeDamage, requestCheck } from '@baton/store/damage';
import { type Diagnosis, diagnose } from '../../setup/diagnose.ts';
import type { Run } from '../call.ts';
import { connect } from '../connect.ts';
import type { Output } from '../output.ts';

function agentLines(out: Output, agent: Diagnosis['agents'][number]): string {
  if (agent.isOwnCommand)
    return `${out.paint(agent.label, 'bold')} is your command for ${out.paint(agent.path ?? 'nothing')}`;
  const program = agent.path
    ? `${agent.version ?? 'unknown version'} at ${agent.path}`
    : `is not installed: ${agent.installCommand}`;
  const sessions = `${plural(agent.sessions, 'session')} in ${agent.folders.join(', ')}`;
  const limit = agent.limit ? `\n  ${out.paint(describeLimit(agent.label, agent.limit), 'yellow')}` : '';
  const note = !agent.path && agent.installNote ? `\n  ${agent.installNote}` : '';
  return `${out.paint(agent.label, 'bold')} ${out.paint(program)}${note}\n  ${out.paint(sessions, 'dim')}${limit}`;
}

function agentList(out: Output, agents: Diagnosis['agents'], showsAll: boolean): string[] {
  const used = agents.filter(({ path, sessions }) => path || sessions > 0);
  const shown = showsAll || used.length === 0 ? agents : used;
  const folded = agents.flatMap((agent) => (shown.includes(agent) ? [] : agent.label)).join(', ');
  const rest = `Not installed, and no sessions: ${folded}. --all says how to install them and where Baton looks.`;
  return [...shown.map((agent) => agentLines(out, agent)), ...(folded ? [out.paint(rest, 'dim')] : [])];
}

export const run: Run<{ all?: boolean; dismiss?: boolean }> = async (call) => {
  const { out, config, options } = call;
  if (options.dismiss) acknowledgeDamage(config.dataFolder);
  requestCheck(config.dataFolder);
  const found = await diagnose(await connect(call));
  out.result(found, () =>
    [
      `Baton ${found.version} on Node ${found.node}`,
      `Data: ${out.paint(found.dataFolder)}`,
      `Dashboard: ${found.dashboard ?? 'not running'}`,
      `Model: ${out.paint(found.model.model ?? 'none')}`,
      `Terminals: ${found.terminals.map(({ name }) => name).join(', ')}`,
      '',
      ...agentList(out, found.agents, call.options.all === true),
      '',
      ...found.mended.map((file) => out.paint(`Mended ${file}: it named a Node or a Baton that has gone.`)),
      ...(found.problems.length > 0
        ? found.problems.map((problem) => out.paint(problem, 'yellow'))
        : [out.paint('Nothing is wrong.', 'green')]),
    ].join('\n'),
  );
};
