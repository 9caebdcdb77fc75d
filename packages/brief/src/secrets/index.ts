export { findSecrets, maskSecrets } from './find.ts';
export type { SecretRange } from './range.ts';
export { createVault, fillSlots, type Secret, secretsIn, toSecret } from './vault.ts';
