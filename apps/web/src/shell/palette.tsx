import type { Session } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Command } from 'cmdk';
import { ArrowRight, FilePen, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { handoffsQuery } from '../api/queries.ts';
import { pageQuery } from '../sessions/queries.ts';
import { useReference } from '../sessions/use-reference.ts';
import { AgentMark } from '../ui/agent-mark.tsx';
import { Modal } from '../ui/dialog.tsx';
import { formatAge } from '../ui/format.ts';
import { Spinner } from '../ui/spinner.tsx';
import { useDebounced } from '../ui/use-debounced.ts';

const MAX_GROUP_ENTRIES = 7;
const TYPING_PAUSE_MS = 100;

interface Entry {
  label: string;
  href: string;
  icon: ReactNode;
  hint?: string;
}

const PLACES: Entry[] = [
  { label: 'Sessions', href: '/' },
  { label: 'Sessions that need a handoff', href: '/?show=needs-handoff' },
  { label: 'Running sessions', href: '/?show=running' },
  { label: 'Projects: what is open', href: '/projects' },
  { label: 'Handoffs', href: '/handoffs' },
  { label: 'Settings', href: '/settings' },
].map((place) => ({ ...place, icon: <ArrowRight size={14} /> }));

const sessionEntry = (session: Session, n?: number): Entry => ({
  label: session.title,
  href: `/sessions/${session.ref}${n ? `?at=${n}` : ''}`,
  icon: <AgentMark agent={session.agent} />,
  hint: [session.project, n ? `m${n}` : formatAge(session.updatedAt)].filter(Boolean).join(' · '),
});

const handoffEntry = ({ id, title }: { id: string; title: string }): Entry => ({
  label: title,
  href: `/handoffs/${id}`,
  icon: <FilePen size={14} />,
});

function useEntries(text: string): { groups: Record<string, Entry[]>; searching: boolean } {
  const q = useDebounced(text, TYPING_PAUSE_MS);
  const found = useQuery(pageQuery({ q }, { offset: 0, limit: MAX_GROUP_ENTRIES }));
  const { referenced, looking } = useReference(q);
  const handoffs = useQuery(handoffsQuery).data?.handoffs ?? [];
  const matches = ({ label }: Entry): boolean => label.toLowerCase().includes(text.toLowerCase());

  const drafts = handoffs.filter(({ status }) => status === 'draft').map(handoffEntry);
  const named = handoffs.filter(({ id }) => text.includes(id)).map(handoffEntry);
  if (referenced && q === text) named.push(sessionEntry(referenced.session, referenced.n));
  // Results for earlier words must not be what Enter opens.
  const sessions = (q === text ? (found.data?.results ?? []) : [])
    .map(({ session }) => sessionEntry(session))
    .filter(({ href }) => !named.some((entry) => entry.href === href));
  const everything = {
    label: `All results for “${text}”`,
    href: `/?${new URLSearchParams({ q: text })}`,
    icon: <Search size={14} />,
  };
  return {
    searching: q !== text || found.isLoading || looking,
    groups: {
      Reference: named,
      'Go to': PLACES.filter(matches),
      Drafts: drafts.filter(matches).slice(0, MAX_GROUP_ENTRIES),
      Sessions: text ? [...sessions, everything] : sessions,
    },
  };
}

export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<string>();
  const { groups, searching } = useEntries(text.trim());
  const entries = Object.values(groups).flat();
  const active = entries.find(({ href }) => href === chosen) ?? entries[0];

  return (
    <Modal aria-label="Go to anything" onClose={onClose} className="max-w-xl">
      <Command
        label="Go to anything"
        shouldFilter={false}
        loop
        vimBindings={false}
        value={active?.href}
        onValueChange={setChosen}
      >
        <div className="flex items-center gap-2.5 border-b px-4 text-muted">
          {searching ? <Spinner /> : <Search size={14} />}
          <Command.Input
            data-autofocus
            value={text}
            onValueChange={setText}
            placeholder="Find a session, a draft or a screen, or paste a reference"
            className="h-12 grow text-lg text-ink outline-none"
          />
        </div>
        <Command.List className="max-h-[60vh] overflow-y-auto p-1.5">
          {Object.entries(groups)
            .filter(([, group]) => group.length > 0)
            .map(([heading, group]) => (
              <Command.Group
                key={heading}
                heading={<span className="block px-2.5 pt-2 pb-1 text-sm text-muted">{heading}</span>}
              >
                {group.map(({ label, href, icon, hint }) => (
                  <Command.Item
                    key={href}
                    value={href}
                    onSelect={() => {
                      onClose();
                      navigate({ href });
                    }}
                    className="flex cursor-pointer items-center gap-2.5 rounded-md px-2.5 py-1.5 data-[selected=true]:bg-selected"
                  >
                    <span className="flex w-3.5 shrink-0 justify-center text-muted">{icon}</span>
                    <span className="grow truncate">{label}</span>
                    <span className="shrink-0 text-sm text-muted">{hint}</span>
                  </Command.Item>
                ))}
              </Command.Group>
            ))}
        </Command.List>
      </Command>
    </Modal>
  );
}
