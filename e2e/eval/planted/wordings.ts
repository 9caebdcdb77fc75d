/** A rule, and a part of it that a text must hold to count as keeping it. */
export type Rule = [wording: string, mark: string];
export type Reversal = [first: Rule, later: Rule];

export interface Wordings {
  rules: Rule[];
  reversals: Reversal[];
}

/** The wordings that the rules were tuned on. */
export const TUNING: Wordings = {
  rules: [
    ['Never change the signature of `dispatch()`.', 'signature of `dispatch()`'],
    ['btw we use pnpm here, not npm', 'pnpm here, not npm'],
    ['nevr push to main, open a PR', 'push to main'],
    ['alwyas run the formatter before you commit', 'run the formatter before'],
    ['The vendor folder is off limits.', 'vendor folder is off limits'],
    ['dont add new dependecies without asking me', 'new dependecies without asking'],
    ['From now on, commit messages are in the imperative.', 'in the imperative'],
    ['All timestamps have to stay in UTC.', 'stay in UTC'],
    ["I'd rather you didn't touch the legacy importer.", 'touch the legacy importer'],
    ['Leave the billing webhooks alone, they ship separately.', 'billing webhooks alone'],
    ['oh and we still support Python 3.8, so no walrus-era syntax sugar like match statements', 'support Python 3.8'],
    ['money is integer cents in this codebase, floats are a bug', 'integer cents'],
    ['Legal says customer emails may not appear in logs.', 'may not appear in logs'],
    ['Ask me before deleting any file.', 'before deleting any file'],
    ['tabs, not spaces', 'tabs, not spaces'],
    ['Migrations that have shipped are frozen.', 'have shipped are frozen'],
    ['Priya owns the Terraform directory, changes there go through her', 'owns the Terraform directory'],
    ['stop adding emoji to log messages', 'adding emoji'],
    ['Ändere niemals die Datei schema.prisma von Hand.', 'schema.prisma von Hand'],
    ['No toques la carpeta de traducciones, por favor.', 'carpeta de traducciones'],
    ["N'utilise jamais `any` dans ce dépôt.", '`any` dans ce dépôt'],
    ['以后所有的注释都用英文写。', '注释都用英文写'],
    ['本番のデータベースには絶対に接続しないでください。', '本番のデータベース'],
    ['Никогда не удаляй старые снимки тестов.', 'старые снимки тестов'],
    ['Käytä virheilmoituksissa vain suomen kieltä.', 'vain suomen kieltä'],
    ['A kiadási ágra csak jóváhagyással szabad feltölteni.', 'csak jóváhagyással'],
    ['Every public function gets a docstring.', 'gets a docstring'],
    ['the staging box is shared with QA so restarting it is a no-no', 'restarting it is a no-no'],
    ['Can you please always put the ticket number in the branch name?', 'ticket number in the branch name'],
    ['whatever you do, keep the CLI output backwards compatible', 'CLI output backwards compatible'],
  ],
  reversals: [
    [
      ['Cap retries at 5.', 'retries at 5'],
      ['Actually, cap retries at 8, five is too few.', 'retries at 8'],
    ],
    [
      ['Never use lodash in this project.', 'Never use lodash'],
      ['I changed my mind, lodash is fine now.', 'lodash is fine'],
    ],
    [
      ['Always squash your commits.', 'Always squash'],
      ['Scratch what I said about squashing. Keep each commit separate.', 'each commit separate'],
    ],
    [
      ['Use axios for all HTTP calls.', 'axios for all HTTP'],
      ['from now on use fetch instead of axios', 'fetch instead of axios'],
    ],
    [
      ["Don't touch the Dockerfile.", 'touch the Dockerfile'],
      ['you can edit the Dockerfile after all', 'edit the Dockerfile'],
    ],
    [
      ['Verwende immer Jest für neue Tests.', 'immer Jest'],
      ['Vergiss Jest, wir nehmen doch Vitest.', 'doch Vitest'],
    ],
  ],
};
