import type { Tool } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useMemo, useState } from 'react';
import { Button, buttonClass } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { plural } from '../ui/format.ts';
import { Markdown } from '../ui/markdown.tsx';
import { Failure } from '../ui/states.tsx';
import { useTranscript } from './context.ts';
import { matchIn, partAround } from './cut.ts';
import { Diff } from './diff.tsx';
import { Folded } from './folded.tsx';
import { wholeMessageQuery } from './queries.ts';
import { WholeOutput } from './whole-output.tsx';

const ERROR_LINE = /\b(?:error|fail(?:ed|ure)?|fatal|panicked|traceback|expected)\b|[✗✘✖]/i;
const CHARS_BESIDE_MATCH = 400;

function Lines({ text, failed }: { text: string; failed: boolean }): ReactNode {
  return (
    <pre className="text-sm whitespace-pre-wrap text-muted wrap-anywhere">
      {text
        .trimEnd()
        .split('\n')
        .map((line, index) => (
          <span key={index} className={cx(failed && ERROR_LINE.test(line) && 'text-bad')}>
            {`${line}\n`}
          </span>
        ))}
    </pre>
  );
}

function linesAroundMatch(output: string | undefined, sought: RegExp | undefined): string | undefined {
  const at = output && matchIn(output, sought);
  if (!output || typeof at !== 'number') return undefined;
  const { shown, hasEarlier, hasMore } = partAround(output, at, CHARS_BESIDE_MATCH, CHARS_BESIDE_MATCH);
  return `${hasEarlier ? '[…]\n' : ''}${shown}${hasMore ? '\n[…]' : ''}`;
}

interface ToolResultProps {
  n: number;
  call: string;
  tool: Tool;
  /** If these words lie beyond the excerpt, the part that holds them is shown. */
  sought: RegExp | undefined;
}

export function ToolResult({ n, call, tool, sought }: ToolResultProps): ReactNode {
  const { reading } = useTranscript();
  const [wantsOutput, setWantsOutput] = useState(false);
  const [wantsDiff, setWantsDiff] = useState(false);
  const seeks = sought !== undefined && matchIn(`${tool.diff ?? ''}\n${tool.output}`, sought) === undefined;
  const query = useQuery({ ...wholeMessageQuery(reading, n), enabled: wantsOutput || wantsDiff || seeks, gcTime: 0 });
  const whole = query.data?.tool;

  const showsWholeDiff = whole !== undefined && (wantsDiff || seeks);
  const diff = showsWholeDiff ? whole.diff : tool.diff;
  const wholeOutput = seeks ? whole?.output : undefined;
  const output = useMemo(() => linesAroundMatch(wholeOutput, sought), [wholeOutput, sought]) ?? tool.output;
  const showsOutput = output !== '' && (!diff || tool.outcome !== 'ok');
  const hasMore = tool.totalLines !== null || (tool.action === 'read' && tool.outcome === 'ok' && !tool.output);
  return (
    <>
      {diff && (
        <Folded text={diff} sought={sought}>
          {(shown) => <Diff text={shown} path={call} />}
        </Folded>
      )}
      {showsOutput &&
        (tool.action === 'plan' ? (
          <Markdown text={output} />
        ) : (
          <Lines text={output} failed={tool.outcome === 'failed'} />
        ))}
      {!output && !diff && !hasMore && <p className="text-sm text-muted">No output</p>}
      {query.error && <Failure error={query.error} onRetry={query.refetch} />}
      <div className="flex gap-3.5 empty:hidden">
        {tool.diffLines !== null && !showsWholeDiff && (
          <Button variant="link" size="sm" busy={query.isLoading} onClick={() => setWantsDiff(true)}>
            Show the whole diff, {plural(tool.diffLines, 'line')}
          </Button>
        )}
        {hasMore && (
          <Button variant="link" size="sm" busy={query.isLoading} onClick={() => setWantsOutput(true)}>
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
      {wantsOutput && whole && (
        <WholeOutput
          n={n}
          output={whole.output}
          missing={query.data?.missing}
          sought={sought}
          onClose={() => setWantsOutput(false)}
        />
      )}
    </>
  );
}
