import { BatonError } from '@baton/session';
import type { FastifyReply } from 'fastify';

/** Runs work that stops when its caller goes away, or when the server does. */
export async function whileConnected<Result>(
  reply: FastifyReply,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const connection = new AbortController();
  reply.raw.once('close', () => connection.abort());
  try {
    return await work(connection.signal);
  } catch (error) {
    throw connection.signal.aborted ? new BatonError('cancelled', 'The request was cancelled.') : error;
  }
}
