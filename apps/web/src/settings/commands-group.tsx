import type { Settings } from '@baton/contract';
import { X } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { AgentName } from '../ui/agent-mark.tsx';
import { Button, firstClick, IconButton } from '../ui/button.tsx';
import { formatArguments, parseArguments } from './arguments.ts';
import { FieldError, Group } from './layout.tsx';
import { SavedInput } from './saved-input.tsx';
import { useChoices, useSaveSettings } from './use-save-settings.ts';

function AddCommand(): ReactNode {
  const errorId = useId();
  const save = useSaveSettings({ showsError: true });
  const [typed, setTyped] = useState({ name: '', line: '' });
  const [refusal, setRefusal] = useState<string>();

  async function add(): Promise<void> {
    try {
      await save.mutateAsync(({ commands }) => ({
        commands: [...commands, { name: typed.name.trim(), argv: parseArguments(typed.line) }],
      }));
      setTyped({ name: '', line: '' });
    } catch (error) {
      if (error instanceof Error) setRefusal(error.message);
    }
  }

  const field = (key: keyof typeof typed, label: string, placeholder: string): ReactNode => (
    <input
      required
      aria-label={label}
      aria-describedby={errorId}
      placeholder={placeholder}
      spellCheck={false}
      value={typed[key]}
      onChange={({ target }) => {
        setTyped({ ...typed, [key]: target.value });
        setRefusal(undefined);
      }}
      className="field font-mono text-sm"
    />
  );

  return (
    <form action={add}>
      <div className="grid grid-cols-[7rem_minmax(0,1fr)_auto] gap-2">
        {field('name', 'Name of the command', 'aider')}
        {field('line', 'Command to add', 'aider --read {file}')}
        <Button type="submit" busy={save.isPending}>
          Add command
        </Button>
      </div>
      <FieldError id={errorId} message={refusal} />
    </form>
  );
}

export function CommandsGroup({ settings }: { settings: Settings }): ReactNode {
  const [{ commands }, choose] = useChoices(settings);
  const change = useSaveSettings({ showsError: true });
  return (
    <Group
      id="commands"
      title="Your own commands"
      about="Hand off to any other program. {file} stands for the brief’s file. No shell is involved."
    >
      {commands.map(({ name, argv }) => (
        <div key={name} className="grid grid-cols-[7rem_minmax(0,1fr)_auto] items-start gap-2">
          <span className="truncate py-1.5 font-medium">
            <AgentName agent={name} />
          </span>
          <SavedInput
            label={`Command of ${name}`}
            value={formatArguments(argv)}
            onSave={(line) =>
              change.mutateAsync((saved) => ({
                commands: saved.commands.map((each) =>
                  each.name === name ? { name, argv: parseArguments(line) } : each,
                ),
              }))
            }
          />
          <IconButton
            label={`Remove ${name}`}
            icon={X}
            size="md"
            onClick={firstClick(() =>
              choose((saved) => ({ commands: saved.commands.filter((each) => each.name !== name) })),
            )}
          />
        </div>
      ))}
      <AddCommand />
    </Group>
  );
}
