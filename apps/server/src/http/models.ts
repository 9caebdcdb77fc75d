import { PassThrough } from 'node:stream';
import { type AskEvent, Draft, ModelStatus, ModelTest, Question, Titled, WantedWriter } from '@baton/contract';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ask } from '../ask/ask.ts';
import type { Baton } from '../baton.ts';
import { presentDraft } from '../handoffs/drafts/review-draft.ts';
import { cancelWriter } from '../handoffs/drafts/wanted-writer.ts';
import { findHandoff } from '../handoffs/handoff-status.ts';
import { modelStatus, testModel } from '../models/model-status.ts';
import { findSession } from '../sessions/find-session.ts';
import { generateTitle, renameSession } from '../writers/titles.ts';
import { changeWriter } from '../writers/write-draft.ts';
import { type Api, IdParams, SessionParams } from './api.ts';
import { whileConnected } from './connection.ts';
import { toApiError } from './errors.ts';

/** The stream opens with the first event, so that a question that is refused outright gets a fitting status. */
async function streamAnswer(baton: Baton, question: Question, reply: FastifyReply): Promise<FastifyReply> {
  let lines: PassThrough | undefined;
  const send = (event: AskEvent): void => {
    if (!lines) {
      lines = new PassThrough();
      reply.type('application/x-ndjson').send(lines);
    }
    lines.write(`${JSON.stringify(event)}\n`);
  };
  try {
    const onText = (text: string): void => send({ kind: 'text', text });
    send({ kind: 'answer', ...(await whileConnected(reply, (signal) => ask(baton, question, { signal, onText }))) });
  } catch (error) {
    if (!lines) throw error;
    send({ kind: 'error', ...toApiError(error, baton.config.dataFolder).body });
  }
  lines?.end();
  return reply;
}

export function modelRoutes(api: Api, baton: Baton): void {
  api.get(
    '/model',
    { schema: { summary: 'The model in use, and where text goes', response: { 200: ModelStatus } } },
    () => modelStatus(baton),
  );

  api.post('/model/test', { schema: { summary: 'Try the model', response: { 200: ModelTest } } }, (_request, reply) =>
    whileConnected(reply, (signal) => testModel(baton, signal)),
  );

  api.post(
    '/ask',
    { schema: { summary: 'Ask sessions. Streams JSON lines: `text`, then `answer` or `error`', body: Question } },
    ({ body }, reply) => streamAnswer(baton, body, reply),
  );

  api.post(
    '/handoffs/:id/writer',
    {
      schema: {
        summary: 'Have a writer rewrite a draft',
        params: IdParams,
        body: z.object({ writer: WantedWriter }),
        response: { 200: Draft },
      },
    },
    ({ params, body }) => presentDraft(baton, changeWriter(baton, params.id, body.writer)),
  );

  api.delete(
    '/handoffs/:id/writer',
    { schema: { summary: 'Cancel the writer', params: IdParams, response: { 200: Draft } } },
    ({ params }) => {
      cancelWriter(baton, params.id);
      return presentDraft(baton, findHandoff(baton, params.id));
    },
  );

  api.put(
    '/sessions/:session/title',
    {
      schema: {
        summary: 'Rename a session; an empty title undoes that',
        params: SessionParams,
        body: Titled,
        response: { 200: Titled },
      },
    },
    ({ params, body }) => ({ title: renameSession(baton, findSession(baton, params.session), body.title) }),
  );

  api.post(
    '/sessions/:session/title',
    { schema: { summary: 'Generate a title', params: SessionParams, response: { 200: Titled } } },
    async ({ params }, reply) => {
      const session = findSession(baton, params.session);
      return { title: await whileConnected(reply, (signal) => generateTitle(baton, session, signal)) };
    },
  );
}
