import type { Session } from '@baton/contract';
import type { ReactNode } from 'react';
import { useAgent } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';
import { useResume } from './use-resume.tsx';

/** Resumes the session that this one came from. */
export function BackButton({ origin }: { origin: Session }): ReactNode {
  const { label } = useAgent(origin.agent);
  const resume = useResume(origin);
  return (
    <div>
      <Button
        size="sm"
        title="Resume the session that this one came from. It is told what has happened since."
        busy={resume.isPending}
        onClick={() => resume.start({})}
      >
        Back to {label}
      </Button>
      {resume.remedy}
    </div>
  );
}
