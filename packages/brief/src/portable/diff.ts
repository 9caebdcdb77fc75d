import { fillSlots, type Vault } from '../secrets/vault.ts';
import { inert } from '../text/safe.ts';

/** Such a file is all secrets, whatever its values look like. */
const SECRET_FILE =
  /(?:^|\/)(?:[\w-]*\.env(?:\.(?!example$|sample$|template$)[^/]+)?|\.envrc|\.(?:npmrc|netrc|pypirc|pgpass|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519)|(?:credentials|secrets?)(?:\.(?:json|ya?ml|toml))?|[^/]+\.(?:pem|key|tfvars|tfstate))$/i;

/** One file's uncommitted change, with its path from the top of the repository. It has no diff if it is not text. */
export interface Change {
  path: string;
  diff?: string;
}

export interface SafeChange {
  path: string;
  /** The lines before the first hunk. */
  header: string;
  hunks: string[];
  /** Something in it had to be masked or replaced. */
  isAltered: boolean;
}

/** Secrets are looked for in the lines as the file has them, without their signs. */
const unsigned = (lines: string[]): string => lines.map((line) => line.slice(1)).join('\n');

/** Masked, and with no line that a reader could take for the brief's own. Undefined for one that must not travel. */
function safeChange({ path, diff }: Change, vault: Vault): SafeChange | undefined {
  if (!diff || SECRET_FILE.test(path)) return undefined;
  const lines = diff.replace(/\n$/, '').split('\n');
  const masked = fillSlots(vault.conceal(unsigned(lines))).split('\n');
  // A secret of several lines is a private key.
  if (masked.length !== lines.length) return undefined;
  const safe = masked.map((text, index) => inert(`${lines[index]?.charAt(0)}${text}`).replaceAll('\n', ' '));
  const [header = '', ...hunks] = safe.join('\n').split(/\n(?=@@ )/);
  return { path, header, hunks, isAltered: safe.some((line, index) => line !== lines[index]) };
}

export function safeChanges(changes: Change[], vault: Vault): SafeChange[] {
  // A secret that one file gives away may stand bare in another.
  for (const { diff = '' } of changes) vault.conceal(unsigned(diff.split('\n')));
  return changes.flatMap((change) => safeChange(change, vault) ?? []);
}

export const diffOf = ({ header, hunks }: SafeChange): string => [header, ...hunks].join('\n');
