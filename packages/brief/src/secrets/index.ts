export { findSecrets, maskSecrets, type SecretRange } from './find.ts';
export { createVault, fillSlots, type Secret, secretsIn, toSecret } from './vault.ts';
