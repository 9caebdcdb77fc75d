import { type ComponentProps, type ReactNode, useState } from 'react';
import { toast } from '../ui/toast.ts';

interface SavedInputProps extends Omit<ComponentProps<'input'>, 'value'> {
  label: string;
  value: string;
  /** Rejects if the text was refused, which leaves it in the field to be corrected. */
  onSave: (text: string) => Promise<unknown>;
}

/** A field that saves on Enter or when it is left. Escape goes back to what is saved. */
export function SavedInput({ label, value, onSave, ...rest }: SavedInputProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState(false);
  const reset = (): void => {
    setTyped(null);
    setRefused(false);
  };

  function save(input: HTMLInputElement): void {
    if (typed === null || typed === value) reset();
    else if (input.checkValidity()) onSave(typed.trim()).then(reset, () => setRefused(true));
    else {
      setRefused(true);
      toast.error(`${label}: ${input.validationMessage}`, { id: label });
    }
  }

  return (
    <input
      aria-label={label}
      aria-invalid={refused}
      spellCheck={false}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={({ target }) => save(target)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') save(currentTarget);
        if (key === 'Escape') reset();
      }}
      className="field font-mono text-sm placeholder:font-sans aria-invalid:border-bad"
      {...rest}
    />
  );
}
