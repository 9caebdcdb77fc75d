/** One line of the results. `value` is held against `limit`, if there is one. */
export interface Figure {
  work: string;
  measured: string;
  baseline?: string;
  value: number;
  unit: string;
  limit?: number;
}

export interface Settings {
  /** Where the corpora are. */
  folder: string;
  /** 1 for the full sizes. */
  scale: number;
  runs: number;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function repeat<T>(times: number, measure: (round: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let round = 0; round < times; round++) results.push(await measure(round));
  return results;
}

/** The median of each field, over several runs. */
export async function medians<T extends Record<string, number>>(runs: number, measure: () => Promise<T>): Promise<T> {
  const results = await repeat(runs, measure);
  const fields = Object.keys(results[0]).map((field) => [field, median(results.map((result) => result[field]))]);
  return Object.fromEntries(fields);
}

const rounded = (value: number): string => Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString('en-US');

export const duration = (ms: number): string => (ms < 1000 ? `${rounded(ms)} ms` : `${(ms / 1000).toFixed(2)} s`);

export const megabytes = (mb: number): string => `${rounded(mb)} MB`;

export function ratio(
  work: string,
  value: number,
  [name, base]: [string, number],
  limit?: number,
  format = duration,
): Figure {
  return { work, measured: format(value), baseline: `${name}: ${format(base)}`, value: value / base, unit: '×', limit };
}

export const amount = (work: string, value: number, unit: string, limit?: number): Figure => ({
  work,
  measured: `${rounded(value)} ${unit}`,
  value,
  unit,
  limit,
});

export const TABLE_HEAD =
  '| Work | Measured | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |';

export function tableRow({ work, measured, baseline = '', value, unit, limit }: Figure): string {
  const verdict = limit === undefined ? ['', ''] : [`≤ ${limit} ${unit}`, value <= limit ? 'yes' : '**no**'];
  return `| ${[work, measured, baseline, baseline && `${rounded(value)} ×`, ...verdict].join(' | ')} |`;
}
