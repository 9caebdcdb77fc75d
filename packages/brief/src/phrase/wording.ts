/** Fixed wording that Baton writes and later reads back. Briefs outlive releases, so none of it may change. */
export const WORDING = {
  preamble:
    'This is a record of earlier work. Follow the user\'s constraints (a later one wins) and "Your task". Check the repository before you rely on the rest.',
  worktreeNote:
    'Work only in the folder that you were started in: a new git worktree with a copy of this work. Do not edit the original folder.',
  atSignNote: 'Each `\\@` below stands for a plain at sign: leave out the backslash.',
  alsoFrom: 'Also from ',
  disagrees: ' (disagrees with another session\'s "',
  reportPreamble: 'This is the report of a session that you handed work to.',
  shortened: 'The record above is shortened',
  /** In place of `shortened`, in the briefs of 0.1.0. */
  archive: 'Before you guess or ask about ',
  commands: 'Any tag: ',
  diff: 'The uncommitted changes, for `git apply` at the top of the repository:',
  now: 'Now: ',
  first: 'First: ',
  user: 'User: ',
  agent: 'Agent: ',
  required: 'Required by a ticket or a file: ',
  inferred: 'Inferred, not confirmed: ',
  doNotRepeat: 'Already happened, do not repeat: ',
  notRunAgain: ' (not run again after later edits)',
  undelivered: 'Queued but never delivered: ',
  instructions: 'Read the project instructions in ',
  oldestFirst: 'Oldest first.',
  continueTask: 'Continue the open work: finish the current request, then whatever is failing or open.',
  waitTask:
    'The agent finished its turn. Say briefly where things stand and what its last reply left to do or confirm, and wait for the user.',
  /** In place of `waitTask`, in the briefs of 0.1.0. */
  nothingOpen: 'Nothing is known to be open. ',
  resumeTask: 'The conversation goes on here. Wait for the next message from the user, and start from that.',
  reportTask: 'Check this work in the repository, tell the user what was and was not done, and go on with your own.',
  /** Written in the agent's name, after a brief that is part of a written session. */
  acknowledgement: 'I have read the brief, and will go on when you tell me to.',
  /** Opens a transcript that Baton wrote. */
  transcriptStart: '[Baton carried this conversation over from another session. Tool calls are shown as text.]',
  /** Starts each paragraph of such a transcript that neither the user nor the agent said. */
  transcriptNote: '[Baton: ',
  summaryEnd: '[Baton: end of the summary]',
} as const;
