import { randomUUID } from 'node:crypto';
import { BatonError } from '@baton/session';
import type { AgentCommand, CommandRequest, Host, Install } from '../agent.ts';
import { hasFlag, lacksFlag } from '../install.ts';
import { promptByAttachment } from './attached-prompt.ts';
import { trustForRun } from './trust.ts';

export const INSTALL_COMMAND = 'npm install -g @google/gemini-cli';

export function requireFlag(install: Install, flag: string, purpose: string): void {
  if (!lacksFlag(install, flag)) return;
  throw new BatonError(
    'agent_too_old',
    `This Gemini CLI cannot ${purpose}: it has no ${flag}.`,
    `Update it with: ${INSTALL_COMMAND}`,
  );
}

/**
 * A resume never takes a prompt. Gemini CLI would send it before the history has loaded and save it in a second file,
 * which its next start deletes along with the original.
 */
function open({ opening, readableFolder, runFolder }: CommandRequest, install: Install): AgentCommand {
  switch (opening.kind) {
    case 'new': {
      const prompt = [`--prompt-interactive=${promptByAttachment(opening.prompt, readableFolder ?? runFolder)}`];
      if (!hasFlag(install, '--session-id')) return { args: prompt };
      const sessionId = randomUUID();
      return { args: ['--session-id', sessionId, ...prompt], sessionId };
    }
    case 'resume':
      requireFlag(install, '--resume', 'resume a session');
      return { args: ['--resume', opening.session.id], sessionId: opening.session.id };
    case 'fork':
      requireFlag(install, '--session-file', 'fork a session');
      return { args: ['--session-file', opening.session.file] };
  }
}

/** There is no way to add an MCP server for one run, so only `baton setup` gives Gemini CLI the tools. */
export function command(host: Host, request: CommandRequest, install: Install): AgentCommand {
  const { model, effort, readableFolder, extraArgs } = request;
  const opened = open(request, install);
  // The flag's value is a list that it splits at commas.
  const canInclude = hasFlag(install, '--include-directories') && !readableFolder?.includes(',');
  const included = canInclude ? readableFolder : undefined;
  return {
    ...opened,
    args: [
      ...(model ? [`--model=${model}`] : []),
      ...(included ? [`--include-directories=${included}`] : []),
      ...opened.args,
      ...extraArgs,
    ],
    env: included ? trustForRun(included, request, host) : undefined,
    warnings: [
      ...(effort ? ['Gemini CLI has no flag for effort, so its own setting applies.'] : []),
      ...(readableFolder && !included ? [`Gemini CLI could not be given access to ${readableFolder}.`] : []),
    ],
  };
}
