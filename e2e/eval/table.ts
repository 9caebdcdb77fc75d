/** Rounded down, so that a miss never shows as 100%. */
export function share(results: boolean[]): string {
  const hits = results.filter(Boolean).length;
  return results.length === 0
    ? 'none to judge'
    : `${Math.floor((100 * hits) / results.length)}% (${hits}/${results.length})`;
}

export function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export const tokensLabel = (budget: number): string => `${budget / 1000}k`;
