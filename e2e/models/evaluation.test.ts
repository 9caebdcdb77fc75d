/** @module-tag slow */
import { lacksAgents } from '@support/needs.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';
import { probeWriters } from '../eval/model-probes.ts';
import { notes, servedBy } from './support.ts';

describe.skipIf(lacksAgents())('npm run eval -- --model', () => {
  it("scores the answers that a model gives from each writer's brief alone", async () => {
    // This model knows what it was handed, except that it never answers about skills.
    function reply({ text }) {
      if (!text.includes('<brief>')) return notes();
      return { text: text.includes('Which skills') ? 'NOT_FOUND' : text };
    }
    const world = await scratchWorld({ agents: true, reply });
    const report = await probeWriters({ ...world.env, ...servedBy(world.mock) }, 1);
    expect(report).toContain('| Drafts that the writer really wrote | 100% (1/1) | 100% (1/1) | 100% (1/1) |');
    expect(report).toContain('| Right: failure | 100% (1/1) | 100% (1/1) | 100% (1/1) |');
    expect(report).toContain('| Right: skill | 0% (0/1) | 0% (0/1) | 0% (0/1) |');
    const probes = world.mock.requests.filter(({ text }) => text.includes('<brief>'));
    expect(probes.filter(({ text }) => text.includes('<transcript>'))).toEqual([]);
  });
});
