import { ChevronRight, Image } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { formatAgo, formatTime, plural } from '../ui/format.ts';
import { SourceTag } from '../ui/source-tag.tsx';
import { type RowProps, useTranscript } from './context.ts';
import { LongText } from './long-text.tsx';
import { noticeDetail } from './notice-detail.ts';
import { ToolCall } from './tool-call.tsx';
import { useUnfolded } from './use-unfolded.ts';

const NOTICE_TITLES = { interrupt: 'Interrupted', 'api-error': 'API error', 'usage-limit': 'Usage limit reached' };
const NOTICE_COLORS = { interrupt: 'text-warn', 'api-error': 'text-bad', 'usage-limit': 'text-warn' };
const MAX_SHORT_NOTICE_CHARS = 200;

/** People paste logs, whose line breaks Markdown would drop. A fence or a heading shows that they meant Markdown. */
const MEANT_AS_MARKDOWN = /^(?:```|#{1,3} )/m;

function Speech({ message, selected, speaker, note }: RowProps & { speaker: string; note?: string }): ReactNode {
  const { compact } = useTranscript();
  const { n, at, text, kind, replyTo, images } = message;
  return (
    <div className="px-3 py-2">
      <div data-unsought className="flex items-center gap-2">
        <span className="shrink-0 font-semibold">{speaker}</span>
        {note && <span className="truncate text-sm text-muted">{note}</span>}
        <time dateTime={at} className="ml-auto truncate text-xs text-muted">
          {!compact && formatTime(at)}
        </time>
        <SourceTag n={n} />
      </div>
      {replyTo && (
        <p
          className={cx(
            'my-1 border-l-2 border-line-strong pl-2 text-muted wrap-anywhere',
            !selected && 'line-clamp-3',
          )}
        >
          {replyTo}
        </p>
      )}
      <LongText text={text} markdown={kind === 'assistant' || MEANT_AS_MARKDOWN.test(text)} selected={selected} />
      {images !== undefined && images > 0 && (
        <p className="mt-1 flex items-center gap-1.5 text-sm text-muted">
          <Image size={13} />
          {plural(images, 'image')}
        </p>
      )}
    </div>
  );
}

/** A rule across the transcript, with its text folded behind it. */
function Marker({ message, selected, title }: RowProps & { title: string }): ReactNode {
  const [open, toggle] = useUnfolded(selected);
  return (
    <div className="px-3 py-1.5">
      <button
        type="button"
        aria-expanded={open}
        onClick={toggle}
        className="flex w-full items-center gap-2 rounded text-sm font-medium text-muted hover:text-ink"
      >
        <ChevronRight size={13} className={cx('-mr-1 shrink-0', open && 'rotate-90')} />
        <span data-unsought className="truncate">
          {title}
        </span>
        <span className="grow border-t border-dashed border-line-strong" />
        <SourceTag n={message.n} />
      </button>
      {open && (
        <div className="mt-2 text-soft">
          <LongText text={message.text || 'The agent kept no readable text.'} markdown selected={selected} />
        </div>
      )}
    </div>
  );
}

function Notice(props: RowProps): ReactNode {
  const { reason = 'info', text, at } = props.message;
  switch (reason) {
    case 'undelivered':
      return <Speech {...props} speaker="You" note="queued, never delivered" />;
    case 'subagent-report':
      return <Marker {...props} title="Another agent reported" />;
    case 'task':
      return <Speech {...props} speaker="Parent session" />;
    case 'info':
      if (text.length > MAX_SHORT_NOTICE_CHARS)
        return <Marker {...props} title={text.slice(0, MAX_SHORT_NOTICE_CHARS)} />;
      return <p className="px-3 py-1 text-center text-sm text-muted wrap-anywhere">{text}</p>;
    default:
      return (
        <div className="px-3 py-1.5 text-center text-sm">
          <p className={NOTICE_COLORS[reason]}>
            {NOTICE_TITLES[reason]} · {formatAgo(at)}
          </p>
          {reason !== 'interrupt' && (
            <p className={cx('text-muted wrap-anywhere', !props.selected && 'line-clamp-4')}>
              {noticeDetail(NOTICE_TITLES[reason], text)}
            </p>
          )}
        </div>
      );
  }
}

function Body(props: RowProps): ReactNode {
  const { agentLabel } = useTranscript();
  const { kind, tool, summaryOf } = props.message;
  switch (kind) {
    case 'user':
      return <Speech {...props} speaker="You" />;
    case 'assistant':
      return <Speech {...props} speaker={agentLabel} />;
    case 'tool':
      return tool && <ToolCall {...props} tool={tool} />;
    case 'summary':
      return <Marker {...props} title={summaryOf === 'branch' ? 'Summary of another branch' : 'Context compacted'} />;
    case 'notice':
      return <Notice {...props} />;
  }
}

function frameOf({ message: { kind, reason }, selected }: RowProps, compact: boolean): string {
  if (selected) return 'border-link bg-raised ring-2 ring-link/20';
  if (reason === 'undelivered') return 'border-dashed border-line-strong bg-raised';
  if (kind === 'user') return compact ? 'bg-raised' : 'border-line-strong bg-panel';
  return kind === 'tool' ? 'bg-raised' : 'border-transparent';
}

const FLOATING_ACTIONS =
  'card pointer-events-none absolute -top-3 right-14 z-10 border-line-strong px-2.5 py-0.5 opacity-0 shadow-xs group-hover:pointer-events-auto group-hover:opacity-100 focus-within:opacity-100';

export const MessageRow = memo(function MessageRow(props: RowProps): ReactNode {
  const { compact, handOff, addToDraft } = useTranscript();
  const { n } = props.message;
  return (
    <div className="py-1">
      <article
        aria-label={`Message ${n}`}
        aria-current={props.selected}
        className={cx('group relative rounded-lg border', frameOf(props, compact))}
      >
        <Body {...props} />
        <div className={cx('flex gap-3.5', props.selected ? 'px-3 pb-2' : FLOATING_ACTIONS)}>
          {addToDraft && (
            <Button variant="link" size="sm" onClick={() => addToDraft(n)}>
              Add to draft
            </Button>
          )}
          <Button variant="link" size="sm" onClick={() => handOff(n)}>
            Hand off from here
          </Button>
        </div>
      </article>
    </div>
  );
});
