import * as Dropdown from '@radix-ui/react-dropdown-menu';
import type { ReactElement, ReactNode } from 'react';
import { cx } from './cx.ts';

interface MenuProps {
  /** A button. */
  trigger: ReactElement;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ trigger, align = 'start', children }: MenuProps): ReactNode {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{trigger}</Dropdown.Trigger>
      <Dropdown.Content
        align={align}
        sideOffset={4}
        collisionPadding={8}
        loop
        className="card z-40 max-w-sm min-w-52 border-line-strong p-1 text-base font-normal text-ink shadow-pop outline-none"
      >
        {children}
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

export function MenuItem({ icon, hint, danger, children, ...rest }: MenuItemProps): ReactNode {
  return (
    <Dropdown.Item
      className={cx(
        'flex cursor-pointer items-center gap-2 rounded-md px-2 py-1.5 outline-none select-none',
        'data-disabled:cursor-default data-disabled:text-muted data-highlighted:bg-selected',
        danger && 'text-bad',
      )}
      {...rest}
    >
      {icon && <span className="flex w-4 shrink-0 justify-center">{icon}</span>}
      <span className="grow">{children}</span>
      {hint && <span className="pl-4 text-sm text-muted">{hint}</span>}
    </Dropdown.Item>
  );
}

export const MenuSeparator = (): ReactNode => <Dropdown.Separator className="-mx-1 my-1 border-t" />;

export function MenuLabel({ children }: { children: ReactNode }): ReactNode {
  return <Dropdown.Label className="px-2 py-1 text-sm text-muted">{children}</Dropdown.Label>;
}
