/** In the order of the brief. `group` is the colour of the review's meter. */
export const SECTIONS = {
  header: { heading: 'Header', group: 'rules' },
  request: { heading: 'Request', group: 'rules' },
  constraints: { heading: 'Constraints', group: 'rules' },
  decisions: { heading: 'Decisions', group: 'rules' },
  done: { heading: 'Done', group: 'state' },
  failed: { heading: 'Failed or unverified', group: 'state' },
  open: { heading: 'Open', group: 'state' },
  files: { heading: 'Files', group: 'files' },
  skills: { heading: 'Skills', group: 'files' },
  said: { heading: 'What the user said', group: 'conversation' },
  exchange: { heading: 'Last exchange', group: 'conversation' },
  earlier: { heading: 'Earlier sessions', group: 'conversation' },
  more: { heading: 'More detail', group: 'conversation' },
  task: { heading: 'Your task', group: 'rules' },
} as const;

export type Section = keyof typeof SECTIONS;

export const SECTION_ORDER = Object.keys(SECTIONS) as Section[];

/** The others are lists. */
export const PROSE_SECTIONS: Section[] = ['header', 'more', 'task'];

/**
 * The order in which a budget is spent. An item's worth is one of these, plus less than ten for its rank among its
 * like. Below `changedFile`, relevance to the goal adds to it.
 */
export const WORTH = {
  frame: 130,
  pinned: 120,
  skill: 110,
  constraint: 100,
  request: 90,
  failure: 80,
  open: 70,
  changedFile: 60,
  /** What may be a rule, though it was not recognised as one, and what tells where the work stands. */
  high: 40,
  middle: 25,
  low: 10,
  /** Goes to the archive, unless the goal or the user asks for it. */
  archive: -10,
} as const;

export interface Source {
  n: number;
  /** Set when the message belongs to an earlier session or to a subagent. */
  ref?: string;
}

/** One fact. Its text has slots for secrets, and is made safe when it is rendered. */
export interface Item {
  /** The same for the same fact in any later pass, so that the user's overrides keep their hold. */
  id: string;
  section: Section;
  text: string;
  /** Used before the item is dropped. */
  short?: string;
  sources: Source[];
  worth: number;
  /** The worth of growing from the short form to the whole, where that is not the default. */
  wholeWorth?: number;
  /** Neighbours with the same label share one line, as files do. */
  label?: string;
  /** It has no bullet, although its neighbours do. */
  isProse?: true;
  /** What to call it in the archive's index. */
  topic?: string;
  /** A rule that keeps coming back, as it would read in an instructions file. */
  standing?: string;
  /** A model's items do not displace it. */
  essential?: true;
}

export const tagOf = ({ n, ref }: Source): string => (ref ? `[${ref}:m${n}]` : `[m${n}]`);

/** From 1 for the last of a list, falling by half every `halfLife` places before it. */
export const recency = (index: number, count: number, halfLife: number): number =>
  0.5 ** ((count - 1 - index) / halfLife);

/** Leaves out a short form that would save nothing. */
export const forms = (text: string, short: string): Pick<Item, 'text' | 'short'> =>
  short.length < text.length * 0.8 ? { text, short } : { text };

export function uniqueItems(items: Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter(({ id }) => !seen.has(id) && seen.add(id));
}
