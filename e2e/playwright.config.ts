import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium.ts';

export default defineConfig({
  testDir: 'browser',
  testMatch: '*.spec.ts',
  // Time limits only catch hangs. Speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  fullyParallel: true,
  workers: '100%',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions, viewport: { width: 1440, height: 880 }, actionTimeout: 45_000 },
});
