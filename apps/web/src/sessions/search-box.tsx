import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { Button } from '../ui/button.tsx';
import { Kbd } from '../ui/kbd.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { Spinner } from '../ui/spinner.tsx';
import { useTypedParam } from './use-typed-param.ts';

const MAX_QUERY_CHARS = 2000;

interface SearchBoxProps {
  query: string | undefined;
  searching: boolean;
  onChange: (query: string) => void;
  /** Asks the list to take the keyboard, once it shows the results for this query. */
  onLeave: (query: string) => void;
  onAskAll: (question: string) => void;
}

export function SearchBox({ query, searching, onChange, onLeave, onAskAll }: SearchBoxProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText, commitNow] = useTypedParam(query, onChange);
  useShortcut('/', () => input.current?.select());

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || !['Escape', 'Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape' && text) {
      setText('');
      return;
    }
    if (event.key === 'Escape') input.current?.blur();
    commitNow();
    onLeave(text);
  }

  function askAll(): void {
    setText('');
    onAskAll(text.trim());
  }

  return (
    <search className="field flex h-10.5 items-center gap-2 pl-3 text-muted outline-link has-[input:focus]:outline-2">
      {searching ? <Spinner /> : <Search size={14} className="shrink-0" />}
      <input
        ref={input}
        type="search"
        aria-label="Search sessions"
        placeholder="Search prompts, replies, commands and files"
        spellCheck={false}
        maxLength={MAX_QUERY_CHARS}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
        className="h-full min-w-0 grow text-[14.5px] text-ellipsis text-ink outline-none [&::-webkit-search-cancel-button]:hidden"
      />
      <Button size="sm" className="text-ink" onClick={askAll}>
        Ask all
      </Button>
      <Kbd>/</Kbd>
    </search>
  );
}
