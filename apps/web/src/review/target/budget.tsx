import { BUDGET_PRESETS, type Draft, type Shape, TRANSCRIPT_BUDGET_PRESETS } from '@baton/contract';
import { type ReactNode, useState } from 'react';
import { formatCount, formatTokens } from '../../ui/format.ts';
import { Section } from '../../ui/section.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { toast } from '../../ui/toast.ts';
import { Field } from './field.tsx';
import { Meter } from './meter.tsx';
import { parseTokens } from './parse-tokens.ts';

const OTHER = 0;

interface TokensFieldProps {
  label: string;
  tokens: number;
  onCommit: (tokens: number) => void;
}

function TokensField({ label, tokens, onCommit }: TokensFieldProps): ReactNode {
  function commit(text: string): void {
    const parsed = parseTokens(text);
    if (parsed === undefined) toast.error(`“${text}” is not a number of tokens. Type one such as 6000 or 6k.`);
    else onCommit(parsed);
  }
  return (
    <div className="grid grid-cols-[1fr_6rem] items-center gap-2 text-soft">
      <span aria-hidden>{label}</span>
      <Field
        aria-label={label}
        value={formatCount(tokens)}
        onCommit={commit}
        className="text-right text-ink tabular-nums"
      />
    </div>
  );
}

export function Budget({ draft, onChange }: { draft: Draft; onChange: (change: Partial<Shape>) => void }): ReactNode {
  const presets = draft.mode === 'brief' ? BUDGET_PRESETS : TRANSCRIPT_BUDGET_PRESETS;
  const [choseOther, setChoseOther] = useState(false);
  const other = choseOther || !presets.includes(draft.budget);

  function choose(budget: number): void {
    setChoseOther(budget === OTHER);
    if (budget !== OTHER) onChange({ budget });
  }

  return (
    <Section label="Budget">
      <Segmented
        label="Budget in tokens"
        value={other ? OTHER : draft.budget}
        options={[...presets.map((value) => ({ value, label: formatTokens(value) })), { value: OTHER, label: 'Other' }]}
        onChange={choose}
      />
      {other && <TokensField label="Tokens in all" tokens={draft.budget} onCommit={(budget) => onChange({ budget })} />}
      {draft.mode === 'transcript' && (
        <TokensField
          label="Tokens per tool output"
          tokens={draft.maxToolOutput}
          onCommit={(maxToolOutput) => onChange({ maxToolOutput })}
        />
      )}
      <Meter draft={draft} />
    </Section>
  );
}
