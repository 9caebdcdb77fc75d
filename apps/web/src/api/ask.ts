import type { Answer, AskEvent, Question } from '@baton/contract';
import { ApiError, offlineError, send } from './client.ts';

/** Reports each piece of text as it arrives, and resolves to the checked answer. */
export async function streamAnswer(
  question: Question,
  signal: AbortSignal,
  onText: (text: string) => void,
): Promise<Answer> {
  const response = await send('POST', '/ask', { body: question, signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  while (true) {
    const chunk = await reader?.read().catch(() => undefined);
    if (chunk?.value === undefined) throw offlineError();
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines.filter(Boolean)) {
      const event: AskEvent = JSON.parse(line);
      if (event.kind === 'answer') return event;
      if (event.kind === 'error') throw new ApiError(event.error.code, event.error.message);
      onText(event.text);
    }
  }
}
