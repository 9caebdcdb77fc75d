import { startMockModel } from '@support/mock-model.ts';
import { onTestFinished } from 'vitest';
import { apiModel, DEFAULT_LIMITS, PROVIDERS, parseBaseUrl } from '../src/index.ts';

export const KEY = 'key-for-the-mock-0123456789';
export const PROMPT = { instructions: 'Be brief.', text: 'Say hello.' };

export function modelAt(url, name = 'compatible', limits = {}) {
  const provider = PROVIDERS.find((candidate) => candidate.name === name);
  const baseURL = parseBaseUrl(provider.version ? url : `${url}/v1`, provider.version);
  return apiModel(provider, 'mock', { baseURL, apiKey: KEY }, { ...DEFAULT_LIMITS, ...limits });
}

export async function mockModel(reply, name = 'compatible', limits = {}) {
  const mock = await startMockModel({ reply });
  onTestFinished(mock.close);
  return { mock, model: modelAt(mock.url, name, limits) };
}
