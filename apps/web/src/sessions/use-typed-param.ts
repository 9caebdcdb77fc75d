import { useEffect, useEffectEvent, useRef, useState } from 'react';

const TYPING_PAUSE_MS = 120;

/** The text of a field that lives in the URL. The URL follows after a pause, and the field follows Back and links. */
export function useTypedParam(
  param: string | undefined,
  commit: (text: string) => void,
): [string, (text: string) => void] {
  const value = param ?? '';
  const [text, setText] = useState(value);
  const committed = useRef(value);
  const onPause = useEffectEvent(commit);

  useEffect(() => {
    if (value === committed.current) return;
    committed.current = value;
    setText(value);
  }, [value]);

  useEffect(() => {
    const timer = setTimeout(() => {
      if (text === committed.current) return;
      committed.current = text;
      onPause(text);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return [text, setText];
}
