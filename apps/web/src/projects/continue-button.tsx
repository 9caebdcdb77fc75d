import type { Chain, Session } from '@baton/contract';
import type { ReactNode } from 'react';
import { useHandOff } from '../api/hand-off.ts';
import { GoButton } from '../session/go-button.tsx';
import { useResume } from '../session/use-resume.tsx';
import { Button } from '../ui/button.tsx';

function Resume({ session }: { session: Session }): ReactNode {
  const resume = useResume(session);
  return (
    <>
      <Button busy={resume.isPending} onClick={() => resume.start({})}>
        Resume
      </Button>
      {resume.remedy}
    </>
  );
}

function HandOff({ session }: { session: Session }): ReactNode {
  const handOff = useHandOff();
  return (
    <Button variant="primary" busy={handOff.isPending} onClick={() => handOff.mutate({ session: session.ref })}>
      Hand off
    </Button>
  );
}

const BUTTONS = { go: GoButton, resume: Resume, handoff: HandOff };

export function ContinueButton({ chain: { action, session } }: { chain: Chain }): ReactNode {
  const Action = BUTTONS[action.kind];
  return <Action session={session} />;
}
