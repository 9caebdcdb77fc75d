import type { Overview } from '@baton/contract';
import { POINT_LABELS } from '@baton/contract/point-labels';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../ui/badge.tsx';
import { InlineCode } from '../ui/inline-code.tsx';
import { SourceTag } from '../ui/source-tag.tsx';

type Point = Overview['points'][number];

const TONES: Partial<Record<Point['kind'], Tone>> = { request: 'info', failing: 'bad' };

export function PointItem({ point: { kind, text, n }, sessionRef }: { point: Point; sessionRef: string }): ReactNode {
  return (
    <li className="flex items-baseline gap-1.5">
      <Badge tone={TONES[kind]} className="min-w-18 text-center">
        {POINT_LABELS[kind]}
      </Badge>
      <p title={text} className="line-clamp-2 grow wrap-anywhere">
        <InlineCode text={text} />
      </p>
      {n !== null && <SourceTag n={n} sessionRef={sessionRef} />}
    </li>
  );
}
