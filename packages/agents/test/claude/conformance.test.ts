import { readerConformance, writerConformance } from '@support/reader-conformance.ts';
import { buildClaude } from '@support/sessions/claude.ts';
import { describe } from 'vitest';
import { createClaude } from '../../src/claude/index.ts';

describe('Claude Code', () => {
  readerConformance({ createAgent: createClaude, build: buildClaude });
  writerConformance({ createAgent: createClaude });
});
