// The words that each application gives a meaning to, from iTerm2.sdef, Ghostty.sdef and Terminal.sdef. Colours are left out.

const terms = (list) => list.split(/,\s+/);

/** AppleScript's own, as far as the scripts use them. */
export const LANGUAGE =
  terms(`on run, end run, tell application id, tell, end tell, set, to, of, item, if, then, is, end if,
  repeat with, in, end repeat, return, count, activate, missing value, true, false`);

export const DICTIONARIES = {
  'com.googlecode.iterm2':
    terms(`application, window, windows, tab, tabs, session, sessions, current window, current tab,
    current session, name, frontmost, version, id, alternate identifier, index, bounds, closeable, miniaturizable,
    miniaturized, resizable, visible, zoomable, zoomed, is hotkey window, hotkey window profile, position, origin, size,
    frame, title, is processing, is at shell prompt, columns, rows, tty, contents, text, color preset, background image,
    transparency, unique id, yes, no, ask, close, delete, duplicate, exists, make, move, select, write, newline,
    contents of file, command, create tab, create tab with default profile, create window with profile,
    create window with default profile, split vertically, split horizontally, split vertically with default profile,
    split horizontally with default profile, split vertically with same profile, split horizontally with same profile,
    with profile, variable, set variable, named, arguments, request cookie`),
  'com.mitchellh.ghostty': terms(`application, window, windows, tab, tabs, terminal, terminals, name, frontmost,
    front window, version, id, selected tab, index, selected, focused terminal, working directory, pid, tty,
    surface configuration, font size, initial working directory, command, initial input, wait after command,
    environment variables, right, left, down, up, press, release, perform action, new surface configuration, new window,
    new tab, with configuration, split, direction, focus, close, activate window, select tab, close tab, close window,
    input text, send key, action, modifiers`),
  'com.apple.Terminal': terms(`application, window, windows, tab, tabs, frontmost, version, id, name, index,
    miniaturized, visible, zoomed, selected tab, tty, selected, custom title, processes, busy, contents, history,
    settings set, default settings, startup settings, current settings, do script`),
};
