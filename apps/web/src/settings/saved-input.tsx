import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { toastError } from '../ui/toast.ts';
import { FieldError } from './layout.tsx';

interface SavedInputProps extends Omit<ComponentProps<'input'>, 'value'> {
  label: string;
  value: string;
  /** Rejects if the text was refused, which leaves it in the field to be corrected. */
  onSave: (text: string) => Promise<unknown>;
}

/** A field that saves on Enter or when it is left. Escape goes back to what is saved. */
export function SavedInput({ label, value, onSave, ...rest }: SavedInputProps): ReactNode {
  const errorId = useId();
  const [edit, setEdit] = useState<{ text: string; refusal?: string }>();

  function save(input: HTMLInputElement): void {
    // An answer that comes after more typing is about an older text.
    const settle = (refusal?: string): void =>
      setEdit((now) => (now === edit ? now && (refusal ? { ...now, refusal } : undefined) : now));
    if (!edit) return;
    if (!input.checkValidity()) settle(input.validationMessage);
    else {
      onSave(edit.text.trim()).then(
        () => settle(),
        (error: Error) => (input.isConnected ? settle(error.message) : toastError(error)),
      );
    }
  }

  return (
    <div className="min-w-0 grow">
      <input
        aria-label={label}
        aria-invalid={edit?.refusal !== undefined}
        aria-describedby={errorId}
        spellCheck={false}
        value={edit?.text ?? value}
        onChange={({ target }) => setEdit({ text: target.value })}
        onBlur={({ target }) => save(target)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter') save(currentTarget);
          if (key === 'Escape') setEdit(undefined);
        }}
        className="field font-mono text-sm placeholder:font-sans"
        {...rest}
      />
      <FieldError id={errorId} message={edit?.refusal} />
    </div>
  );
}
