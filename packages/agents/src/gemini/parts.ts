import { asFields, asList, asString, type Expanded, type Fields } from '@baton/session';

/** Content is a string, a part, or a list of either. */
const partsOf = (content: unknown): Fields[] =>
  (Array.isArray(content) ? content : [content]).map((part) =>
    typeof part === 'string' ? { text: part } : asFields(part),
  );

export const textsOf = (content: unknown): string[] =>
  partsOf(content).flatMap((part) => (typeof part.text === 'string' && !part.thought ? [part.text] : []));

export const imagesOf = (content: unknown): Expanded['images'] =>
  partsOf(content).flatMap((part) => {
    const { mimeType, data } = asFields(part.inlineData);
    const isImage = typeof mimeType === 'string' && mimeType.startsWith('image/') && typeof data === 'string';
    return isImage ? [{ mediaType: mimeType, base64: data }] : [];
  });

export const responsesOf = (content: unknown): Fields[] =>
  partsOf(content).flatMap((part) => (part.functionResponse ? [asFields(part.functionResponse)] : []));

/** A reply's calls. A copied turn has them in its content alone. */
export function callsOf(row: Fields): Fields[] {
  const calls = asList(row.toolCalls);
  return (calls.length > 0 ? calls : partsOf(row.content).flatMap((part) => part.functionCall ?? [])).map(asFields);
}

export interface ToolOutput {
  text: string;
  isError: boolean;
}

/** What a call returned. After a patch, each call holds the responses of all the calls made with it. */
export function outputOf(result: unknown, callId: unknown): ToolOutput {
  const responses = responsesOf(result);
  const response = responses.find(({ id }) => id === callId) ?? responses[0];
  if (!response) return { text: textsOf(result).join('\n'), isError: false };
  const body = asFields(response.response);
  const text = asString(body.error) ?? asString(body.output) ?? JSON.stringify(body);
  const [open, close] = ['<untrusted_context>\n', '\n</untrusted_context>'];
  const isWrapped = text.startsWith(open) && text.endsWith(close);
  return { text: isWrapped ? text.slice(open.length, -close.length) : text, isError: body.error !== undefined };
}
