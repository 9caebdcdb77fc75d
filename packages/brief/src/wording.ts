/** Fixed wording that Baton writes and later reads back. Briefs outlive releases, so none of it may change. */
export const WORDING = {
  preamble:
    'This is a record of earlier work. Follow the user\'s constraints (a later one wins) and "Your task". Check the repository before you rely on the rest.',
  atSignNote: 'Each `\\@` below stands for a plain at sign: leave out the backslash.',
  reportPreamble: 'This is the report of a session that you handed work to.',
  archive: 'Before you guess or ask about ',
  commands: 'Any tag: ',
  now: 'Now: ',
  laterReplies: ' (The user\'s later replies are under "Decisions".)',
  leadUp: 'Leading up to it: ',
  first: 'First: ',
  doNotRepeat: 'Already happened, do not repeat: ',
  undelivered: 'Queued but never delivered: ',
  question: 'The agent asked, and the user has not answered: ',
  changed: 'Changed',
  read: 'Read',
  named: 'Mentioned',
  changedEarlier: 'Changed in earlier sessions',
  instructions: 'Read the project instructions in ',
  saidNote: 'Oldest first. The requests among these are past; a rule among them still holds.',
  continueTask: 'Continue the open work: finish the current request, then whatever is failing or open.',
  waitTask: 'Nothing is known to be open. Read this brief, say in a line where things stand, and wait for the user.',
  reportTask: 'Check this work in the repository, tell the user what was and was not done, and go on with your own.',
  /** Opens a transcript that Baton wrote. */
  transcriptStart: '[Baton carried this conversation over from another session. Tool calls are shown as text.]',
  /** Starts each paragraph of such a transcript that neither the user nor the agent said. */
  transcriptNote: '[Baton: ',
  summaryEnd: '[Baton: end of the summary]',
} as const;
