import type { ChangedFile, Edit } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { Diff } from '../transcript/diff.tsx';
import { Folded } from '../transcript/folded.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { formatTime, plural } from '../ui/format.ts';
import { LineCounts } from '../ui/line-counts.tsx';
import { SourceTag } from '../ui/source-tag.tsx';
import { Waiting } from '../ui/states.tsx';
import { ChangeBadge } from './change-badge.tsx';
import { editQuery } from './queries.ts';

const EDITS_AT_A_TIME = 20;

function EditText({ edit, path }: { edit: Edit; path: string }): ReactNode {
  const { data, error, refetch } = useQuery(editQuery(edit));
  if (!data) return <Waiting error={error} onRetry={refetch} />;
  if (data.text.trim() === '') return <p className="text-sm text-muted">The agent recorded no lines.</p>;
  return (
    <Folded text={data.text}>
      {(shown) =>
        edit.part === null ? (
          <pre className="rounded-md border bg-panel px-3 py-2 text-sm whitespace-pre-wrap wrap-anywhere">{shown}</pre>
        ) : (
          <Diff text={shown} path={path} />
        )
      }
    </Folded>
  );
}

export function FileEdits({ file, sessionRef }: { file: ChangedFile; sessionRef: string }): ReactNode {
  const { path, change, edits } = file;
  const [count, setCount] = useState(EDITS_AT_A_TIME);
  return (
    <section aria-label={`Edits to ${path}`} className="flex min-w-0 grow basis-0 flex-col">
      <div className="flex items-center gap-2 border-b px-5 py-2.5">
        <h2 className="min-w-0 font-mono text-sm font-semibold wrap-anywhere">{path}</h2>
        <ChangeBadge change={change} />
        <span className="grow text-sm whitespace-nowrap text-muted">{plural(edits.length, 'edit')}</span>
        <Link to="/" search={{ file: path }} className={`${buttonClass({ variant: 'link', size: 'sm' })} shrink-0`}>
          Sessions that touched it
        </Link>
      </div>
      <div className="flex flex-col gap-4 overflow-y-auto px-5 py-4">
        {edits.slice(0, count).map((edit) => {
          const { ref, n, part, at, addedLines, removedLines } = edit;
          return (
            <article key={`${ref} ${n} ${part}`} aria-label={`Edit in message ${n}`}>
              <div className="mb-1.5 flex items-center gap-2 text-sm text-muted">
                <SourceTag n={n} sessionRef={ref} label={ref === sessionRef ? undefined : `${ref}:m${n}`} />
                <time dateTime={at}>{formatTime(at)}</time>
                {ref !== sessionRef && <Badge>Subagent</Badge>}
                <span className="grow" />
                {part === null ? (
                  'A shell command, so no diff'
                ) : (
                  <LineCounts added={addedLines} removed={removedLines} />
                )}
              </div>
              <EditText edit={edit} path={path} />
            </article>
          );
        })}
        {edits.length > count && (
          <Button className="self-center" onClick={() => setCount(count + EDITS_AT_A_TIME)}>
            Show later edits ({edits.length - count})
          </Button>
        )}
      </div>
    </section>
  );
}
