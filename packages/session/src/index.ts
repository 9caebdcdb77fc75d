export * from './errors.ts';
export * from './handoff-line.ts';
export * from './json.ts';
export * from './message.ts';
export * from './output.ts';
export * from './reader.ts';
export * from './session.ts';
export * from './text.ts';
