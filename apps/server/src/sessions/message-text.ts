import { lastHandoffId, type Message, plural } from '@baton/session';

/** Who speaks, and what came of a call. */
export function speakerOf(message: Message): string {
  switch (message.kind) {
    case 'user':
      return lastHandoffId(message.text) ? "a brief from an earlier session, not the user's words" : 'user';
    case 'assistant':
      return message.aborted ? 'agent (interrupted)' : 'agent';
    case 'tool': {
      const exit = message.result?.exitCode ? `, exit ${message.result.exitCode}` : '';
      return `tool ${message.name} (${message.result?.outcome ?? 'no result'}${exit})`;
    }
    case 'summary':
      return "the agent's summary";
    case 'notice':
      return `notice (${message.reason})`;
  }
}

export function contentOf(message: Message): string {
  if (message.kind === 'user' && message.replyTo) return `${message.text}\n(In answer to: ${message.replyTo})`;
  if (message.kind === 'user' && message.images) return `${message.text}\n[${plural(message.images, 'image')}]`.trim();
  if (message.kind !== 'tool') return message.text;
  const { text, action, result } = message;
  if (action.type === 'plan') return action.plan;
  if (action.type === 'todos')
    return action.todos.map((todo) => `- ${todo.status}: ${todo.text || todo.id}`).join('\n');
  return action.type === 'edit' && result?.outcome === 'ok' ? text : `${text}\n${result?.output ?? ''}`.trim();
}
