import type { Database } from 'better-sqlite3';

const TABLES = ['handoffs', 'reports', 'jobs', 'titles', 'settings'] as const;

export type ChangeListener = (tables: Set<(typeof TABLES)[number]>) => void;

/**
 * Calls back after this connection has written, once for each burst. Triggers notice it, so that no writer can forget
 * to tell. They are temporary, and so no part of the file. Returns the function that stops calling.
 */
export function onChange(sqlite: Database, listener: ChangeListener): () => void {
  let changed: Parameters<ChangeListener>[0] = new Set();
  let isListening = true;

  function tell(): void {
    const tables = changed;
    changed = new Set();
    if (isListening) listener(tables);
  }

  for (const table of TABLES) {
    sqlite.function(`${table}_changed`, () => {
      if (changed.size === 0) setImmediate(tell);
      changed.add(table);
      return null;
    });
    for (const action of ['INSERT', 'UPDATE', 'DELETE']) {
      sqlite.exec(
        `CREATE TEMP TRIGGER ${table}_${action} AFTER ${action} ON ${table} BEGIN SELECT ${table}_changed(); END`,
      );
    }
  }
  return () => {
    isListening = false;
  };
}
