/** Fixed wording that Baton writes and later reads back. Briefs outlive releases, so none of it may change. */
export const WORDING = {
  now: 'Now: ',
  first: 'First: ',
  doNotRepeat: 'Already happened, do not repeat: ',
  undelivered: 'Queued but never delivered: ',
  changed: 'Changed',
  read: 'Read',
  named: 'Mentioned',
  changedEarlier: 'Changed in earlier sessions',
  instructions: 'Read the project instructions in ',
  continueTask: 'Continue the open work: start with "Request", then see "Failed or unverified" and "Open".',
  waitTask: 'Nothing is known to be open. Read this brief, say in a line where things stand, and wait for the user.',
  reportTask: 'Check this work in the repository, tell the user what was and was not done, and go on with your own.',
  /** Opens a transcript that Baton wrote. */
  transcriptStart: '[Baton carried this conversation over from another session. Tool calls are shown as text.]',
  /** Starts each paragraph of such a transcript that neither the user nor the agent said. */
  transcriptNote: '[Baton: ',
} as const;
