/** In the order of the brief. `group` is the colour of the review's meter. */
export const SECTIONS = {
  header: { heading: 'Header', group: 'rules' },
  request: { heading: 'Request', group: 'rules' },
  constraints: { heading: 'Constraints', group: 'rules' },
  decisions: { heading: 'Decisions', group: 'rules' },
  learnt: { heading: 'Learnt', group: 'state' },
  happened: { heading: 'What happened', group: 'conversation' },
  stopped: { heading: 'Where it stopped', group: 'conversation' },
  done: { heading: 'Done', group: 'state' },
  failed: { heading: 'Failed or unverified', group: 'state' },
  open: { heading: 'Open', group: 'state' },
  files: { heading: 'Files', group: 'files' },
  skills: { heading: 'Skills', group: 'files' },
  earlier: { heading: 'Earlier sessions', group: 'conversation' },
  repository: { heading: 'Repository', group: 'files' },
  more: { heading: 'More detail', group: 'conversation' },
  task: { heading: 'Your task', group: 'rules' },
} as const;

export type Section = keyof typeof SECTIONS;

export const SECTION_ORDER = Object.keys(SECTIONS) as Section[];

/** The others are lists. */
export const PROSE_SECTIONS: Section[] = ['header', 'more', 'task'];

export const isTimeline = (section: Section): boolean => section === 'happened' || section === 'stopped';

export interface Source {
  n: number;
  /** Set when the message belongs to another session: an earlier one, a later one or a subagent's. */
  ref?: string;
}

export const tagOf = ({ n, ref }: Source): string => (ref ? `[${ref}:m${n}]` : `[m${n}]`);
