import { join } from 'node:path';
import { asFields, asString, type Fields } from '@baton/session';
import { parse } from 'smol-toml';
import type { Argv } from '../agent.ts';
import { MCP_TIMEOUT_SECONDS } from '../shared/commands.ts';
import { readText } from '../shared/files.ts';

/**
 * Codex gives an MCP server only the variables that it names. Baton needs its folders, its model and the caller's pane.
 * A key must never come without its address, or it would go to the vendor and not to the user's proxy.
 */
const MCP_VARIABLES = [
  'BATON_HOME BATON_HANDOFF BATON_DOCK_TAB BATON_MAX_CONTEXT_TOKENS BATON_MAX_TOOL_OUTPUT',
  'BATON_MODEL BATON_MODEL_BASE_URL BATON_MODEL_API_KEY BATON_MODEL_CONTEXT_TOKENS BATON_MODEL_TIMEOUT',
  'ANTHROPIC_API_KEY ANTHROPIC_BASE_URL OPENAI_API_KEY OPENAI_BASE_URL',
  'GEMINI_API_KEY GOOGLE_GENERATIVE_AI_API_KEY GOOGLE_API_KEY GOOGLE_GEMINI_BASE_URL',
  'XDG_DATA_HOME XDG_CONFIG_HOME XDG_STATE_HOME XDG_CACHE_HOME XDG_RUNTIME_DIR',
  'DISPLAY WAYLAND_DISPLAY XAUTHORITY DBUS_SESSION_BUS_ADDRESS WSL_DISTRO_NAME',
  'TMUX TMUX_PANE TMUX_TMPDIR ZELLIJ ZELLIJ_SESSION_NAME ZELLIJ_PANE_ID ZELLIJ_SOCKET_DIR',
  'KITTY_WINDOW_ID KITTY_LISTEN_ON WEZTERM_PANE WEZTERM_UNIX_SOCKET WT_SESSION TERM_PROGRAM ITERM_SESSION_ID',
  'GNOME_TERMINAL_SCREEN GNOME_TERMINAL_SERVICE XTERM_VERSION',
].flatMap((names) => names.split(' '));

export const configFile = (home: string): string => join(home, 'config.toml');

/** Empty if it is missing or broken, which Codex itself will report. */
export function readConfig(home: string): Fields {
  try {
    return parse(readText(configFile(home)) ?? '');
  } catch {
    return {};
  }
}

export function activeProvider(config: Fields): string {
  const profile = asFields(asFields(config.profiles)[asString(config.profile) ?? '']);
  return asString(profile.model_provider ?? config.model_provider) ?? 'openai';
}

/** Strings, numbers and their lists are written alike in JSON and TOML. */
export const setting = (key: string, value: string | number | boolean | string[]): string =>
  `${key}=${JSON.stringify(value)}`;

export const asFlags = (settings: string[]): string[] => settings.flatMap((line) => ['-c', line]);

export const mcpSettings = ([command, ...args]: Argv, folderVariables: string[]): string[] => [
  setting('command', command),
  setting('args', args),
  setting('env_vars', [...new Set([...MCP_VARIABLES, ...folderVariables])]),
  setting('tool_timeout_sec', MCP_TIMEOUT_SECONDS),
];
