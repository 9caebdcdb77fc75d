import { type Draft, MAX_BRIEF_TOKENS, type TranscriptPreview } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { draftPartQuery } from '../../handoffs/queries.ts';
import { cx } from '../../ui/cx.ts';
import { formatCount, plural } from '../../ui/format.ts';

const GROUPS = [
  { group: 'rules', label: 'Constraints', color: 'bg-accent' },
  { group: 'state', label: 'State', color: 'bg-[#f59f00]' },
  { group: 'files', label: 'Files', color: 'bg-[#339af0]' },
  { group: 'conversation', label: 'Conversation', color: 'bg-gauge' },
];

interface Part {
  label: string;
  color: string;
  tokens: number;
  detail: string;
}

function briefParts({ sections }: Draft): Part[] {
  return GROUPS.map(({ group, label, color }) => {
    const members = sections.filter((section) => section.group === group);
    const detail = members.map(({ name, tokens }) => `${name}: ${plural(tokens, 'token')}`).join('\n');
    return { label, color, detail, tokens: members.reduce((sum, { tokens }) => sum + tokens, 0) };
  });
}

function shareOfSource(tokens: number, { source }: Draft): string | undefined {
  if (!source?.contextTokens || tokens > source.contextTokens) return undefined;
  const percent = Math.round((tokens / source.contextTokens) * 100);
  return `${percent < 1 ? '<1' : percent}% of the source`;
}

export function Meter({ draft }: { draft: Draft }): ReactNode {
  const enabled = draft.mode === 'transcript';
  const transcript = useQuery({ ...draftPartQuery<TranscriptPreview>(draft.id, 'transcript'), enabled }).data;
  const turnTokens = enabled && transcript ? transcript.tokens : 0;
  const parts = [
    ...briefParts(draft),
    { label: 'Transcript', color: 'bg-[#9775fa]', tokens: turnTokens, detail: plural(turnTokens, 'token') },
  ].filter(({ tokens }) => tokens > 0);
  const used = draft.tokens + turnTokens;
  // However large the budget is, the brief has a cap of its own.
  const isOverCap = draft.tokens > MAX_BRIEF_TOKENS && draft.budget > MAX_BRIEF_TOKENS;

  return (
    <div className="mt-0.5 flex flex-col gap-1 text-sm">
      <div aria-hidden className="flex h-2 gap-px overflow-hidden rounded-full bg-line">
        {parts.map(({ label, color, tokens, detail }) => (
          <span
            key={label}
            title={detail}
            className={cx('min-w-0.5 transition-[width]', color)}
            style={{ width: `${(tokens / Math.max(draft.budget, used)) * 100}%` }}
          />
        ))}
      </div>
      <p className="flex justify-between gap-2 whitespace-nowrap tabular-nums">
        <span
          title="Counted with o200k_base: an estimate for other vendors' models"
          className={cx('font-semibold', used > draft.budget && 'text-bad')}
        >
          {formatCount(used)} of {formatCount(draft.budget)} tokens
        </span>
        <span className="truncate text-muted">{shareOfSource(used, draft)}</span>
      </p>
      {isOverCap && (
        <p className="font-semibold text-bad tabular-nums">
          The brief alone: {formatCount(draft.tokens)} of {formatCount(MAX_BRIEF_TOKENS)} tokens
        </p>
      )}
      <ul className="-mt-0.5 flex flex-wrap gap-x-2.5 text-muted">
        {parts.map(({ label, color, tokens, detail }) => (
          <li key={label} title={detail} className="flex items-center gap-1">
            <span className={cx('size-2 rounded-[3px]', color)} />
            {label}
            <span className="sr-only">: {plural(tokens, 'token')}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
