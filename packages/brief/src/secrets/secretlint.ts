import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretRange } from './range.ts';

/**
 * The preset's rules for vendors' tokens. The others read files, obey comments in the text or mask a whole URL, so
 * `shapes.ts` does their work.
 */
const LABELS: Record<string, string> = {
  '1password': '1Password token',
  anthropic: 'Anthropic key',
  databricks: 'Databricks token',
  docker: 'Docker token',
  figma: 'Figma token',
  github: 'GitHub token',
  gitlab: 'GitLab token',
  grafana: 'Grafana token',
  groq: 'Groq key',
  'hashicorp-vault': 'Vault token',
  huggingface: 'Hugging Face token',
  linear: 'Linear key',
  notion: 'Notion token',
  npm: 'npm token',
  openai: 'OpenAI key',
  sendgrid: 'SendGrid key',
  shopify: 'Shopify token',
  slack: 'Slack token',
  vercel: 'Vercel token',
};

/** Each of those tokens has one of these prefixes. Most text has none, and is spared twenty scans. */
const PREFIXES = [
  /_(?<=(?:npm|gsk|hf|lin_api|ntn|shp..|gh.|_pat|glc|glsa|ops|vc.|figd)_)[\w+/-]{20}/,
  /-(?<=(?:xox.|xapp|glpat|sk)-)\w/,
  /hv[sbr]\.|SG\.|dapi|hooks\.slack/,
];

/** The part of secretlint's interface that these rules use. Its own runner is asynchronous; the rules are not. */
interface Rule {
  meta: { id: string };
  create(
    context: { createTranslator(): () => string; report(finding: { range: [number, number] }): void },
    options: object,
  ): { file(source: { content: string; filePath: string }): void };
}

let reported: SecretRange[] = [];

const scanners = (rules as unknown as Rule[]).flatMap((rule) => {
  const label = LABELS[rule.meta.id.replace('@secretlint/secretlint-rule-', '')];
  if (!label) return [];
  const report = ({ range: [start, end] }: { range: [number, number] }): void => {
    reported.push({ start, end, label });
  };
  return [rule.create({ createTranslator: () => () => '', report }, {})];
});

export function secretlintSecrets(content: string): SecretRange[] {
  if (!PREFIXES.some((prefix) => prefix.test(content))) return [];
  reported = [];
  for (const scanner of scanners) scanner.file({ content, filePath: 'message.txt' });
  return reported;
}
