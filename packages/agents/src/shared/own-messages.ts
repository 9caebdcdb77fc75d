import { head, lastHandoffId, type MessageBody, type Reader } from '@baton/session';
import { COMMANDS, promptWithWords } from './commands.ts';
import { notice } from './notices.ts';
import { briefBehind, isPointer } from './prompt-file.ts';

const EXAMINED_CHARS = 200;

/** Sets an agent to work on the brief that its session ends with. Stored sessions hold it, so it must not change. */
export const START_PROMPT = 'Go on now: start on "Your task" in the brief above.';

/** Opens the news of later sessions, which a resume sends as a prompt. It must not change either. */
export const UPDATE_OPENING = '[Baton: this work went on in other sessions.';

/** As typed in each agent, or as one that stores only the expansion has it. */
const OWN_COMMAND =
  /^[/$](?:skill:)?(?:handoff|complete|tell-main)(?:\s|$)|Call the `(?:session_handoff|handoff_report)` tool/;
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

const isOwnPrompt = (text: string): boolean =>
  text === START_PROMPT || text.startsWith(UPDATE_OPENING) || (isPointer(text) && !lastHandoffId(text));

const [PICKUP_EXPANSION = ''] = promptWithWords(COMMANDS.pickup, '').split('</words>');

/** Unlike the other commands, `/pickup` begins real work, so it stays a request: as typed, without Baton's prompt. */
const typedPickup = (expansion: string): string =>
  `/pickup ${expansion.slice(PICKUP_EXPANSION.length).split('</words>')[0]}`.trim();

function flagged(body: MessageBody): MessageBody {
  if (body.kind === 'user' && body.text.startsWith(PICKUP_EXPANSION)) return { ...body, text: typedPickup(body.text) };
  if (body.kind === 'user' && isOwnPrompt(body.text))
    return { ...notice('info', body.text, body.at), baton: 'injected' };
  // Or the next brief would take the pointer for the request, and inherit nothing.
  const brief = body.kind === 'user' && briefBehind(body.text);
  if (brief) return { ...body, text: brief };
  return isOwnCommand(body) ? { ...body, baton: 'command' } : body;
}

/** Flags what Baton adds to sessions, so that nothing outside this package needs to know their wording. */
export const flaggingOwnCommands = (reader: Reader): Reader => ({
  ...reader,
  *parse(source, cursor) {
    for (const event of reader.parse(source, cursor)) {
      if (event.kind === 'message') event.body = flagged(event.body);
      yield event;
    }
  },
});
