import { setFlagsFromString } from 'node:v8';

// V8 lets garbage grow to several times the live heap, which on a session of 1 GB is 200 MB for nothing.
setFlagsFromString('--heap-growing-percent=60');
// Our hot code spends its time in JSON and in patterns. Inlining it deeply costs more in compiling than it saves.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
setFlagsFromString('--no-turbo-inline-array-builtins');
