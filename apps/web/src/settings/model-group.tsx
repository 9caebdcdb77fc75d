import type { ModelStatus, ModelTest, Settings } from '@baton/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { api } from '../api/client.ts';
import { modelQuery, useMachine } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { InlineCode } from '../ui/inline-code.tsx';
import { Select } from '../ui/select.tsx';
import { Spinner, Waiting } from '../ui/states.tsx';
import { Group, Row } from './layout.tsx';
import { SavedInput } from './saved-input.tsx';
import { useSaveSettings } from './use-save-settings.ts';

/** The provider that stands for any Chat Completions server, and so needs its address. */
const OWN_SERVER = 'compatible';

function ModelChoice({ status, settings }: { status: ModelStatus; settings: Settings }): ReactNode {
  const { agents } = useMachine();
  const save = useSaveSettings();
  const [savedProvider = '', ...idParts] = (settings.model ?? '').split('/');
  const [provider, setProvider] = useState(savedProvider);
  const usesLogin = (name: string): boolean => agents.some((agent) => agent.name === name);

  /** An API is not a model until its id is typed, so the earlier model stops being used meanwhile. */
  const saveModel = (name: string, id: string): Promise<Settings> => {
    const withoutId = usesLogin(name) ? name : null;
    return save.mutateAsync({ model: id ? `${name}/${id}` : withoutId });
  };
  function choose(name: string): void {
    setProvider(name);
    saveModel(name, '').catch(() => setProvider(savedProvider));
  }

  const options = status.providers.map(({ name, label, ready }) => ({
    value: name,
    label: ready ? label : `${label} (not set up)`,
  }));
  const hint = status.providers.find(({ name }) => name === provider)?.hint ?? 'Baton works without one.';
  return (
    <>
      <Row label="Provider" hint={<InlineCode text={hint} />}>
        <Select
          label="Provider"
          value={provider}
          options={[{ value: '', label: 'None' }, ...options]}
          onChange={choose}
          className="grow"
        />
      </Row>
      {provider === OWN_SERVER && (
        <Row label="Server address">
          <SavedInput
            label="Server address"
            type="url"
            placeholder="http://localhost:11434/v1"
            value={settings.modelBaseUrl ?? ''}
            onSave={(url) => save.mutateAsync({ modelBaseUrl: url || null })}
          />
        </Row>
      )}
      {provider && (
        <Row
          label="Model id"
          hint={usesLogin(provider) ? 'Leave it empty for the agent’s default.' : 'As the provider spells it.'}
        >
          <SavedInput
            key={provider}
            label="Model id"
            value={provider === savedProvider ? idParts.join('/') : ''}
            onSave={(id) => saveModel(provider, id)}
          />
        </Row>
      )}
    </>
  );
}

function Connection({ status: { destination, problem } }: { status: ModelStatus }): ReactNode {
  const running = useRef<AbortController>(null);
  const test = useMutation({
    mutationFn: () => {
      running.current = new AbortController();
      return api.post<ModelTest>('/model/test', undefined, running.current.signal);
    },
    meta: { showsError: true },
  });
  function cancel(): void {
    test.reset();
    running.current?.abort();
  }
  const outcome = test.data?.message ?? test.error?.message ?? problem;
  const hint = (
    <span role="status" className={test.data?.ok ? 'text-ok' : 'text-bad'}>
      {outcome && <InlineCode text={outcome} />}
    </span>
  );
  return (
    <Row label={destination ? `Text goes to ${destination}` : 'Connection'} hint={hint}>
      <Button onClick={test.isPending ? cancel : () => test.mutate()}>
        {test.isPending && <Spinner />}
        {test.isPending ? 'Cancel the test' : 'Test the connection'}
      </Button>
    </Row>
  );
}

export function ModelGroup({ settings }: { settings: Settings }): ReactNode {
  const { data: status, error, refetch } = useQuery(modelQuery);
  const save = useSaveSettings();
  return (
    <Group
      id="model"
      title="Model"
      about="For written answers, drafts and titles. Keys come from the environment and are never stored."
    >
      {!status && (
        <div>
          <Waiting error={error} onRetry={refetch} />
        </div>
      )}
      {status?.fromEnvironment && (
        <p>
          <InlineCode
            text={`\`BATON_MODEL\` sets the model to \`${status.model}\`. Start Baton without it to choose one here.`}
          />
        </p>
      )}
      {status && !status.fromEnvironment && <ModelChoice status={status} settings={settings} />}
      {status?.model && <Connection key={`${status.model} ${status.destination}`} status={status} />}
      <div>
        <Checkbox
          checked={(save.isPending ? save.variables : settings).autoTitles === true}
          disabled={!status?.model && !settings.autoTitles}
          onChange={(autoTitles) => save.mutate({ autoTitles })}
        >
          <span className="font-medium">Title sessions automatically</span>
        </Checkbox>
        <p className="pl-5.5 text-sm text-muted">
          Excerpts go to the model in the background. Your own titles are kept.
        </p>
      </div>
    </Group>
  );
}
