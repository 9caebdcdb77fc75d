import { oneLine } from '@baton/session';
import { call, type Model, modelFailure } from './model.ts';
import { titlePrompt } from './prompts.ts';

/** Anything longer is an answer to the session, not a name for it. */
const MAX_TITLE_CHARS = 100;

export async function writeTitle(model: Model, messages: string[], signal?: AbortSignal): Promise<string> {
  const { text } = await call(model, titlePrompt(messages.join('\n\n')), { signal });
  const line = text.split('\n').find((candidate) => !/^\s*(?:```\w*)?\s*$|:\s*$/.test(candidate)) ?? '';
  const bare = oneLine(line).replace(/^[#*\s]*(?:title:)?[*\s]*|[*.。]+$/gi, '');
  const title = /^["'“«`]([^"“”«»`]*?)\.?["'”»`]$/.exec(bare)?.[1] ?? bare;
  if (!/[\p{L}\p{N}]/u.test(title) || title.length > MAX_TITLE_CHARS)
    throw modelFailure(model, 'the reply was not a title');
  return title;
}
