import type { ModelStatus, Settings } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { modelQuery, useMachine } from '../api/queries.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { InlineCode } from '../ui/inline-code.tsx';
import { Select } from '../ui/select.tsx';
import { Waiting } from '../ui/states.tsx';
import { Connection } from './connection.tsx';
import { Group, Row } from './layout.tsx';
import { SavedInput } from './saved-input.tsx';
import { useChoices, useSaveSettings } from './use-save-settings.ts';

/** The provider that stands for any Chat Completions server, and so needs its address. */
const OWN_SERVER = 'compatible';

function ModelChoice({ status, settings }: { status: ModelStatus; settings: Settings }): ReactNode {
  const { agents } = useMachine();
  const usesLogin = (name: string): boolean => agents.some((agent) => agent.name === name);
  // An API is not a model until its id is typed. Meanwhile no model is saved, and only the page knows the choice.
  const [awaitingId, setAwaitingId] = useState('');
  const earlierIds = useRef(new Map<string, string>());

  const isComplete = ({ model, modelBaseUrl }: Settings): boolean =>
    provider === '' || (model !== null && (provider !== OWN_SERVER || modelBaseUrl !== null));
  const [{ model }, choose] = useChoices(settings, { isComplete });
  const saveTyped = useSaveSettings({ isComplete, showsError: true });
  const [provider = '', ...idParts] = (model ?? awaitingId).split('/');
  const id = idParts.join('/');

  function modelOf(name: string, itsId: string | undefined): string | null {
    if (itsId) return `${name}/${itsId}`;
    return usesLogin(name) ? name : null;
  }
  function chooseProvider(name: string): void {
    // The arrow keys choose each provider that they pass.
    earlierIds.current.set(provider, id);
    setAwaitingId(usesLogin(name) ? '' : name);
    choose({ model: modelOf(name, earlierIds.current.get(name)) });
  }

  function idHint(): ReactNode {
    if (model === null) return <span className="text-warn">No model is in use until you give its id.</span>;
    return usesLogin(provider) ? 'Leave it empty for the agent’s default.' : 'As the provider spells it.';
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
          onChange={chooseProvider}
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
            onSave={(url) => saveTyped.mutateAsync({ modelBaseUrl: url || null })}
          />
        </Row>
      )}
      {provider && (
        <Row label="Model id" hint={idHint()}>
          <SavedInput
            key={provider}
            label="Model id"
            value={id}
            onSave={(typed) => saveTyped.mutateAsync({ model: modelOf(provider, typed) })}
          />
        </Row>
      )}
    </>
  );
}

export function ModelGroup({ settings }: { settings: Settings }): ReactNode {
  const { data: status, error, refetch } = useQuery(modelQuery);
  const [{ autoTitles }, choose] = useChoices(settings);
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
      {status?.model && <Connection status={status} settings={settings} />}
      <div>
        <Checkbox
          checked={autoTitles}
          disabled={!status?.model && !autoTitles}
          onChange={(isOn) => choose({ autoTitles: isOn })}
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
