import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { countTokens } from '@baton/brief';
import { SHARED } from '../../support/needs.ts';
import { publicFiles } from '../../support/public-sessions.ts';
import { BATON } from '../../support/world.ts';
import { BUDGETS } from '../methods.ts';
import { share, table, tokensLabel } from '../table.ts';
import HELD_OUT from './held-out-cuts.json' with { type: 'json' };

/** The cuts come with their scorer and their two baselines. */
const FOLDER = join(SHARED, 'cuts');

export const hasLabelledCuts = (): boolean => existsSync(FOLDER);

/** What the built Baton and each baseline write for one cut, by budget. */
export async function textsFor(cut): Promise<Record<string, string>[]> {
  const { place } = await import(join(FOLDER, 'cuts.mjs'));
  const { lastMessages, timeline } = await import(join(FOLDER, 'baselines.mjs'));
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'baton-eval-')));
  const baton = async (...args: string[]): Promise<string> => {
    const options = { cwd: home, env: { HOME: home }, maxBuffer: 2 ** 28 };
    return (await promisify(execFile)(process.execPath, [BATON, ...args], options)).stdout;
  };
  try {
    place(home, cut);
    const [{ ref }] = JSON.parse(await baton('list', '--json')).sessions;
    const shown = JSON.parse(await baton('show', ref, '--json'));
    const texts = [];
    for (const budget of BUDGETS) {
      texts.push({
        Baton: await baton('handoff', ref, '--print', '--budget', String(budget)),
        'Last messages': lastMessages(shown, budget, countTokens),
        Timeline: timeline(shown, budget, countTokens),
      });
    }
    return texts;
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

async function results(labelled): Promise<string> {
  const { score } = await import(join(FOLDER, 'cuts.mjs'));
  const cuts = [];
  for (const cut of labelled) cuts.push({ cut, texts: await textsFor(cut) });

  const methods = Object.keys(cuts[0].texts[0]);
  const rows = BUDGETS.flatMap((budget, index) => {
    const scores = (method: string) => cuts.map(({ cut, texts }) => score(cut, texts[index][method]));
    const facts = methods.map((method) =>
      share(scores(method).flatMap(({ kept, lost }) => [...kept.map(() => true), ...lost.map(() => false)])),
    );
    const wrong = scores('Baton').flatMap(({ constraints, falseConstraints }) =>
      constraints.map((line) => falseConstraints.includes(line)),
    );
    return [
      [`Facts kept, ${tokensLabel(budget)}`, ...facts],
      [`Lines under Constraints that are no lasting rule, ${tokensLabel(budget)}`, share(wrong), '', ''],
    ];
  });
  return table([`${cuts.length} cuts`, ...methods], rows);
}

export async function labelledCuts(): Promise<string> {
  const { sharedCuts } = await import(join(FOLDER, 'cuts.mjs'));
  const files = [...publicFiles().map(({ file }) => file), ...readdirSync(FOLDER).map((name) => join(FOLDER, name))];
  const textOf = (name: string): string =>
    readFileSync(
      files.find((file) => basename(file) === name),
      'utf8',
    );
  const heldOut = HELD_OUT.map((cut) => ({ ...cut, text: textOf(cut.path) }));
  return ['Tuned on:', await results(sharedCuts()), 'Held out:', await results(heldOut)].join('\n\n');
}
