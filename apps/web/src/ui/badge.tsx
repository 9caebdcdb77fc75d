import type { ComponentProps, ReactNode } from 'react';
import { cx } from './cx.ts';

const TONES = {
  neutral: 'bg-selected text-soft',
  ok: 'bg-ok-wash text-ok',
  warn: 'bg-warn-wash text-warn',
  bad: 'bg-bad-wash text-bad',
  info: 'bg-link-wash text-link',
};
export type Tone = keyof typeof TONES;

export function Badge({ tone = 'neutral', className, ...rest }: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  const shape = 'inline-block shrink-0 rounded-[5px] px-1.5 py-px font-sans text-xs font-semibold whitespace-nowrap';
  return <span className={cx(shape, TONES[tone], className)} {...rest} />;
}
