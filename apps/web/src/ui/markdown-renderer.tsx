import { createContext, type ReactNode, useContext, useMemo } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import rehypeHighlight from 'rehype-highlight';
import remarkGfm from 'remark-gfm';
import type { MarkdownProps } from './markdown-props.ts';
import { rehypeSourceTags, SOURCE_TAG } from './rehype-source-tags.ts';

const RenderTag = createContext<MarkdownProps['renderTag']>(undefined);

function Tag({ children }: { children?: ReactNode }): ReactNode {
  const renderTag = useContext(RenderTag);
  const [, ref, n] = SOURCE_TAG.exec(String(children)) ?? [];
  return renderTag ? renderTag({ ref, n: Number(n) }) : children;
}

/** Only the web is linked to: a path would lead nowhere, and other schemes can run code. */
function WebLink({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  if (!href || !/^https?:\/\//i.test(href)) return <span title={href}>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer" className="link underline">
      {children}
    </a>
  );
}

const components: Components = {
  a: WebLink,
  cite: Tag,
  // Loading an image would tell its host that the text was read.
  img: ({ src, alt }) => <WebLink href={src}>[{alt ? `image: ${alt}` : 'image'}]</WebLink>,
  input: ({ checked }) => <input type="checkbox" checked={checked} disabled aria-label={checked ? 'Done' : 'To do'} />,
  // A text's headings rank below the page's own.
  h1: 'h3',
  h2: 'h3',
  h3: 'h3',
  h4: 'h3',
  h5: 'h3',
  h6: 'h3',
};

// The plugin registers its languages each time it is set up, so all texts share one instance.
const highlight = rehypeHighlight();
const REHYPE_PLUGINS = [() => highlight, rehypeSourceTags];
const REMARK_PLUGINS = [remarkGfm];

export default function MarkdownRenderer({ text, renderTag }: MarkdownProps): ReactNode {
  const content = useMemo(
    () => (
      <ReactMarkdown remarkPlugins={REMARK_PLUGINS} rehypePlugins={REHYPE_PLUGINS} components={components}>
        {text}
      </ReactMarkdown>
    ),
    [text],
  );
  return <RenderTag value={renderTag}>{content}</RenderTag>;
}
