import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function inScratchHome<Result>(use: (home: string) => Result): Result {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'baton-eval-')));
  try {
    return use(home);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
