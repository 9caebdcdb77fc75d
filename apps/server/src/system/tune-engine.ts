import { setFlagsFromString } from 'node:v8';

// V8 lets garbage grow to several times the live heap, which on a session of 1 GB is 200 MB for nothing.
setFlagsFromString('--heap-growing-percent=60');
