import { ALL_COMMANDS } from '../shared/commands.ts';

/**
 * Baton's slash commands. They have no `$ARGUMENTS`, in whose place OpenCode would garble `$$` and `$&`; without it,
 * OpenCode appends the user's words as they are.
 */
export const SLASH_COMMANDS = ALL_COMMANDS.map((command) => ({
  ...command,
  prompt: command.prompt('the text after this paragraph'),
}));

/** OpenCode stores a command as the prompt that it expands to. This gives back what the user typed. */
export function typedCommand(text: string): string | undefined {
  const command = SLASH_COMMANDS.find(({ prompt }) => text.startsWith(prompt));
  return command && `/${command.name} ${text.slice(command.prompt.length).trim()}`.trimEnd();
}
