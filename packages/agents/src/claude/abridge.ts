// Most of a session's bytes are repeats and the contents of files, which are cut before they are decoded. None of the
// marks below can match inside a JSON string, where a quote is escaped.

const REQUEST_ROW = '{"type":"api-request';
const RESULT_CONTENT = Buffer.from('","type":"tool_result","content":');
const NEXT_BLOCK = Buffer.from('},{"');
const MESSAGE_END = Buffer.from('}]},"');
const DETAILS = Buffer.from(',"toolUseResult":{');
const AFTER_DETAILS = Buffer.from('},"sourceToolAssistantUUID":');
const INTERRUPTED = Buffer.from('"interrupted":true');
const BACKGROUNDED = Buffer.from('"backgroundTaskId":');
const ROW_ID = Buffer.from(',"uuid":"');

const READ_DETAILS = /^"type":"(?:text|image)","file":/;
/** Those of a command, an edit, a new file and a todo list only repeat the call and its result. */
const REDUNDANT_DETAILS = /^"(?:type":"create"|(?:stdout|filePath|oldTodos)":)/;
const MIN_ABRIDGED_BYTES = 2048;
const PEEK_BYTES = 24;
/** Room for the short fields that end the details, and those that end the row. */
const END_BYTES = 1024;

/** The rest of a row after its details, or undefined if their end is not certain or they hold news. */
function afterDetails(details: Buffer): string | undefined {
  const end = details.subarray(-END_BYTES);
  if (end.includes(INTERRUPTED) || end.includes(BACKGROUNDED)) return undefined;
  const at = end.indexOf(AFTER_DETAILS);
  if (at !== -1) return end.toString('utf8', at + 1);
  // In older versions the details end the row.
  return /\}\}\s*$/.test(end.subarray(-PEEK_BYTES).toString()) && !end.includes(ROW_ID) ? '}' : undefined;
}

/** The row up to its details, which may follow the message at once or after other fields. */
function withoutContent(line: Buffer, detailsAt: number): string {
  const mark = line.indexOf(RESULT_CONTENT);
  const [from, to] = [mark + RESULT_CONTENT.length, line.lastIndexOf(MESSAGE_END, detailsAt)];
  if (mark === -1 || to < from || line.subarray(from, to).includes(NEXT_BLOCK))
    return line.toString('utf8', 0, detailsAt);
  return `${line.toString('utf8', 0, from)}""${line.toString('utf8', to, detailsAt)}`;
}

/** A long line without what the reader never uses, or undefined to read it whole. */
export function abridge(line: Buffer): string | undefined {
  if (line.length < MIN_ABRIDGED_BYTES) return undefined;
  if (line.toString('latin1', 0, REQUEST_ROW.length) === REQUEST_ROW) return '';
  const at = line.indexOf(DETAILS);
  if (at === -1) return undefined;
  const details = line.subarray(at + DETAILS.length);
  const opening = details.toString('latin1', 0, PEEK_BYTES);
  const isRead = READ_DETAILS.test(opening);
  const rest = isRead || REDUNDANT_DETAILS.test(opening) ? afterDetails(details) : undefined;
  if (rest === undefined) return undefined;
  return (isRead ? withoutContent(line, at) : line.toString('utf8', 0, at)) + rest;
}
