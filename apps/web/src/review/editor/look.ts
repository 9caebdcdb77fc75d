import { markdownLanguage } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const highlighting = HighlightStyle.define([
  { tag: tags.heading, color: 'var(--color-accent-ink)', fontWeight: '700' },
  { tag: tags.strong, fontWeight: '700' },
  { tag: tags.quote, color: 'var(--color-soft)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--text-sm)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', fontVariantLigatures: 'none', lineHeight: '20px' },
  '.cm-content': { padding: '12px 0 48px', caretColor: 'var(--color-ink)' },
  // A wrapped line hangs under its first word.
  '.cm-line': { padding: '0 var(--gutter) 0 calc(var(--gutter) + 2ch)', textIndent: '-2ch' },
  '.cm-activeLine': { background: 'none' },
  '&.cm-focused .cm-activeLine:not(.cm-own-line)': {
    background: 'color-mix(in srgb, var(--color-link-wash) 55%, transparent)',
  },
  '.cm-own-line': {
    background: 'color-mix(in srgb, var(--color-ok-wash) 60%, transparent)',
    boxShadow: 'inset 3px 0 var(--color-ok)',
  },
  '.cm-specialChar': { color: 'var(--color-bad)' },
});

export const look: Extension = [
  markdownLanguage,
  syntaxHighlighting(highlighting),
  highlightActiveLine(),
  highlightSpecialChars(),
  EditorView.lineWrapping,
  theme,
];
