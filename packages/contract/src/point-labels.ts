/** What the page, the command line and Ask call each point of where a session stopped. */
export const POINT_LABELS = {
  request: 'Asked',
  answered: 'Last asked',
  reply: 'Agent',
  failing: 'Failing',
  open: 'Open',
} as const;
