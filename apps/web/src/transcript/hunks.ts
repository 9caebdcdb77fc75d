import type { ChangeData, HunkData } from 'react-diff-view';

const HEADING = /^(?:@@|\[…\]$)/;
/** In an edit to several files, each one's part opens with its path. */
const FILE_HEADING = /^@@ (\S+\.\w+)$/;

export interface Section {
  /** The `@@` line before it, if there is one. */
  heading: string | undefined;
  path: string | undefined;
  hunk: HunkData;
}

function addLine(hunk: HunkData, line: string): void {
  const content = line.replace(/^[-+ ]/, '');
  let change: ChangeData;
  if (line.startsWith('+')) change = { type: 'insert', isInsert: true, content, lineNumber: ++hunk.newLines };
  else if (line.startsWith('-')) change = { type: 'delete', isDelete: true, content, lineNumber: ++hunk.oldLines };
  else
    change = {
      type: 'normal',
      isNormal: true,
      content,
      oldLineNumber: ++hunk.oldLines,
      newLineNumber: ++hunk.newLines,
    };
  hunk.changes.push(change);
}

/** Splits a diff at its headings. A patch parser would refuse it, since most of them give no line numbers. */
export function sectionsOf(text: string, path: string | undefined): Section[] {
  const sections: Section[] = [];
  for (const line of text.replace(/\n+$/, '').split('\n')) {
    const heading = HEADING.test(line) ? line : undefined;
    let section = sections.at(-1);
    if (!section || heading) {
      const hunk = { content: '', oldStart: 1, newStart: 1, oldLines: 0, newLines: 0, changes: [] };
      section = { heading, path: FILE_HEADING.exec(line)?.[1] ?? section?.path ?? path, hunk };
      sections.push(section);
    }
    if (!heading) addLine(section.hunk, line);
  }
  return sections;
}
