export * from './ask.ts';
export * from './common.ts';
export * from './handoffs.ts';
export * from './limits.ts';
export * from './live.ts';
export * from './messages.ts';
export * from './sessions.ts';
export * from './system.ts';
