import { readerConformance, writerConformance } from '@support/reader-conformance.ts';
import { buildPi } from '@support/sessions/pi.ts';
import { describe } from 'vitest';
import { createPi } from '../../src/pi/index.ts';

describe('reader', () => readerConformance({ createAgent: createPi, build: buildPi }));
describe('writer', () => writerConformance({ createAgent: createPi }));
