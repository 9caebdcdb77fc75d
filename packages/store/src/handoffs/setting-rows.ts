import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { settings } from './schema.ts';

export interface SettingRows {
  all(): Record<string, unknown>;
  put(values: Record<string, unknown>): void;
}

export function settingRows(db: BetterSQLite3Database): SettingRows {
  return {
    all: () =>
      Object.fromEntries(
        db
          .select()
          .from(settings)
          .all()
          .map(({ key, value }) => [key, value]),
      ),
    put(values) {
      for (const [key, value] of Object.entries(values)) {
        if (value === undefined) continue;
        db.insert(settings).values({ key, value }).onConflictDoUpdate({ target: settings.key, set: { value } }).run();
      }
    },
  };
}
