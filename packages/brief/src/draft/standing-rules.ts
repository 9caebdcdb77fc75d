import { BatonError, oneLine } from '@baton/session';
import { createPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Fact, FactOf } from '../facts/fact.ts';
import { fillSlots } from '../secrets/vault.ts';
import type { BriefContext, BriefDraft } from './model.ts';

const HEADING = '## Standing rules';

export interface RuleOffer {
  file: string;
  diff: string;
  /** The whole file once the offer is accepted. */
  text: string;
}

const comparable = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** A rule that keeps coming back belongs in an instructions file. */
export const isStanding = (fact: Fact): fact is FactOf<'rule'> =>
  fact.kind === 'rule' && fact.amendments.length === 0 && (fact.times > 1 || fact.age.sessions > 0);

/** Whether the target reads this very rule in its own instructions. A line that only contains it may negate it. */
export function isInInstructions(fact: Fact, { instructions = [] }: BriefContext): boolean {
  if (fact.kind !== 'rule' || fact.amendments.length > 0) return false;
  const rule = comparable(fact.text);
  return instructions.some(
    ({ text, targetLoads }) => targetLoads && text.split('\n').some((line) => comparable(line) === rule),
  );
}

function withRule(text: string, rule: string): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const lines = text === '' ? [] : text.replace(/\r?\n$/, '').split(newline);
  const heading = lines.indexOf(HEADING);
  if (heading === -1) {
    lines.push(...(lines.at(-1) ? [''] : []), HEADING, '', `- ${rule}`);
  } else {
    const next = lines.findIndex((line, index) => index > heading && line.startsWith('#'));
    const last = lines.findLastIndex((line, index) => line !== '' && (next === -1 || index < next));
    lines.splice(last + 1, 0, `- ${rule}`);
  }
  return lines.join(newline) + newline;
}

export function offerRule(draft: BriefDraft, itemId: string, currentText: string | undefined): RuleOffer {
  const rule = draft.facts.filter(isStanding).find(({ id }) => id === itemId)?.text;
  const file = draft.context.ruleFile;
  if (!rule || !file)
    throw new BatonError('rule_not_found', 'That line is not a standing rule of this draft.', 'Reload it.');
  const text = withRule(currentText ?? '', oneLine(fillSlots(rule)));
  return {
    file,
    text,
    diff: createPatch(file, currentText ?? '', text, undefined, undefined, { headerOptions: FILE_HEADERS_ONLY }),
  };
}
