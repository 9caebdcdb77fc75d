import { head, type MessageBody, type Reader } from '@baton/session';

const EXAMINED_CHARS = 200;

/** As typed in each agent, or as one that stores only the expansion has it. */
const OWN_COMMAND = /^[/$](?:skill:)?(?:handoff|complete)(?:\s|$)|Call the `(?:session_handoff|handoff_report)` tool/;
const OWN_SHELL_CALL = /^(?:\S*\/)?baton (?:handoff|complete)\b/;
/** Each agent puts the server's name before a tool's in its own way. */
const OWN_TOOL = /(?:^|[_./-])(?:session_handoff|handoff_report)$/;

function isOwnCommand(body: MessageBody): boolean {
  if (body.kind === 'user') return body.replyTo === undefined && OWN_COMMAND.test(head(body.text, EXAMINED_CHARS));
  if (body.kind !== 'tool') return false;
  const { action, name } = body;
  if (action.type === 'run') return OWN_SHELL_CALL.test(action.command);
  if (action.type === 'skill') return OWN_COMMAND.test(`/${action.name}`);
  return action.type === 'other' && OWN_TOOL.test(name);
}

/** Flags the commands that `baton setup` adds, so that nothing outside this package needs to know their wording. */
export const flaggingOwnCommands = (reader: Reader): Reader => ({
  ...reader,
  *parse(source, cursor) {
    for (const event of reader.parse(source, cursor)) {
      if (event.kind === 'message' && isOwnCommand(event.body)) event.body.baton = 'command';
      yield event;
    }
  },
});
