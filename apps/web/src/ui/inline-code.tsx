import type { ReactNode } from 'react';

/** Plain text in which backticks mark code, as in the server's messages. */
export function InlineCode({ text }: { text: string }): ReactNode {
  return text.split(/`([^`\n]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="text-[0.92em]">
        {part}
      </code>
    ),
  );
}
