import { createAgents } from '@baton/agents';
import { PROVIDERS } from '@baton/llm';
import { PANE_VARIABLES } from '@baton/terminals';
import { expect, test } from 'vitest';

test('Codex passes its MCP server every key with its address, every agent’s folders and the pane', () => {
  const agents = createAgents({ env: {}, home: '/nowhere' });
  const request = {
    opening: { kind: 'resume', session: { id: 'thread' } },
    mcp: { argv: ['baton', 'mcp'], tools: [] },
    extraArgs: [],
  };
  const { args } = agents.find(({ name }) => name === 'codex').command(request, { help: '' });
  const passed = JSON.parse(args.find((arg) => arg.includes('.env_vars=')).split('=')[1]);

  const needed = [
    ...PROVIDERS.flatMap(({ keyVariables, urlVariable }) => [...keyVariables, urlVariable]),
    ...agents.flatMap(({ folderVariables }) => folderVariables),
    ...PANE_VARIABLES,
  ];
  expect(needed.filter((name) => !passed.includes(name))).toEqual([]);
});
