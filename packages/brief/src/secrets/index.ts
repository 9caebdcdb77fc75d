export { findSecrets, maskSecrets } from './find.ts';
export { secretsIn } from './learn.ts';
export type { SecretRange } from './range.ts';
export { createVault, fillSlots, type Secret, toSecret } from './vault.ts';
