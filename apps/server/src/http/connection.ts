import { setTimeout as sleep } from 'node:timers/promises';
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

/** A little longer than the slowest double click. */
const DOUBLE_CLICK_MS = 700;

/**
 * Like `whileConnected`, for work that makes something. The same request again, while the first is under way or within
 * a double click of it, gets the first one's answer.
 */
export type Once = <Result>(reply: FastifyReply, work: (signal: AbortSignal) => Promise<Result>) => Promise<Result>;

export function createOnce(): Once {
  const answers = new Map<string, Promise<unknown>>();
  return <Result>(reply: FastifyReply, work: (signal: AbortSignal) => Promise<Result>) => {
    const key = JSON.stringify([reply.request.url, reply.request.body]);
    const earlier = answers.get(key) as Promise<Result> | undefined;
    if (earlier) return earlier;
    const answer = whileConnected(reply, work);
    const drop = (): unknown => answers.get(key) === answer && answers.delete(key);
    answers.set(key, answer);
    Promise.all([answer, sleep(DOUBLE_CLICK_MS, undefined, { ref: false })]).then(drop, drop);
    // Whoever cancels may try again before the work has noticed.
    reply.raw.once('close', () => reply.sent || drop());
    return answer;
  };
}
