import { expect, it } from 'vitest';
import { modelFailure } from '../src/model.ts';

const codeFor = (reason) => modelFailure({ name: 'model' }, reason).code;

it.each([
  ['Anthropic', 'prompt is too long: 213462 tokens > 200000 maximum'],
  ['Anthropic, by bytes', '413 {"error":{"type":"request_too_large"}}'],
  ['OpenAI', 'Your input exceeds the context window of this model'],
  ['Google', 'The input token count (1196265) exceeds the maximum number of tokens allowed (1048575)'],
  ['xAI', "This model's maximum prompt length is 131072 but the request contains 537812 tokens"],
  ['Groq', 'Please reduce the length of the messages or completion'],
  ['Groq, by the minute', 'api.example answered HTTP 413: Request too large, rate_limit_exceeded'],
  ['Copilot', 'prompt token count of 140000 exceeds the limit of 128000'],
  ['Kimi', 'Your request exceeded model token limit: 262144 (requested: 300000)'],
  ['Qwen', 'Range of input length should be [1, 129024]'],
  ['z.ai', 'Prompt too long'],
  ['z.ai in China', 'Prompt exceeds max length'],
  ['z.ai, as a reason to stop', 'model_context_window_exceeded'],
  ['Poolside', 'Input length 9000 exceeds the maximum allowed input length of 8000 tokens'],
  ['llama.cpp', 'the request exceeds the available context size, try increasing it'],
])("knows %s's way to say that a request is too long", (_, reason) => expect(codeFor(reason)).toBe('model_overflow'));

it.each([
  'Throttling error: Too many tokens, please wait before trying again.',
  'api.example is limiting requests (HTTP 429: token limit exceeded). Try again later',
  'api.example answered HTTP 500: request 413 failed',
])('does not send less after: %s', (reason) => expect(codeFor(reason)).toBe('model_failed'));
