import type { Extension } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from '@codemirror/view';
import { TAG_CLASS } from '../../ui/source-tag.tsx';
import type { Tag } from '../source-column.tsx';

const TAG = /\[(?:([0-9a-z]+):)?m(\d+)\]/;
const TAG_OR_SECRET = new RegExp(`${TAG.source}|\\[secret(?: \\d+)? masked\\]`, 'g');
const SECRET_CLASS = 'rounded bg-warn-wash px-1.5 text-xs font-semibold whitespace-nowrap text-warn';

/** Something to click inside the text. It is drawn only: the document does not change. */
export class Chip extends WidgetType {
  constructor(
    readonly look: { label: string; title: string; className: string },
    readonly onClick: () => void,
  ) {
    super();
  }

  override eq({ look }: Chip): boolean {
    return look.label === this.look.label && look.title === this.look.title;
  }

  /** A click also moves the cursor, so that the line stands out beside its message. */
  override ignoreEvent(): boolean {
    return false;
  }

  toDOM(): HTMLElement {
    const { label, title, className } = this.look;
    const element = Object.assign(document.createElement('span'), { textContent: label, title, onclick: this.onClick });
    element.className = `${className} cursor-pointer indent-0 hover:underline`;
    return element;
  }
}

export function firstTag(text: string): Tag | undefined {
  const [, ref, n] = TAG.exec(text) ?? [];
  return n === undefined ? undefined : { ref, n: Number(n) };
}

export interface ChipActions {
  onTag(tag: Tag): void;
  onSecret(): void;
}

function chipFor(text: string, { onTag, onSecret }: ChipActions): Chip {
  const label = text.slice(1, -1);
  const tag = firstTag(text);
  if (!tag) return new Chip({ label, title: 'Show the masked secrets', className: SECRET_CLASS }, onSecret);
  return new Chip({ label, title: `Show message ${tag.n}`, className: TAG_CLASS }, () => onTag(tag));
}

/** Draws source tags and masked secrets as chips, which the cursor and Backspace treat as one character. */
export function chips(actions: ChipActions): Extension {
  const matcher = new MatchDecorator({
    regexp: TAG_OR_SECRET,
    decoration: ([text]) => Decoration.replace({ widget: chipFor(text, actions) }),
  });
  const plugin = ViewPlugin.define(
    (view) => ({
      found: matcher.createDeco(view),
      update(update: ViewUpdate) {
        this.found = matcher.updateDeco(update, this.found);
      },
    }),
    { decorations: ({ found }): DecorationSet => found },
  );
  return [plugin, EditorView.atomicRanges.of((view) => view.plugin(plugin)?.found ?? Decoration.none)];
}
