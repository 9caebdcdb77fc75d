import { X } from 'lucide-react';
import { type ComponentProps, type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Button, IconButton } from './button.tsx';
import { cx } from './cx.ts';

/** The backdrop and the dialog's own scrollbar both count as the dialog itself, so only the place tells them apart. */
function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** A native modal, open for as long as it is rendered. An element with `data-autofocus` takes the keyboard. */
export function Modal({ onClose, className, ...rest }: ComponentProps<'dialog'> & { onClose: () => void }): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing it, not just removing it, gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      onCancel={onClose}
      onMouseDown={(event) => isOnBackdrop(event) && onClose()}
      className={cx(
        'mx-auto mt-[12vh] max-h-[76vh] w-[calc(100vw-2rem)] rounded-xl border border-line-strong bg-raised',
        'text-base font-normal text-ink shadow-pop backdrop:bg-dock/45',
        className,
      )}
      {...rest}
    />
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

export function Dialog({ title, onClose, wide, children }: DialogProps): ReactNode {
  return (
    <Modal aria-label={title} onClose={onClose} className={wide ? 'max-w-3xl' : 'max-w-md'}>
      <div className="relative p-5">
        <h2 className="mb-2 pr-8 text-lg font-semibold wrap-anywhere">{title}</h2>
        {children}
        <IconButton label="Close" icon={X} onClick={onClose} className="absolute top-4.5 right-4" />
      </div>
    </Modal>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="mt-5 flex flex-wrap justify-end gap-2">{children}</div>;
}

interface ConfirmDialogProps extends DialogProps {
  action: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. Either answer closes it. */
export function ConfirmDialog({ action, onConfirm, children, ...dialog }: ConfirmDialogProps): ReactNode {
  const confirm = (): void => {
    onConfirm();
    dialog.onClose();
  };
  return (
    <Dialog {...dialog}>
      <div className="text-soft">{children}</div>
      <DialogActions>
        <Button onClick={dialog.onClose}>Cancel</Button>
        <Button variant="danger" onClick={confirm}>
          {action}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
