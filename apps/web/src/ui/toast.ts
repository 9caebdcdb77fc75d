import { createElement } from 'react';
import { toast } from 'sonner';
import { InlineCode } from './inline-code.tsx';

export { toast };

const ERROR_SHOWN_MS = 15_000;
const QUIET_WAIT_MS = 1000;

export function toastError({ message }: Error): void {
  toast.error(createElement(InlineCode, { text: message }), {
    id: message,
    duration: ERROR_SHOWN_MS,
    closeButton: true,
  });
}

/** If the work is slow, says what is going on and offers to stop waiting for it. Gives nothing when cancelled. */
export async function cancellable<T>(label: string, work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
  const waiting = new AbortController();
  const id = crypto.randomUUID();
  const cancel = { label: 'Cancel', onClick: () => waiting.abort() };
  const timer = setTimeout(() => toast.loading(label, { id, cancel }), QUIET_WAIT_MS);
  try {
    return await work(waiting.signal);
  } catch (error) {
    if (waiting.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    toast.dismiss(id);
  }
}

export async function copyText(text: string, done = 'Copied'): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success(done);
  } catch {
    toast.error('The browser refused to copy. Allow this page to use the clipboard, then try again.');
  }
}
