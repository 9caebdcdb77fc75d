import type { Flag } from '../handoffs/request/flags.ts';
import type { Definition } from './definition.ts';

const FILTERS: Flag[] = [
  ['--agent <name>', 'only this agent'],
  ['--project <name>', "only this project; a repository's worktrees count as one"],
  ['--cwd <dir>', 'only sessions started in this folder or below'],
  ['--branch <name>', 'only this git branch'],
  ['--file <path>', 'only sessions that read or changed this file'],
  ['--since <time>', 'a date such as 2026-03-31, or an age such as 3d'],
  ['--until <time>', 'the same'],
  ['--limit <n>', 'how many (default: 20)'],
];

export const SESSION_COMMANDS: Definition[] = [
  {
    usage: 'list',
    summary: 'list sessions, newest first',
    example: 'baton list --agent codex --since 3d',
    options: FILTERS,
    load: () => import('./commands/list.ts'),
  },
  {
    usage: 'show [session]',
    summary: 'print a session',
    example: 'baton show last --at 87',
    options: [
      ['--live', 'what the agent itself would send on resume'],
      ['--at <n>', 'one message, in full'],
      ['--reveal', 'leave secrets unmasked'],
    ],
    load: () => import('./commands/show.ts'),
  },
  {
    usage: 'diff [session]',
    summary: 'print what a session changed, file by file, and its commits',
    example: 'baton diff last --file worker.ts',
    options: [
      ['--stat', 'only list the files and commits'],
      ['--file <path>', 'only the files whose path holds this'],
      ['--reveal', 'leave secrets unmasked'],
    ],
    load: () => import('./commands/diff.ts'),
  },
  {
    usage: 'search <query...>',
    summary: 'search every session',
    example: 'baton search retry backoff --project relay',
    options: FILTERS,
    load: () => import('./commands/search.ts'),
  },
  {
    usage: 'ask [session] [question...]',
    summary: 'answer a question from sessions, citing their messages',
    example: 'baton ask --all "Why did we drop Redis?" --project relay',
    options: [
      ['--all', 'ask every session that matches the filters'],
      ['--chain', 'also ask the sessions before and after it'],
      ['--passages', 'print the best passages, and use no model'],
      ...FILTERS.filter(([flags]) => !flags.startsWith('--limit')),
    ],
    load: () => import('./commands/ask.ts'),
  },
  {
    usage: 'pick [query...]',
    summary: 'choose a session, and print a reference to paste into a prompt',
    example: 'baton show "$(baton pick)"',
    options: [...FILTERS, ['--pane <id>', 'for hotkeys: type the reference into this pane of the terminal']],
    load: () => import('./commands/pick.ts'),
  },
  {
    usage: 'go [session]',
    summary: 'go to the pane that a session runs in',
    example: 'baton go last',
    load: () => import('./commands/go.ts'),
  },
  {
    usage: 'forget <session>',
    summary: "remove Baton's copy of a session and stop indexing it",
    example: 'baton forget w4x8tn',
    load: () => import('./commands/forget.ts'),
  },
  {
    usage: 'index',
    summary: 'index every session, and report what was skipped',
    example: 'baton index --status',
    options: [
      ['--rebuild', 'read everything again; message numbers and deleted sessions stay'],
      ['--status', 'report without indexing'],
    ],
    load: () => import('./commands/index.ts'),
  },
];
