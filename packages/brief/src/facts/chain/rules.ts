import type { Vault } from '../../secrets/vault.ts';
import { WORDING } from '../../wording.ts';
import type { ListedRule } from '../user/constraints.ts';
import { type ReceivedBrief, sourcesOf } from './parse-brief.ts';

const MAX_INHERITED_RULES = 200;

function parseRule(line: string): Omit<ListedRule, 'sources'> {
  const [annotated = '', ...later] = line.split(' (later: "');
  const [counted = '', replaced] = annotated.split(' (replaces "');
  const [suffix = '', repeats = '1'] = / \(said (twice|\d+)(?: times)?\)$/.exec(counted) ?? [];
  const unquoted = (text: string): string => text.replace(/"\)$/, '');
  return {
    text: counted.slice(0, counted.length - suffix.length),
    times: repeats === 'twice' ? 2 : Number(repeats),
    replaces: replaced && unquoted(replaced),
    amendments: later.map(unquoted),
  };
}

export function inheritedRules(briefs: ReceivedBrief[], vault: Vault): ListedRule[] {
  return briefs.flatMap((brief) =>
    brief.entries
      .filter(({ section, text }) => section === 'constraints' && !text.startsWith(WORDING.instructions))
      .slice(0, MAX_INHERITED_RULES)
      .map((entry) => ({ ...parseRule(vault.conceal(entry.text)), sources: sourcesOf(entry, brief) })),
  );
}
