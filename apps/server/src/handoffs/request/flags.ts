export type Flag = [syntax: string, description: string];

export const TARGET_FLAGS: Flag[] = [
  ['--to <agent>', 'the agent to continue in, or next for the first other one that is not at its limit'],
  ['--model <id>', "the target's model; inherited when the agent is the same"],
  ['--effort <level>', "the target's effort; inherited likewise"],
  ['--budget <tokens>', 'the most to send, such as 4000 or 10k'],
  ['--max-context-tokens <tokens>', 'the same as --budget'],
  ['--max-tool-output <tokens>', 'the most for each tool result in a transcript (default: 500)'],
  ['--cwd <dir>', "the target's folder; a relative path starts from the source's"],
  ['--worktree', 'run in a new git worktree and branch'],
  [
    '--terminal <name>',
    'here (default), dashboard, tmux, zellij, kitty, wezterm, ghostty, iterm, terminal, wt, gnome-terminal or xterm',
  ],
  ['--split <side>', 'open a pane left, right, up or down'],
  ['--tab', 'open a tab'],
  ['--window', 'open a window'],
  ['--replace', "take the calling pane's place"],
  ['--background', 'leave the focus where it is'],
];

/** Those of `baton handoff` that can also be typed after /handoff. */
export const HANDOFF_FLAGS: Flag[] = [
  ['--goal <text>', 'what the next session should do'],
  ['--mode <mode>', 'brief (default), or transcript to send the conversation too'],
  ['--writer <writer>', 'auto, rules (offline), model, or self for the source agent (default: as in Settings)'],
  ['--at <n>', 'hand off as of this message'],
  ...TARGET_FLAGS,
  ['--report-back', 'report to the source session when the new one ends'],
  ['--print', 'save the draft and print it; launch nothing'],
  ['--review', 'open the draft in the dashboard'],
  ['--yes', 'skip the review'],
];
