import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretRange } from './find.ts';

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

/** Every one of those tokens has a prefix and then a long run. Most text has none, and is spared twenty scans. */
const TOKEN_LIKE =
  /[_./-][A-Za-z0-9]{12}|(?:glpat|figd|glc|dckr_pat|ant-api0\d|sk-\w{4,7}|xox.|xapp|lin_api|github_pat)[-_]|\bhv[sbr]\.|\bSG\.|dapi/;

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
  if (!TOKEN_LIKE.test(content)) return [];
  reported = [];
  for (const scanner of scanners) scanner.file({ content, filePath: 'message.txt' });
  return reported;
}
