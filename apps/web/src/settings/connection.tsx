import type { ModelStatus, ModelTest, Settings } from '@baton/contract';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { api } from '../api/client.ts';
import { settingsQuery } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';
import { InlineCode } from '../ui/inline-code.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { Row } from './layout.tsx';
import { SETTINGS_SCOPE } from './use-save-settings.ts';

const targetOf = (settings: Settings | undefined): string => `${settings?.model} ${settings?.modelBaseUrl}`;

/** Tests the model. A result shows only for as long as the model and the address are the ones that it is about. */
export function Connection({ status, settings }: { status: ModelStatus; settings: Settings }): ReactNode {
  const queryClient = useQueryClient();
  const running = useRef<AbortController>(null);
  // Clicking the button also leaves a field, whose new value must be saved before it can be tested.
  const { mutateAsync: afterSaves } = useMutation({ scope: SETTINGS_SCOPE, mutationFn: async () => undefined });
  const test = useMutation({
    async mutationFn() {
      running.current = new AbortController();
      const { signal } = running.current;
      await afterSaves();
      const target = targetOf(queryClient.getQueryData(settingsQuery.queryKey));
      const result = await api
        .post<ModelTest>('/model/test', undefined, signal)
        .catch(({ message }: Error) => ({ ok: false, message }));
      return { ...result, target };
    },
  });
  function cancel(): void {
    test.reset();
    running.current?.abort();
  }

  const result = test.data?.target === targetOf(settings) ? test.data : undefined;
  const outcome = result?.message ?? status.problem;
  const hint = (
    <span role="status" className={result?.ok ? 'text-ok' : 'text-bad'}>
      {outcome && <InlineCode text={outcome} />}
    </span>
  );
  return (
    <Row label={status.destination ? `Text goes to ${status.destination}` : 'Connection'} hint={hint}>
      <Button onClick={test.isPending ? cancel : () => test.mutate()}>
        {test.isPending && <Spinner />}
        {test.isPending ? 'Cancel the test' : 'Test the connection'}
      </Button>
    </Row>
  );
}
