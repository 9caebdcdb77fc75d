import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@support': resolve(import.meta.dirname, 'e2e/support') } },
  test: {
    // Time limits only catch hangs. Speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: '100%',
    tags: [{ name: 'slow', description: 'Left out of `npm test`, and run by `npm run test:slow`.' }],
    projects: [
      { extends: true, test: { name: 'unit', include: ['{apps,packages}/*/test/**/*.test.ts'] } },
      { extends: true, test: { name: 'e2e', include: ['e2e/**/*.test.ts'] } },
    ],
  },
});
