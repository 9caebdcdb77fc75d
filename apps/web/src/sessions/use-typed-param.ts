import { useEffect, useEffectEvent, useRef, useState } from 'react';

const TYPING_PAUSE_MS = 120;

/** The text of a field that lives in the URL. The URL follows after a pause, and the field follows Back and links. */
export function useTypedParam(
  param: string | undefined,
  commit: (text: string) => void,
): [text: string, setText: (text: string) => void, commitNow: () => void] {
  const value = param ?? '';
  const [text, setText] = useState(value);
  const committed = useRef(value);

  function commitText(latest: string): void {
    if (latest === committed.current) return;
    committed.current = latest;
    commit(latest);
  }
  const onPause = useEffectEvent(commitText);

  useEffect(() => {
    if (value === committed.current) return;
    committed.current = value;
    setText(value);
  }, [value]);

  useEffect(() => {
    const timer = setTimeout(() => onPause(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return [text, setText, () => commitText(text)];
}
