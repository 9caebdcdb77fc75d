import type { Tool } from '@baton/contract';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../ui/badge.tsx';
import { cx } from '../ui/cx.ts';
import { LineCounts } from '../ui/line-counts.tsx';
import { SourceTag } from '../ui/source-tag.tsx';
import { type RowProps, useTranscript } from './context.ts';
import { startOf } from './cut.ts';
import { Folded } from './folded.tsx';
import { ToolResult } from './tool-result.tsx';
import { useUnfolded } from './use-unfolded.ts';

const MAX_FOLDED_CHARS = 200;
const MAX_CALL_CHARS = 8000;
const ACTION_LABELS = {
  read: 'Read',
  edit: 'Edit',
  run: 'Ran',
  skill: 'Skill',
  todos: 'Todos',
  subagent: 'Subagent',
  plan: 'Plan',
};

function badgeOf({ name, action, outcome, exitCode }: Tool): { label: string; tone: Tone } {
  const what = action === 'other' ? name : ACTION_LABELS[action];
  switch (outcome) {
    case 'ok':
      return { label: what, tone: action === 'run' ? 'ok' : 'neutral' };
    case 'failed':
      if (action !== 'run') return { label: `${what} failed`, tone: 'bad' };
      return { label: exitCode ? `Exit ${exitCode}` : 'Failed', tone: 'bad' };
    case 'declined':
      return { label: 'Declined', tone: 'warn' };
    case 'interrupted':
      return { label: 'Interrupted', tone: 'warn' };
    case 'unrecorded':
      return { label: what, tone: 'neutral' };
    case null:
      return { label: 'No result', tone: 'neutral' };
  }
}

/** The session's own folder would fill the line and hide what was run. */
function withoutFolder(call: string, cwd: string | null): string {
  return cwd && cwd !== '/' ? call.replace(`cd ${cwd} && `, '').replaceAll(`${cwd}/`, '') : call;
}

/** One line with its outcome, which unfolds to the whole call and its result. */
export function ToolCall({ message: { n, text }, tool, selected }: RowProps & { tool: Tool }): ReactNode {
  const [open, toggle] = useUnfolded(selected);
  const { cwd, sought } = useTranscript();
  const fitsButton = text.length <= MAX_CALL_CHARS;
  const showsCall = open && fitsButton;
  const { label, tone } = badgeOf(tool);
  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        onClick={toggle}
        className="flex w-full items-start gap-2 rounded-lg py-1.5 pr-3 pl-2.5 text-left"
      >
        <Badge tone={tone} title={tool.name} className="max-w-[45%] truncate">
          {label}
        </Badge>
        <code
          className={cx(
            'min-w-0 grow text-sm',
            showsCall ? 'whitespace-pre-wrap wrap-anywhere select-text' : 'truncate',
          )}
        >
          {showsCall ? text : startOf(withoutFolder(text, cwd), MAX_FOLDED_CHARS)}
        </code>
        {tool.outcome === 'ok' && tool.addedLines !== null && (
          <LineCounts added={tool.addedLines} removed={tool.removedLines ?? 0} />
        )}
        <span data-unsought className="mt-px flex">
          <SourceTag n={n} />
        </span>
      </button>
      {open && (
        <div className="flex flex-col gap-1.5 px-3 pb-2">
          {!fitsButton && (
            <Folded text={text} chars={MAX_CALL_CHARS} sought={selected ? sought : undefined}>
              {(shown) => <pre className="text-sm whitespace-pre-wrap wrap-anywhere">{shown}</pre>}
            </Folded>
          )}
          <ToolResult n={n} call={text} tool={tool} sought={selected ? sought : undefined} />
        </div>
      )}
    </>
  );
}
