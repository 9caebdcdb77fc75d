import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { FileDiff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShortcut } from '../ui/shortcuts.ts';
import { Empty, Waiting } from '../ui/states.tsx';
import { ChangeList } from './change-list.tsx';
import { FileEdits } from './file-edits.tsx';
import { changesQuery } from './queries.ts';

/** A session's changed files and commits, beside the edits of one file. */
export function ChangesTab({ sessionRef, path }: { sessionRef: string; path: string | undefined }): ReactNode {
  const navigate = useNavigate({ from: '/sessions/$ref' });
  const { data, error, refetch } = useQuery(changesQuery(sessionRef));
  const files = data?.files ?? [];
  const file = path === undefined ? files[0] : files.find((each) => each.path === path);

  function step(by: 1 | -1): void {
    const next = files[(file ? files.indexOf(file) : -1) + by];
    if (next) navigate({ search: { tab: 'changes', file: next.path }, replace: true });
  }
  useShortcut('j', () => step(1));
  useShortcut('k', () => step(-1));

  if (!data) {
    return (
      <div className="grow p-4">
        <Waiting label="Reading the session" error={error} onRetry={refetch} />
      </div>
    );
  }
  const nothing = (
    <Empty title={path ? `No change to ${path} is recorded` : 'This session changed no file'} icon={FileDiff}>
      Baton sees the agent’s edits, and shell commands that name the file they write.
    </Empty>
  );
  if (files.length + data.commits.length === 0) return nothing;
  return (
    <div className="flex min-h-0 grow">
      <ChangeList changes={data} sessionRef={sessionRef} current={file?.path} />
      {file ? <FileEdits key={file.path} file={file} sessionRef={sessionRef} /> : nothing}
    </div>
  );
}
