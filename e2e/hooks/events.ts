import { addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';

/** Runs the hook as Claude Code would. */
export async function hookOf(world, session, event, fields = {}) {
  const payload = { session_id: session.id, transcript_path: session.file, cwd: world.cwd, hook_event_name: event };
  const run = await world.baton(['hook', 'claude'], { input: JSON.stringify({ ...payload, ...fields }) });
  const reply = JSON.parse(run.stdout || '{}');
  return { ...run, reply, context: reply.hookSpecificOutput?.additionalContext ?? '' };
}

/** A child whose brief was pasted into it. */
export async function withPastedChild(options) {
  const world = await scratchWorld(options);
  const parent = addSession(world, 'claude');
  const { id, brief } = await world.json(['handoff', parent.id, '--goal', 'Fix the cap', '--print']);
  const child = addSession(world, 'claude', {
    beats: [
      { user: brief },
      { edit: 'src/cap.ts', before: '9', after: '8' },
      { assistant: 'The cap is 8 now.' },
      { queued: 'also log the attempt number' },
    ],
  });
  return { world, parent, child, id };
}
