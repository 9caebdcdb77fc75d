/** The sections of a brief that a model may write. The rest come from the session itself. */
export const WRITTEN_SECTIONS = [
  'request',
  'constraints',
  'decisions',
  'learnt',
  /** Rules from a ticket or a file, which are not the user's own. */
  'requirements',
  'inferred',
  'done',
  'failed',
  'open',
  /** Lines of the offline draft that are out of date. */
  'retire',
] as const;

export type WrittenSection = (typeof WRITTEN_SECTIONS)[number];

/** One fact from a model. */
export interface WrittenItem {
  section: WrittenSection;
  text: string;
  /** The numbers of the messages that it rests on. */
  sources: number[];
}
