import { oneLine, printable } from '@baton/session';

/** OSC 9, which iTerm2, kitty, WezTerm and Ghostty show on the desktop. It draws nothing, so it disturbs no screen. */
export const terminalNotification = (text: string): string => `\x1b]9;${oneLine(printable(text))}\x07`;
