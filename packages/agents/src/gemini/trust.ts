import { dirname, join, sep } from 'node:path';
import { asFields } from '@baton/session';
import { parse } from 'jsonc-parser';
import type { CommandRequest, Host } from '../agent.ts';
import { readText, writeAtomically } from '../shared/files.ts';
import { geminiFolder } from './folders.ts';

const TRUST_VARIABLE = 'GEMINI_CLI_TRUSTED_FOLDERS_PATH';

const trustFile = (host: Host): string => host.env[TRUST_VARIABLE] || join(geminiFolder(host), 'trustedFolders.json');

/**
 * Gemini CLI asks whether to trust each folder that is added to a run. This gives the run a copy of the user's rules
 * with Baton's folder added. It does not while the project itself is undecided, or that answer would be lost with it.
 */
export function trustForRun(folder: string, { cwd, runFolder }: CommandRequest, host: Host): Record<string, string> {
  const rules = asFields(parse(readText(trustFile(host)) ?? ''));
  const isDecided = Object.entries(rules).some(([path, level]) =>
    join(cwd, sep).startsWith(join(level === 'TRUST_PARENT' ? dirname(path) : path, sep)),
  );
  if (!isDecided) return {};
  const file = join(runFolder, 'gemini-trusted-folders.json');
  writeAtomically(file, JSON.stringify({ [folder]: 'TRUST_FOLDER', ...rules }));
  return { [TRUST_VARIABLE]: file };
}
