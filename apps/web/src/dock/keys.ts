export const DOCK_KEY_LABEL = 'Ctrl `';

/** By position, because the backtick is a dead key on many layouts. */
export const isDockKey = (event: KeyboardEvent): boolean => event.ctrlKey && event.code === 'Backquote';
