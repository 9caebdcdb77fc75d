import type { Filters, Question } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { modelQuery } from '../api/queries.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { Select } from '../ui/select.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { ExchangeView } from './exchange-view.tsx';
import { ALL_THREAD, ask, setQuestion, useThread } from './threads.ts';

const MAX_QUESTION_CHARS = 10_000;

const SCOPES = [
  { value: 'session', label: 'This session' },
  { value: 'chain', label: 'This chain' },
  { value: 'all', label: 'All sessions' },
] as const;

interface AskPanelProps {
  /** Without a session, questions go to all that match the filters. */
  sessionRef?: string;
  hasChain?: boolean;
  filters: Filters;
}

export function AskPanel({ sessionRef, hasChain, filters }: AskPanelProps): ReactNode {
  const name = sessionRef ?? ALL_THREAD;
  const { question, exchanges } = useThread(name);
  const destination = useQuery(modelQuery).data?.destination;
  const [kind, setKind] = useState<Question['scope']['kind']>(hasChain ? 'chain' : 'session');
  const [usesModel, setUsesModel] = useState(true);
  const input = useRef<HTMLInputElement>(null);
  const log = useRef<HTMLDivElement>(null);
  // Asking all sessions has no other purpose, so its field takes the keyboard.
  const awaitsKeys = question !== '' || exchanges.length === 0;

  useShortcut('a', () => input.current?.focus());
  useEffect(() => {
    if (!sessionRef && awaitsKeys) input.current?.focus();
  }, [sessionRef, awaitsKeys]);
  useEffect(() => {
    const latest = log.current?.children[exchanges.length - 1];
    if (!(latest instanceof HTMLElement)) return;
    log.current?.scrollTo({ top: latest.offsetTop });
    if (input.current?.matches(':focus')) input.current.scrollIntoView({ block: 'nearest' });
  }, [exchanges.length]);

  function submit(text: string): void {
    if (!text.trim()) return;
    const scope: Question['scope'] =
      sessionRef && kind !== 'all' ? { kind, session: sessionRef } : { kind: 'all', filters };
    // A model is used only while the panel is saying where the text goes.
    ask(name, { question: text.trim(), scope, passagesOnly: !(destination && usesModel) });
  }

  const subject = !sessionRef || kind === 'all' ? 'all sessions' : `this ${kind}`;
  return (
    <div className="card flex grow flex-col">
      <div
        ref={log}
        role="log"
        aria-label="Answers"
        className="relative grow divide-y overflow-y-auto rounded-t-lg [container-type:size] *:last:min-h-full"
      >
        {exchanges.map((exchange) => (
          <ExchangeView
            key={exchange.id}
            exchange={exchange}
            sessionRef={sessionRef}
            onRetry={() => submit(exchange.question.question)}
          />
        ))}
        {exchanges.length === 0 && (
          <p className="hidden place-content-center px-8 text-center text-balance text-muted [@container(height>3.5rem)]:block">
            Ask why something was done, or what was tried. The answer links to its messages.
          </p>
        )}
      </div>
      <form action={() => submit(question)} className="px-3 pt-2.5 pb-2">
        <div className="field flex items-center gap-2 py-0 pr-1.5 outline-link has-[input:focus]:outline-2">
          <input
            ref={input}
            aria-label="Question"
            placeholder={`Ask about ${subject}`}
            maxLength={MAX_QUESTION_CHARS}
            value={question}
            onChange={({ target }) => setQuestion(name, target.value)}
            onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
            className="h-8 min-w-0 grow outline-none"
          />
          {sessionRef && (
            <Select
              quiet
              label="Ask whom"
              value={kind}
              options={SCOPES.filter(({ value }) => hasChain || value !== 'chain')}
              onChange={setKind}
            />
          )}
        </div>
      </form>
      <div className="px-3 pb-2.5 text-xs text-muted">
        {destination ? (
          <Checkbox checked={usesModel} onChange={setUsesModel}>
            Send the passages to {destination} for an answer
          </Checkbox>
        ) : (
          <p>
            Nothing leaves this machine.{' '}
            <Link to="/settings" hash="model" className="link underline">
              Choose a model
            </Link>{' '}
            for written answers.
          </p>
        )}
      </div>
    </div>
  );
}
