export { apiModel } from './api-model.ts';
export { agentModel, call, DEFAULT_LIMITS, type Limits, type Listening, type Model, type Usage } from './model.ts';
export { type BriefAim, probePrompt, TEST_PROMPT } from './prompts.ts';
export { keyIn, PROVIDERS, type Provider, parseBaseUrl } from './providers.ts';
export { type Excerpt, writeAnswer } from './write-answer.ts';
export { MAX_RECORD_TOKENS, type Watching, type Written, writeItems, writeOwnItems } from './write-items.ts';
export { writeTitle } from './write-title.ts';
