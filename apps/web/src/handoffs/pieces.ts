const FENCE = /^ {0,3}(`{3,}|~{3,})/;
const BLOCK_START = /^(?:#{1,6}|-) /;

/** Cuts Markdown into pieces of `minChars` or more that render alone: before a heading or an item, never in a fence. */
export function splitMarkdown(text: string, minChars: number): string[] {
  const pieces: string[] = [];
  let piece = '';
  let openFence: string | undefined;
  for (const line of text.split(/(?<=\n)/)) {
    if (!openFence && piece.length >= minChars && BLOCK_START.test(line)) {
      pieces.push(piece);
      piece = '';
    }
    piece += line;
    const fence = FENCE.exec(line)?.[1];
    if (!openFence) openFence = fence;
    else if (fence?.startsWith(openFence) && line.trim() === fence) openFence = undefined;
  }
  return [...pieces, piece];
}
