import { rm } from 'node:fs/promises';
import type { NativeSession } from '../agent.ts';

/** `erase` for an agent whose session is one file, and which keeps no other record of it. */
export const eraseFile = ({ file }: NativeSession): Promise<void> => rm(file, { force: true });
