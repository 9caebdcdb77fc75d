import { DockTabs, Launched, Ok, TerminalInput, Whereabouts } from '@baton/contract';
import { parseJson } from '@baton/session';
import type { Dock } from '@baton/terminals/dock';
import { z } from 'zod';
import type { Baton, DockLabel } from '../baton.ts';
import { findSession } from '../sessions/find-session.ts';
import { goToSession } from '../sessions/go-to-session.ts';
import { type Api, OK, IdParams as params, SessionParams } from './api.ts';

const CLOSE_NOT_FOUND = 4404;

export function terminalRoutes(api: Api, baton: Baton, dock: Dock<DockLabel>): void {
  api.get('/terminals', { schema: { summary: "The dock's tabs", response: { 200: DockTabs } } }, () => ({
    terminals: dock.list().map(({ id, label, exitCode }) => ({ id, ...label, exitCode })),
  }));

  api.post(
    '/terminals',
    {
      schema: {
        summary: "Run a handoff's launch command in a tab",
        body: z.object({ handoffId: z.string() }),
        response: { 200: Launched.pick({ terminalId: true, warnings: true }) },
      },
    },
    ({ body }) => baton.dock.open(body.handoffId),
  );

  api.post(
    '/sessions/:session/go',
    {
      schema: {
        summary: 'Focus the pane that a session runs in',
        params: SessionParams,
        response: { 200: Whereabouts },
      },
    },
    ({ params }) => goToSession(baton, findSession(baton, params.session)),
  );

  api.delete(
    '/terminals/:id',
    { schema: { summary: 'Close a tab and end its agent', params, response: { 200: Ok } } },
    ({ params }) => {
      dock.close(params.id);
      return OK;
    },
  );

  api.get(
    '/terminals/:id/socket',
    { websocket: true, schema: { summary: "WebSocket: a tab's input and output", params } },
    (socket, { params }) => {
      if (!dock.list().some((tab) => tab.id === params.id)) return socket.close(CLOSE_NOT_FOUND, 'No such terminal');
      const attachment = dock.attach(params.id, (output) => socket.send(JSON.stringify(output)));
      socket.on('close', attachment.detach).on('message', (data) => {
        const input = TerminalInput.safeParse(parseJson(data.toString()));
        if (input.success) attachment.receive(input.data);
      });
    },
  );
}
