// OpenCode marks what it adds itself as `synthetic`. Plugins send prompts through the same call as a person, unmarked
// but for the wrappers below.

const PLUGIN_PROMPT =
  /<!-- [A-Z_]+_INTERNAL_[A-Z_]+ -->\s*$|^\s*\[(?:SYSTEM DIRECTIVE: |SYSTEM REMINDER|(?:ALL )?BACKGROUND TASKS? [A-Z]+\])/;
const OUTER_REMINDER = /^\s*<system-reminder>.*?<\/system-reminder>\s*/s;
/** Instructions that a plugin puts before a prompt in which it found a keyword. */
const MODE_PREFACE = /^\s*(?:\[[a-z]+-mode\]|<[a-z]+-mode>)\n.*?\n---\n\n/s;
const WRAPPING = /<\/?system-reminder>|<!-- [A-Z_]+ -->/g;

/** What a person typed of a text part, which may be nothing. */
export function typedWords(text: string): string {
  if (PLUGIN_PROMPT.test(text)) return '';
  const rest = text.replace(OUTER_REMINDER, '').replace(MODE_PREFACE, '');
  return rest === text ? text : typedWords(rest);
}

export const unwrapped = (text: string): string => text.replace(WRAPPING, '').trim();
