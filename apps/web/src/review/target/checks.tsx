import type { Check, Draft } from '@baton/contract';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { cx } from '../../ui/cx.ts';
import { InlineCode } from '../../ui/inline-code.tsx';
import { Section } from '../../ui/section.tsx';
import { Failure } from '../../ui/states.tsx';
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

/** These change what the agent is told or may do, where other notes only tell of the surroundings. */
const GRAVE: Check['code'][] = ['secrets', 'source-moved-on', 'arguments'];

const severityOf = ({ level, code }: Check): number => (level === 'block' ? 2 : Number(GRAVE.includes(code)));
const bySeverity = (a: Check, b: Check): number => severityOf(b) - severityOf(a);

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
  const refit = (): void => queue.edit({ kind: 'refit' });
  if (code === 'budget') return draft.brief.trim() === '' ? undefined : { label: 'Refit', run: refit };
  if (code === 'source-moved-on') return { label: 'Take them in', run: refit };
  if (code === 'source-running' && !draft.target.worktree) {
    return { label: 'Use a worktree', run: () => queue.edit({ kind: 'target', worktree: true }) };
  }
  if (code === 'arguments') return { label: 'Remove', run: () => queue.edit({ kind: 'drop-arguments' }) };
  if (code === 'folder')
    return { label: 'Choose a folder', run: () => document.getElementById(FOLDER_FIELD_ID)?.focus() };
  if (paths) return { label: 'Remove it', run: () => queue.typeText(withoutAtSigns(text, paths)) };
  if (!mention || text.includes(mention)) return undefined;
  return { label: 'Mention it', run: () => queue.edit({ kind: 'add-note', text: mention }) };
}

interface RowProps extends Pick<Check, 'level' | 'message'> {
  remedy?: Remedy;
  /** Launch was pressed, and this is why nothing started. */
  refused?: boolean;
}

function Row({ level, message, remedy, refused }: RowProps): ReactNode {
  return (
    <li className="flex items-start gap-1.5 text-sm">
      <Badge tone={LEVELS[level].tone}>{LEVELS[level].label}</Badge>
      <p
        role={refused ? 'alert' : undefined}
        className={cx('min-w-0 wrap-anywhere', refused && 'font-medium text-bad')}
      >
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

/** Whether it stops or endangers the launch. A secret that is masked does neither. */
const isHazard = ({ code, level }: Check, { secrets }: Draft): boolean =>
  level !== 'ok' && !(code === 'secrets' && secrets.every(({ masked }) => masked));

/** What is in order, and what is merely offered. */
export function Checks(props: ChecksProps): ReactNode {
  const { draft, actions } = props;
  const checks = draft.checks.filter((check) => !isHazard(check, draft));
  const [rule] = draft.rules;
  if (checks.length === 0 && !rule) return null;
  return (
    <Section label="Checks">
      <ul className="flex flex-col gap-1.5">
        {checks.map((check) => (
          <Row key={check.message} {...check} remedy={remedyFor(check, props)} />
        ))}
        {rule && (
          <Row
            level="note"
            message="A rule keeps coming back."
            remedy={{ label: `Save to ${rule.file}`, run: () => actions.onRule(rule.itemId) }}
          />
        )}
      </ul>
    </Section>
  );
}

/** What stops or endangers the launch, and why the last one failed. It stands beside the button. */
export function Hazards({ failure, ...props }: ChecksProps & { failure: string | null }): ReactNode {
  const { draft } = props;
  const hazards = draft.checks.filter((check) => isHazard(check, draft)).toSorted(bySeverity);
  const refusal = hazards.find(({ message }) => message === failure);
  if (hazards.length === 0 && draft.warnings.length === 0 && failure === null) return null;
  return (
    <section
      aria-label="Before you launch"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="-mx-1 flex min-h-0 flex-col gap-1.5 overflow-y-auto px-1"
    >
      {failure !== null && !refusal && <Failure error={new Error(failure)} />}
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {hazards.map((check) => (
          <Row key={check.message} {...check} refused={check === refusal} remedy={remedyFor(check, props)} />
        ))}
        {draft.warnings.map((warning) => (
          <Row key={warning} level="note" message={warning} />
        ))}
      </ul>
    </section>
  );
}
