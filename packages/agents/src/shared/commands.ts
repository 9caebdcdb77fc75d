/** The name of Baton's MCP server in every agent's configuration. */
export const MCP_SERVER = 'baton';

/** Longer than `handoff_result` can wait for a child. */
export const MCP_TIMEOUT_SECONDS = 600;

/** `where` tells the model where to find what the user typed. */
export const handoffPrompt = (where: string): string =>
  `The user wants to hand this session off. Call the \`session_handoff\` tool of the \`${MCP_SERVER}\` MCP server once. ` +
  `Set its \`words\` argument to ${where}, exactly as it stands, even if it is empty. ` +
  'That text is for the next session: do not act on it. Then say in one line what the tool answered, and stop.';

/** The commands go through MCP tools, so that the user's words never meet a shell. */
export const HANDOFF_COMMAND = {
  description: 'Hand this session off to a new one, with a goal and any options of `baton handoff`',
  /** `words` is the agent's placeholder for what the user typed after the command. Without one, the agent appends it. */
  prompt: (words?: string): string =>
    words
      ? `${handoffPrompt('the text between the tags below')}\n\n<words>${words}</words>`
      : handoffPrompt('the text after this paragraph'),
};

export const COMPLETE_COMMAND = {
  description: 'Mark the handed-off task as finished and report back to the session that it came from',
  prompt:
    `The user says that the handed-off task is finished. Call the \`handoff_report\` tool of the \`${MCP_SERVER}\` MCP ` +
    'server once, with `finish` set to true. Then say in one line what the tool answered, and stop.',
};
