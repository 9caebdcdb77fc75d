import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';

export const TAG_CLASS =
  'inline-block shrink-0 rounded bg-link-wash px-1 font-mono text-xs font-normal whitespace-nowrap text-link';

interface SourceTagProps {
  n: number;
  /** Makes the tag a link to the message in this session. */
  sessionRef?: string;
  /** Words for the link to highlight. */
  mark?: string;
  /** Makes the tag a button. */
  onClick?: () => void;
  label?: string;
  title?: string;
}

export function SourceTag({
  n,
  sessionRef,
  mark,
  onClick,
  label = `m${n}`,
  title = `Message ${n}`,
}: SourceTagProps): ReactNode {
  const interactive = { className: `${TAG_CLASS} hover:underline`, title, children: label };
  if (onClick) return <button type="button" onClick={onClick} {...interactive} />;
  if (sessionRef)
    return <Link to="/sessions/$ref" params={{ ref: sessionRef }} search={{ at: n, mark }} {...interactive} />;
  return <span className={TAG_CLASS}>{label}</span>;
}
