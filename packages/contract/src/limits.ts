export const BUDGET_PRESETS = [2000, 4000, 10_000, 25_000];
export const TRANSCRIPT_BUDGET_PRESETS = [25_000, 50_000, 100_000, 200_000];
export const DEFAULT_BUDGET_TOKENS = 10_000;
export const MIN_BUDGET_TOKENS = 500;
/** Agents read a larger file only in part. */
export const MAX_BRIEF_TOKENS = 25_000;

export const DEFAULT_TRANSCRIPT_TOKENS = 100_000;
export const MIN_TRANSCRIPT_TOKENS = 1000;
export const MAX_TRANSCRIPT_TOKENS = 2_000_000;
export const DEFAULT_TOOL_OUTPUT_TOKENS = 500;

export const COUNTDOWN_SECONDS = 10;

/** A browser cannot set headers on a socket, so it offers two subprotocols: this name, and the token. */
export const SOCKET_PROTOCOL = 'baton';

/** Past this share of its context window, the user is told that a session is nearly full. */
export const NEARLY_FULL_PERCENT = 85;
