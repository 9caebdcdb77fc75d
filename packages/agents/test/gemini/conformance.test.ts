import { readerConformance, writerConformance } from '@support/reader-conformance.ts';
import { buildGemini } from '@support/sessions/gemini.ts';
import { describe } from 'vitest';
import { createGemini } from '../../src/gemini/index.ts';

describe('Gemini CLI', () => {
  readerConformance({ createAgent: createGemini, build: buildGemini });
  writerConformance({ createAgent: createGemini });
});
