import { join } from 'node:path';
import { type Agent, createTextSource } from '@baton/agents';

export const textsFolder = (dataFolder: string): string => join(dataFolder, 'texts');

export const textSource = (dataFolder: string): Agent => createTextSource(textsFolder(dataFolder));
