import type { LineageStep } from '@baton/contract';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { AgentMark } from '../ui/agent-mark.tsx';
import { Button } from '../ui/button.tsx';
import { formatTokens, plural } from '../ui/format.ts';
import { Section } from '../ui/section.tsx';
import { BackButton } from './back-button.tsx';

const SHOWN_ANCESTORS = 3;

const describeLink = ({ session, briefTokens }: LineageStep): string =>
  briefTokens === null ? (session.parentKind ?? '') : `brief, ${formatTokens(briefTokens)} tokens`;

export function Lineage({ steps, current }: { steps: LineageStep[]; current: string }): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  const position = steps.findIndex(({ session }) => session.ref === current);
  const origin = steps[position]?.session.parentKind === 'subagent' ? undefined : steps[position - 1]?.session;
  const hidden = unfolded ? 0 : Math.max(0, position - SHOWN_ANCESTORS);
  return (
    <Section label="Lineage">
      {hidden > 0 && (
        <Button variant="link" size="sm" onClick={() => setUnfolded(true)} className="self-start">
          {plural(hidden, 'earlier session')}
        </Button>
      )}
      <ol>
        {steps.slice(hidden).map((step, index) => (
          <li key={step.session.ref}>
            {index > 0 && (
              <p className="ml-[3.5px] min-h-4 border-l-2 border-line-strong pl-3.5 text-sm text-muted">
                {describeLink(step)}
              </p>
            )}
            <div className="flex items-center gap-2">
              <AgentMark agent={step.session.agent} />
              {step.session.ref === current ? (
                <b className="font-semibold">This session</b>
              ) : (
                <Link
                  to="/sessions/$ref"
                  params={{ ref: step.session.ref }}
                  className="truncate rounded hover:underline"
                >
                  {step.session.title}
                </Link>
              )}
            </div>
          </li>
        ))}
      </ol>
      {origin && <BackButton key={origin.ref} origin={origin} />}
    </Section>
  );
}
