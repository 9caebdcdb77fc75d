export { findSecrets, maskSecrets, type SecretRange } from './find.ts';
