import { findOnPath } from './needs.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** A Chromium on `PATH`. Without one, Playwright uses its own. */
export const chromiumPath = NAMES.map(findOnPath).find(Boolean);

export const launchOptions = { executablePath: chromiumPath, args: ['--disable-gpu', '--disable-quic'] };
