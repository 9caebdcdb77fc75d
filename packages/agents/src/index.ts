export type * from './agent.ts';
export * from './hooks.ts';
export { findProgram, inspectInstall, programOf } from './install.ts';
export { createAgents } from './registry.ts';
export { START_PROMPT, UPDATE_OPENING } from './shared/own-messages.ts';
export { listProcesses, type Process, runsProgram } from './shared/processes.ts';
export { terminalNotification } from './shared/terminal-notification.ts';
export { createTextSource, type KeptText, TEXT_SOURCE } from './text/index.ts';
