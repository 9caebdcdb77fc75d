import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { createContext, type ReactElement, type ReactNode, type RefObject, useContext, useRef } from 'react';
import { cx } from './cx.ts';

const TriggerRef = createContext<RefObject<HTMLButtonElement | null> | null>(null);

interface MenuProps {
  /** A button. */
  trigger: ReactElement;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ trigger, align = 'start', children }: MenuProps): ReactNode {
  const triggerRef = useRef<HTMLButtonElement>(null);
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild ref={triggerRef}>
        {trigger}
      </Dropdown.Trigger>
      <Dropdown.Content
        align={align}
        sideOffset={4}
        collisionPadding={8}
        loop
        className="card z-40 max-w-sm min-w-52 border-line-strong p-1 text-base font-normal text-ink shadow-pop outline-none"
      >
        <TriggerRef value={triggerRef}>{children}</TriggerRef>
      </Dropdown.Content>
    </Dropdown.Root>
  );
}

interface MenuItemProps {
  onSelect: () => void;
  disabled?: boolean;
  danger?: boolean;
  icon?: ReactNode;
  hint?: ReactNode;
  children: ReactNode;
}

export function MenuItem({ icon, hint, danger, disabled, onSelect, children }: MenuItemProps): ReactNode {
  const triggerRef = useContext(TriggerRef);
  function select(): void {
    // A dialog gives the focus back to where it was, and this item is about to go.
    triggerRef?.current?.focus();
    onSelect();
  }
  return (
    <Dropdown.Item
      className={cx(
        'flex cursor-pointer items-center gap-2 rounded-md px-2 py-1.5 outline-none select-none',
        'data-disabled:cursor-default data-disabled:text-muted data-highlighted:bg-selected',
        danger && 'text-bad',
      )}
      disabled={disabled}
      onSelect={select}
    >
      {icon && <span className="flex w-4 shrink-0 justify-center">{icon}</span>}
      <span className="grow">{children}</span>
      {hint && <span className="pl-4 text-sm text-muted">{hint}</span>}
    </Dropdown.Item>
  );
}

export const MenuSeparator = (): ReactNode => <Dropdown.Separator className="-mx-1 my-1 border-t" />;
