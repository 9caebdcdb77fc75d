/** The second line of every brief. It links a session to the handoff that started it, even if it was pasted. */
const HANDOFF_LINE = /^[ \t>]*Handoff: (h_[0-9a-z]{6,})\b/gm;

export function lastHandoffId(text: string): string | undefined {
  return text.includes('Handoff: h_') ? [...text.matchAll(HANDOFF_LINE)].at(-1)?.[1] : undefined;
}
