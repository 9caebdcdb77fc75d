import { readerConformance, writerConformance } from '@support/reader-conformance.ts';
import { buildCodex } from '@support/sessions/codex.ts';
import { describe } from 'vitest';
import { createCodex } from '../../src/codex/index.ts';

describe('reader', () => readerConformance({ createAgent: createCodex, build: buildCodex }));
describe.each(['', 'migrate-rollouts'])('writer, for a version whose help has %j', (help) =>
  writerConformance({ createAgent: createCodex, install: { path: '/missing/codex', help } }),
);
