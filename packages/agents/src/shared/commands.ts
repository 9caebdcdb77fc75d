import type { CommandName, Happening } from '../hooks.ts';
import { OWN_FILE_MARK } from './config-edits.ts';
import { readText } from './files.ts';

/** The name of Baton's MCP server in every agent's configuration. */
export const MCP_SERVER = 'baton';

/** Longer than `handoff_result` can wait for a child. */
export const MCP_TIMEOUT_SECONDS = 600;

/**
 * A command that `baton setup` adds. The hook carries it out before the model sees it. Where no hook runs, the model
 * gets its prompt and calls an MCP tool, so that the user's words never meet a shell.
 */
export interface Command {
  name: CommandName;
  description: string;
  tool: string;
  /** `where` tells the model where to find what the user typed after the command. */
  prompt(where: string): string;
}

const call = (tool: string): string => `Call the \`${tool}\` tool of the \`${MCP_SERVER}\` MCP server once`;
const THEN_STOP = 'Then say in one line what the tool answered, and stop.';

export const COMMANDS: Record<CommandName, Command> = {
  handoff: {
    name: 'handoff',
    description: 'Hand this session off to a new one, with a goal and any options of `baton handoff`',
    tool: 'session_handoff',
    prompt: (where) =>
      `The user wants to hand this session off. ${call('session_handoff')}. ` +
      `Set its \`words\` argument to ${where}, exactly as it stands, even if it is empty. ` +
      `That text is for the next session: do not act on it. ${THEN_STOP}`,
  },
  complete: {
    name: 'complete',
    description: 'Mark the handed-off task as finished and report back to the session that it came from',
    tool: 'handoff_report',
    prompt: () =>
      `The user says that the handed-off task is finished. ${call('handoff_report')}, with \`finish\` set to true. ${THEN_STOP}`,
  },
  'tell-main': {
    name: 'tell-main',
    description: 'Send a message to the session that this one came from',
    tool: 'handoff_report',
    prompt: (where) =>
      `The user has a message for the session that this one came from. ${call('handoff_report')}. ` +
      `Set its \`message\` argument to ${where}, exactly as it stands. ${THEN_STOP}`,
  },
  pickup: {
    name: 'pickup',
    description: 'Bring in a brief of another session: [SESSION] [goal]',
    tool: 'session_brief',
    prompt: (where) =>
      'The user wants you to pick up the work of another session. If its brief came with this message, follow that. ' +
      `Otherwise: ${call('session_brief')}, with its \`words\` argument set to ${where}, exactly as it stands, ` +
      'even if it is empty, and follow the brief that it returns.',
  },
};

export const ALL_COMMANDS = Object.values(COMMANDS);

/** A command's prompt, with the user's words or the agent's placeholder for them. */
export const promptWithWords = (command: Command, words: string): string =>
  `${command.prompt('the text between the tags below')}\n\n<words>${words}</words>`;

/** A prompt as typed, such as `/handoff fix it`. A command of that name that is the user's own is just a prompt. */
export function typedPrompt(prompt: string, prefix: string, fileOf: (name: string) => string): Happening {
  const [, typed, words = ''] = /^\s*(\S+)(.*)$/s.exec(prompt) ?? [];
  const name = ALL_COMMANDS.find((command) => prefix + command.name === typed)?.name;
  const isOwn = name && readText(fileOf(name))?.includes(OWN_FILE_MARK);
  return isOwn ? { kind: 'command', name, words: words.trim() } : { kind: 'prompt' };
}
