import type { Check, Draft } from '@baton/contract';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { InlineCode } from '../../ui/inline-code.tsx';
import { Section } from '../../ui/section.tsx';
import type { EditorActions } from '../editor/editor.tsx';
import type { SaveQueue } from '../saving/save-queue.ts';
import { FOLDER_FIELD_ID } from './place.tsx';

const LEVELS: Record<Check['level'], { label: string; tone: Tone }> = {
  ok: { label: 'OK', tone: 'ok' },
  note: { label: 'Note', tone: 'warn' },
  block: { label: 'Fix', tone: 'bad' },
};

export interface ChecksProps {
  draft: Draft;
  text: string;
  queue: SaveQueue;
  actions: EditorActions;
}

const blocksFirst = (a: Check, b: Check): number => Number(b.level === 'block') - Number(a.level === 'block');

interface Remedy {
  label: string;
  run: () => void;
}

/** An unescaped at sign, and the quoted or bare path after it. */
const AT_SIGN = /(?<!\\)@(?=("[^"\n]+"|[^\s,;!?()[\]{}"'`]+))/g;

const withoutAtSigns = (text: string, paths: string[]): string =>
  text.replace(AT_SIGN, (sign, named: string) => (paths.includes(named.replace(/^"|[".:]$/g, '')) ? '' : sign));

function remedyFor(
  { code, level, mention, paths }: Check,
  { draft, text, queue, actions }: ChecksProps,
): Remedy | undefined {
  if (code === 'secrets' && draft.secrets.length > 0) return { label: 'Show', run: actions.onSecret };
  if (level === 'ok') return undefined;
  if (code === 'budget' || code === 'source-moved-on')
    return { label: 'Refit', run: () => queue.edit({ kind: 'refit' }) };
  if (code === 'source-running' && !draft.target.worktree) {
    return { label: 'Use a worktree', run: () => queue.edit({ kind: 'target', worktree: true }) };
  }
  if (code === 'folder')
    return { label: 'Choose a folder', run: () => document.getElementById(FOLDER_FIELD_ID)?.focus() };
  if (paths) return { label: 'Remove it', run: () => queue.typeText(withoutAtSigns(text, paths)) };
  if (!mention || text.includes(mention)) return undefined;
  return { label: 'Mention it', run: () => queue.edit({ kind: 'add-note', text: mention }) };
}

function Row({ level, message, remedy }: Pick<Check, 'level' | 'message'> & { remedy?: Remedy }): ReactNode {
  return (
    <li className="flex items-start gap-1.5 text-sm">
      <Badge tone={LEVELS[level].tone}>{LEVELS[level].label}</Badge>
      <p className="min-w-0 wrap-anywhere">
        <InlineCode text={message} />
        {remedy && (message.endsWith('.') ? ' ' : ' · ')}
        {remedy && (
          <Button variant="link" onClick={remedy.run}>
            {remedy.label}
          </Button>
        )}
      </p>
    </li>
  );
}

export function Checks(props: ChecksProps): ReactNode {
  const { checks, warnings, rules } = props.draft;
  const [rule] = rules;
  return (
    <Section label="Checks">
      <ul className="flex flex-col gap-1.5">
        {checks.toSorted(blocksFirst).map((check) => (
          <Row key={check.message} {...check} remedy={remedyFor(check, props)} />
        ))}
        {warnings.map((warning) => (
          <Row key={warning} level="note" message={warning} />
        ))}
        {rule && (
          <Row
            level="note"
            message="A rule keeps coming back."
            remedy={{ label: `Save to ${rule.file}`, run: () => props.actions.onRule(rule.itemId) }}
          />
        )}
      </ul>
    </Section>
  );
}
