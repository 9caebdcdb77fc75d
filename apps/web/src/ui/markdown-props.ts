import type { ReactNode } from 'react';

export interface MarkdownProps {
  text: string;
  /** Draws `[m12]` and `[ref:m12]`. Without it they stay text. */
  renderTag?: (tag: { ref: string | undefined; n: number }) => ReactNode;
}
