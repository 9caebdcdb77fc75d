import { createElement } from 'react';
import { toast } from 'sonner';
import { InlineCode } from './inline-code.tsx';

export { toast };

const ERROR_SHOWN_MS = 15_000;

export function toastError({ message }: Error): void {
  toast.error(createElement(InlineCode, { text: message }), {
    id: message,
    duration: ERROR_SHOWN_MS,
    closeButton: true,
  });
}

export async function copyText(text: string, done = 'Copied'): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success(done);
  } catch {
    toast.error('The browser refused to copy. Allow this page to use the clipboard, then try again.');
  }
}
