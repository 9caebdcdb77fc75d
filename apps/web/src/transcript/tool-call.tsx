import type { Tool } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { Badge, type Tone } from '../ui/badge.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { plural } from '../ui/format.ts';
import { Markdown } from '../ui/markdown.tsx';
import { SourceTag } from '../ui/source-tag.tsx';
import { Failure } from '../ui/states.tsx';
import { useTranscript } from './context.ts';
import { Diff } from './diff.tsx';
import { startOf } from './long-text.tsx';
import type { RowProps } from './message-row.tsx';
import { wholeMessageQuery } from './queries.ts';
import { WholeOutput } from './whole-output.tsx';

const MAX_FOLDED_CHARS = 200;
const MAX_CALL_CHARS = 8000;
const ERROR_LINE = /\b(?:error|fail(?:ed|ure)?|fatal|panicked|traceback|expected)\b|[✗✘✖]/i;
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

function Excerpt({ tool }: { tool: Tool }): ReactNode {
  const lines = tool.output.trimEnd().split('\n');
  return (
    <pre className="text-sm whitespace-pre-wrap text-muted wrap-anywhere">
      {lines.map((line, index) => (
        <span
          key={index}
          className={cx('block min-h-lh', tool.outcome === 'failed' && ERROR_LINE.test(line) && 'text-bad')}
        >
          {line}
        </span>
      ))}
    </pre>
  );
}

function Result({ n, tool }: { n: number; tool: Tool }): ReactNode {
  const { reading } = useTranscript();
  const [wanted, setWanted] = useState(false);
  const whole = useQuery({ ...wholeMessageQuery(reading, n), enabled: wanted, gcTime: 0 });
  const showsOutput = tool.output !== '' && (!tool.diff || tool.outcome !== 'ok');
  const hasMore = tool.totalLines !== null || (tool.action === 'read' && tool.outcome === 'ok' && !tool.output);
  return (
    <div className="flex flex-col gap-1.5 px-3 pb-2">
      {tool.diff && <Diff text={tool.diff} />}
      {showsOutput && (tool.action === 'plan' ? <Markdown text={tool.output} /> : <Excerpt tool={tool} />)}
      {!tool.output && !tool.diff && !hasMore && <p className="text-sm text-muted">No output</p>}
      {whole.error && <Failure error={whole.error} onRetry={whole.refetch} />}
      <div className="flex gap-3.5 empty:hidden">
        {hasMore && (
          <Button variant="link" size="sm" busy={whole.isLoading} onClick={() => setWanted(true)}>
            {tool.totalLines === null ? 'Show what it read' : `Show all ${plural(tool.totalLines, 'line')}`}
          </Button>
        )}
        {tool.subagentId && (
          <Link
            to="/sessions/$ref"
            params={{ ref: tool.subagentId }}
            className={buttonClass({ variant: 'link', size: 'sm' })}
          >
            Open the subagent's session
          </Link>
        )}
      </div>
      {wanted && whole.data?.tool && (
        <WholeOutput
          n={n}
          output={whole.data.tool.output}
          missing={whole.data.missing}
          onClose={() => setWanted(false)}
        />
      )}
    </div>
  );
}

/** One line with its outcome, which unfolds to the whole call and its result. */
export function ToolCall({ message: { n, text }, tool, selected }: RowProps & { tool: Tool }): ReactNode {
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? selected;
  const { cwd } = useTranscript();
  const { label, tone } = badgeOf(tool);
  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setToggled(!open)}
        className="flex w-full items-start gap-2 rounded-lg py-1.5 pr-3 pl-2.5 text-left"
      >
        <Badge tone={tone} title={tool.name} className="max-w-[45%] truncate">
          {label}
        </Badge>
        <code
          className={cx('min-w-0 grow text-sm', open ? 'whitespace-pre-wrap wrap-anywhere select-text' : 'truncate')}
        >
          {open ? startOf(text, MAX_CALL_CHARS) : startOf(withoutFolder(text, cwd), MAX_FOLDED_CHARS)}
        </code>
        {tool.outcome === 'ok' && tool.addedLines !== null && (
          <span className="shrink-0 text-sm tabular-nums">
            <span className="text-ok">+{tool.addedLines}</span> <span className="text-bad">−{tool.removedLines}</span>
          </span>
        )}
        <span className="mt-px flex">
          <SourceTag n={n} />
        </span>
      </button>
      {open && <Result n={n} tool={tool} />}
    </>
  );
}
