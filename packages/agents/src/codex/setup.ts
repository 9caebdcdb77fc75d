import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { asFields, type Fields, messageOf } from '@baton/session';
import { parse } from 'smol-toml';
import type { Argv, ConfigEdit } from '../agent.ts';
import { HOOK_TIMEOUT_SECONDS, hookEdits } from '../shared/command-hooks.ts';
import { ALL_COMMANDS, type Command, MCP_SERVER } from '../shared/commands.ts';
import { OWN_FILE_MARK, ownFileEdit, withFrontMatter } from '../shared/config-edits.ts';
import { configFile, mcpSettings } from './config.ts';
import { CONTEXT_LIMIT_TOKENS, skillFile } from './hooks.ts';

/**
 * Baton's table, and those that Codex adds below it when the user approves a tool, each with the blank line before it.
 * There is no closing marker, because Codex would write the user's own tables in front of one.
 */
const OWN_TABLES = new RegExp(
  `(?:^|\\r?\\n)\\[mcp_servers\\.${MCP_SERVER}(?:\\.[^\\]\\n]+)?\\]\\r?\\n(?:(?:\\w|# ${OWN_FILE_MARK}).*(?:\\r?\\n|$))*`,
  'g',
);

function parseToml(text: string): Fields {
  try {
    return parse(text.replace(/^\ufeff/, ''));
  } catch (error) {
    throw new Error(`it is not valid TOML (${messageOf(error).split('\n')[0]})`);
  }
}

const hasServer = (text: string): boolean => MCP_SERVER in asFields(parseToml(text).mcp_servers);

/** Everything that is the user's, or undefined if the text does not parse. */
function otherSettings(text: string): Fields | undefined {
  try {
    const { mcp_servers, ...settings } = parseToml(text);
    return { ...settings, servers: Object.entries(asFields(mcp_servers)).filter(([name]) => name !== MCP_SERVER) };
  } catch {
    return undefined;
  }
}

function withoutServer(text: string): string {
  parseToml(text);
  if (!text.includes(OWN_FILE_MARK)) return text;
  // The lines on either side of a table must not end up joined.
  const rest = text.replace(OWN_TABLES, (table: string, at: number) =>
    at > 0 && text[at - 1] !== '\n' && at + table.length < text.length ? '\n' : '',
  );
  const isClean = isDeepStrictEqual(otherSettings(rest), otherSettings(text)) && !hasServer(rest);
  if (!isClean) throw new Error(`[mcp_servers.${MCP_SERVER}] was edited; remove it by hand`);
  return rest;
}

/** TOML is edited as text, since no library keeps its comments and layout. */
function serverEdit(home: string, baton: Argv, folderVariables: string[]): ConfigEdit {
  const settings = mcpSettings([...baton, 'mcp'], folderVariables).map((line) => line.replace('=', ' = '));
  const table = [`[mcp_servers.${MCP_SERVER}]`, `# ${OWN_FILE_MARK}`, ...settings, ''].join('\n');
  return {
    file: configFile(home),
    purpose: 'Baton’s tools',
    add(text = '') {
      if (hasServer(text) && text.replaceAll('\r\n', '\n').includes(table)) return text;
      const rest = withoutServer(text);
      if (hasServer(rest)) throw new Error(`it already has an MCP server named ${MCP_SERVER}; remove that first`);
      const ownLines = rest === '' ? table : `\n${table}`;
      const added = rest + (rest.includes('\r\n') ? ownLines.replaceAll('\n', '\r\n') : ownLines);
      parseToml(added);
      return added;
    },
    remove: (text) => withoutServer(text) || undefined,
  };
}

/** Codex has no custom commands. The user types `$name` to load a skill. */
function skillEdit(home: string, { name, description, prompt }: Command): ConfigEdit {
  const when = `${description}. Use only when the user types $${name}.`;
  const body = prompt(`the rest of the message that named this skill, without \`$${name}\``);
  return ownFileEdit({
    file: skillFile(home, name),
    purpose: `the $${name} skill`,
    content: withFrontMatter([`name: ${name}`, `description: ${JSON.stringify(when)}`], `\n${body}`),
  });
}

export function setup(home: string, baton: Argv, folderVariables: string[]): ConfigEdit[] {
  const hooks = { file: join(home, 'hooks.json'), agent: 'codex', baton };
  const timeout = HOOK_TIMEOUT_SECONDS;
  return [
    serverEdit(home, baton, folderVariables),
    ...ALL_COMMANDS.map((command) => skillEdit(home, command)),
    ...[
      ...hookEdits({
        ...hooks,
        events: [['UserPromptSubmit'], ['SessionStart', 'compact|clear']],
        settings: { timeout, additionalContextLimit: CONTEXT_LIMIT_TOKENS },
      }),
      ...hookEdits({ ...hooks, events: [['Stop']], settings: { timeout } }),
    ].map((edit) => ({ ...edit, purpose: 'Baton’s hooks, which Codex asks you once to trust' })),
  ];
}
