/** The sections of a brief that a model may write. The rest come from the session itself. */
export const WRITTEN_SECTIONS = [
  'request',
  'constraints',
  'decisions',
  'done',
  'failed',
  'open',
  'files',
  'skills',
] as const;

export type WrittenSection = (typeof WRITTEN_SECTIONS)[number];

/** One fact from a model. Under `files` and `skills`, its text is the bare path or name. */
export interface WrittenItem {
  section: WrittenSection;
  text: string;
  /** The numbers of the messages that it rests on. */
  sources: number[];
}
