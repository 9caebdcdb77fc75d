import { type Flag, HANDOFF_FLAGS, TARGET_FLAGS } from '../handoffs/request/flags.ts';
import type { Definition } from './definition.ts';
import { SESSION_COMMANDS } from './session-definitions.ts';

const PANE: Flag = ['--pane <id>', 'for hotkeys: act on this pane of the terminal, and on the session in it'];

export const COMMANDS: Definition[] = [
  {
    usage: 'serve',
    summary: 'start the dashboard and open it',
    example: 'baton serve --demo',
    options: [
      ['--port <n>', 'the port; 0 picks a free one'],
      ['--no-open', 'do not open a browser'],
      ['--demo', 'show made-up sessions, kept apart from yours'],
    ],
    load: () => import('./commands/serve.ts'),
  },
  {
    usage: 'status',
    summary: 'say what is open in this project, chain by chain',
    example: 'baton status --all --since 1w',
    options: [
      ['--all', 'every project, the most recent first'],
      ['--project <name>', 'another project'],
      ['--since <time>', 'a date such as 2026-03-31, or an age such as 3d'],
      ['--finished', 'also the chains that are marked as finished'],
      ['--limit <n>', 'how many (default: 10)'],
    ],
    load: () => import('./commands/status.ts'),
  },
  {
    usage: 'finish [session]',
    summary: "mark a session's chain as finished, so that status leaves it out",
    example: 'baton finish last',
    options: [['--undo', 'mark it as open again']],
    load: () => import('./commands/finish.ts'),
  },
  ...SESSION_COMMANDS,
  {
    usage: 'title <session> [text...]',
    summary: "print, set or generate a session's title",
    example: 'baton title last "Retry failed webhooks"',
    options: [
      ['--auto', 'have the model write one'],
      ['--clear', 'go back to the automatic title'],
    ],
    load: () => import('./commands/title.ts'),
  },
  {
    usage: 'handoff [session] [others...]',
    summary: 'draft a brief, review it and launch the next agent',
    example: 'baton handoff last --to codex --goal "Fix the flaky test" --budget 4k -- --search',
    options: [
      ...HANDOFF_FLAGS,
      ['--portable', 'print a brief that works away from this machine, with the uncommitted diff'],
      PANE,
      ['--words <text>', 'a goal with options before or after it, as typed after /handoff'],
      ['--from-agent', "for an agent's own /handoff: the JSON has a command only if the caller is to run it"],
    ],
    passesArgs: true,
    load: () => import('./commands/handoff.ts'),
  },
  {
    usage: 'resume [session]',
    summary: 'continue a session, in its own agent or in another',
    example: 'baton resume last --to pi',
    options: [['--fork', 'continue in a copy'], ...TARGET_FLAGS, PANE],
    passesArgs: true,
    load: () => import('./commands/resume.ts'),
  },
  {
    usage: 'back [session]',
    summary: 'resume the session that this one came from, and tell it what has happened since',
    example: 'baton back last',
    options: [...TARGET_FLAGS, PANE],
    passesArgs: true,
    load: () => import('./commands/back.ts'),
  },
  {
    usage: 'launch <id>',
    summary: 'run a prepared handoff here, once',
    example: 'baton launch h_7k2m9q4d',
    options: [
      ['--home <dir>', "Baton's data folder"],
      ['--review-only', 'review here, then launch in the terminal that it names'],
    ],
    load: () => import('./commands/launch.ts'),
  },
  {
    usage: 'complete [id]',
    summary: 'mark a child as finished, so that it reports back; by default the calling one',
    example: 'baton complete h_7k2m9q4d',
    load: () => import('./commands/complete.ts'),
  },
  {
    usage: 'reports',
    summary: "print what a session's children have sent, once",
    example: 'baton reports --session 5f0c2a1e-7d3b-4c8a-9e21-6b4d8f0a3c57',
    options: [
      ['--session <id>', "the parent, by its agent's own id"],
      ['--hook', "read that from an agent's hook event on stdin, and never fail"],
      ['--context-json', "with --hook: print the text as a hook's additional context"],
    ],
    hidden: true,
    load: () => import('./commands/reports.ts'),
  },
  {
    usage: 'handoffs [id]',
    summary: 'list handoffs, or print one with its report',
    example: 'baton handoffs h_7k2m9q4d',
    load: () => import('./commands/handoffs.ts'),
  },
  {
    usage: 'discard <id>',
    summary: 'discard a draft, or take a finished handoff off the list',
    example: 'baton discard h_7k2m9q4d',
    load: () => import('./commands/discard.ts'),
  },
  {
    usage: 'check <file>',
    summary: 'fail if a brief is over its budget or the cap',
    example: 'baton check brief.md --budget 4k',
    options: [['--budget <tokens>', 'the budget (default: the cap of 25,000)']],
    load: () => import('./commands/check.ts'),
  },
  {
    usage: 'setup',
    summary: "add Baton's tools, commands and hooks to each installed agent",
    example: 'baton setup --hotkeys',
    options: [
      ['--undo', 'take them out again'],
      ['--yes', 'make the changes without asking'],
      ['--hotkeys', 'also add keys for handoff, fork, resume and the picker to tmux, kitty, WezTerm and iTerm2'],
    ],
    load: () => import('./commands/setup.ts'),
  },
  {
    usage: 'mcp',
    summary: "serve Baton's tools to an agent, over stdio",
    example: 'claude mcp add baton -- baton mcp',
    load: () => import('./commands/mcp.ts'),
  },
  {
    usage: 'identify',
    summary: 'remember this pane as the one that the dashboard splits',
    example: 'baton identify',
    load: () => import('./commands/identify.ts'),
  },
  {
    usage: 'doctor',
    summary: 'say what was found and what is wrong',
    example: 'baton doctor',
    options: [
      ['--all', 'also list the agents that are not installed and have no sessions'],
      ['--dismiss', 'stop saying what a damaged database has cost'],
    ],
    load: () => import('./commands/doctor.ts'),
  },
];
