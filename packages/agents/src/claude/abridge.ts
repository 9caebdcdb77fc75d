// Half of a session's bytes repeat the other half, and are cut before they are decoded. None of the marks below can
// match inside a JSON string, where a quote is escaped.

const REQUEST_ROW = '{"type":"api-request';
const DETAILS = Buffer.from(',"toolUseResult":{');
const AFTER_DETAILS = Buffer.from('},"sourceToolAssistantUUID":');
const INTERRUPTED = '"interrupted":true';
const ROW_ID = Buffer.from(',"uuid":"');

/** How the details of a read, a command, an edit, a new file and a todo list begin. They only repeat the call. */
const REDUNDANT_DETAILS = /^"(?:type":"(?:text|image|create)"|(?:stdout|filePath|oldTodos)":)/;
const PEEK_BYTES = 24;
/** The short fields that end the details, and those that end the row. */
const END_BYTES = 1024;

/** A long line without what the reader never uses, or undefined to read it whole. */
export function abridge(line: Buffer): string | undefined {
  if (line.toString('latin1', 0, REQUEST_ROW.length) === REQUEST_ROW) return '';
  const start = line.indexOf(DETAILS);
  const inside = start + DETAILS.length;
  if (start === -1 || !REDUNDANT_DETAILS.test(line.toString('latin1', inside, inside + PEEK_BYTES))) return undefined;

  const end = line.subarray(Math.max(inside, line.length - END_BYTES));
  if (end.includes(INTERRUPTED)) return undefined;
  const rest = end.indexOf(AFTER_DETAILS);
  if (rest !== -1) return line.toString('utf8', 0, start) + end.toString('utf8', rest + 1);
  // In older versions the details end the row.
  const isLast = /\}\}\s*$/.test(end.toString('latin1', end.length - PEEK_BYTES)) && !end.includes(ROW_ID);
  return isLast ? `${line.toString('utf8', 0, start)}}` : undefined;
}
