const MIN_ABRIDGED_BYTES = 1024;
const OPENING_BYTES = 512;
const ENDING_BYTES = 96;

// Neither can match inside a JSON string, where a quote is escaped.
const RESULT_OPENING = /^\{[^{]*\{"role":"toolResult","toolCallId":"[^"]*","toolName":"(read|edit)",/;
const SUCCESS_ENDING = /"isError":false(?:,"\w+":\d+)*\}\}$/;
const DETAILS = Buffer.from('}],"details":{');

/** Most of a session's bytes are files that were read and diffs that repeat their edit. Both are cut unparsed. */
export function abridge(line: Buffer): string | undefined {
  if (line.length < MIN_ABRIDGED_BYTES) return undefined;
  const [opening, tool] = RESULT_OPENING.exec(line.toString('latin1', 0, OPENING_BYTES)) ?? [];
  if (!opening || !SUCCESS_ENDING.test(line.toString('latin1', line.length - ENDING_BYTES))) return undefined;
  if (tool === 'read') return `${line.toString('utf8', 0, opening.length)}"isError":false}}`;
  const details = line.indexOf(DETAILS);
  return details === -1 ? undefined : `${line.toString('utf8', 0, details)}}]}}`;
}
