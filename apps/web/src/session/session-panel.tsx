import type { Filters, SessionDetail } from '@baton/contract';
import type { ReactNode } from 'react';
import { AskPanel } from '../ask/ask-panel.tsx';
import { InlineCode } from '../ui/inline-code.tsx';
import { Section } from '../ui/section.tsx';
import { Lineage } from './lineage.tsx';
import { SessionOverview } from './overview.tsx';
import { Reports } from './reports.tsx';

/** All that is known of a session besides its messages, above Ask. */
export function SessionPanel({ detail, filters = {} }: { detail: SessionDetail; filters?: Filters }): ReactNode {
  const { session, lineage, reports } = detail;
  const warnings = [
    detail.warning,
    session.gone && 'Its agent deleted this session. Baton kept a copy, which you can still search and hand off.',
    session.cwd && !detail.folderExists && 'Its folder is missing, so you will be asked for another.',
  ].filter((warning) => typeof warning === 'string');

  return (
    <>
      <div className="mt-1 flex flex-col gap-4.5 px-5 pt-3.5 pb-4.5 roomy:overflow-y-auto roomy:mask-b-from-[calc(100%-1.25rem)]">
        {warnings.map((warning) => (
          <p key={warning} className="rounded-lg bg-warn-wash px-3 py-2 text-sm text-warn">
            <InlineCode text={warning} />
          </p>
        ))}
        <SessionOverview session={session} />
        {reports.length > 0 && <Reports reports={reports} />}
        {lineage.length > 1 && <Lineage steps={lineage} current={session.ref} />}
      </div>
      <Section label="Ask" className="flex-1 px-5 pb-4 has-[article]:min-h-[max(19rem,52%)]">
        <AskPanel sessionRef={session.ref} hasChain={lineage.length > 1} filters={filters} />
      </Section>
    </>
  );
}
