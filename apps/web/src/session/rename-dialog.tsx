import type { Session, Titled } from '@baton/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api, sessionPath } from '../api/client.ts';
import { modelQuery } from '../api/queries.ts';
import { refresh } from '../api/refresh.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { Failure } from '../ui/states.tsx';

export function RenameDialog({ session, onClose }: { session: Session; onClose: () => void }): ReactNode {
  const [title, setTitle] = useState(session.title);
  const model = useQuery(modelQuery).data;
  const generating = useRef<AbortController>(null);
  useEffect(() => () => generating.current?.abort(), []);

  const path = `${sessionPath(session.ref)}/title`;
  const outcome = {
    onSuccess: (): void => {
      for (const key of [['sessions'], ['session', session.ref]]) refresh(key);
      onClose();
    },
    meta: { showsError: true },
  };
  const rename = useMutation({ ...outcome, mutationFn: () => api.put<Titled>(path, { title: title.trim() }) });
  const generate = useMutation({
    ...outcome,
    mutationFn: () => {
      generating.current = new AbortController();
      return api.post<Titled>(path, undefined, generating.current.signal);
    },
  });
  const error = rename.error ?? generate.error;

  return (
    <Dialog title="Rename the session" onClose={onClose}>
      <form action={() => rename.mutate()} className="flex flex-col gap-2">
        <input
          aria-label="Title"
          value={title}
          onChange={({ target }) => setTitle(target.value)}
          onFocus={({ target }) => target.select()}
          className="field mt-1"
        />
        <p className="text-sm text-muted">
          Leave it empty for the automatic title.{' '}
          {model?.destination ? (
            `Generating one sends excerpts to ${model.destination}.`
          ) : (
            <>
              To generate one,{' '}
              <Link to="/settings" hash="model" className="link underline">
                choose a model
              </Link>
              .
            </>
          )}
        </p>
        {error && <Failure error={error} />}
        <DialogActions>
          <Button
            busy={generate.isPending}
            disabled={!model?.destination}
            onClick={() => generate.mutate()}
            className="mr-auto"
          >
            {!generate.isPending && <Sparkles size={14} />}
            Generate a title
          </Button>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={rename.isPending}>
            Rename
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
