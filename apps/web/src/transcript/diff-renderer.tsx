import { common, createLowlight } from 'lowlight';
import { memo, type ReactNode } from 'react';
import { Diff, type GutterOptions, type HunkTokens, markEdits, tokenize } from 'react-diff-view';
import { type Section, sectionsOf } from './hunks.ts';
import './diff.css';

/** Comparing longer passages word by word is slow, and marks nearly everything. */
const MAX_COMPARED_LINES = 40;
const SIGNS = { insert: '+', delete: '-', normal: '' };

export interface DiffProps {
  /** Lines of a unified diff. Agents seldom record line numbers, so none are needed or shown. */
  text: string;
  /** Chooses the syntax colours. */
  path?: string;
}

const lowlight = createLowlight(common);
/** The view expects Prism. These are the grammars and colours that Markdown already has. */
const refractor = { highlight: (code: string, language: string) => lowlight.highlight(language, code).children };

function tokensOf({ hunk, path }: Section): HunkTokens {
  const language = path?.split(/[./\\]/).at(-1) ?? '';
  const enhancers = hunk.changes.length <= MAX_COMPARED_LINES ? [markEdits([hunk])] : [];
  return tokenize(
    [hunk],
    lowlight.registered(language) ? { highlight: true, refractor, language, enhancers } : { enhancers },
  );
}

const sign = ({ change, side }: GutterOptions): ReactNode => side === 'new' && SIGNS[change.type];

export default memo(function DiffRenderer({ text, path }: DiffProps): ReactNode {
  return sectionsOf(text, path).map((section, index) => (
    <div key={index}>
      {section.heading && (index > 0 || section.heading !== '@@') && (
        <p className="bg-panel px-6 text-muted wrap-anywhere">{section.heading === '@@' ? '⋯' : section.heading}</p>
      )}
      {section.hunk.changes.length > 0 && (
        <Diff
          viewType="unified"
          diffType="modify"
          hunks={[section.hunk]}
          tokens={tokensOf(section)}
          renderGutter={sign}
        />
      )}
    </div>
  ));
});
