import { z } from 'zod';
import { Time } from './common.ts';

const Source = z.object({
  ref: z.string().describe('The session that holds the message: this one, or a subagent of it'),
  n: z.int(),
  at: Time,
});

const LineCounts = z.object({ addedLines: z.int(), removedLines: z.int() });

export const Edit = Source.extend(LineCounts.shape).extend({
  part: z
    .int()
    .nullable()
    .describe("Its place among the message's diffs. Null for a shell command, which records none"),
});
export type Edit = z.infer<typeof Edit>;

export const ChangedFile = LineCounts.extend({
  path: z.string().describe("Relative to the session's folder, if it lies inside"),
  change: z.enum(['added', 'modified', 'deleted']),
  edits: z.array(Edit).describe('Oldest first'),
});
export type ChangedFile = z.infer<typeof ChangedFile>;

export const Commit = Source.extend({
  hash: z.string().nullable().describe('Null when git did not print it'),
  subject: z.string(),
});
export type Commit = z.infer<typeof Commit>;

/** What a session's own record says that it changed. */
export const Changes = z.object({ files: z.array(ChangedFile), commits: z.array(Commit) });
export type Changes = z.infer<typeof Changes>;

export const EditText = z.object({ text: z.string().describe('The diff, or the shell command') });
export type EditText = z.infer<typeof EditText>;
