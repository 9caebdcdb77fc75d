export function download(handoffId: string, brief: string): void {
  const href = URL.createObjectURL(new Blob([brief], { type: 'text/markdown' }));
  Object.assign(document.createElement('a'), { href, download: `handoff-${handoffId}.md` }).click();
  URL.revokeObjectURL(href);
}
