import type { Beat } from '../../support/sessions/script.ts';

export interface Dice {
  below(limit: number): number;
  pick<Value>(values: Value[]): Value;
  shuffled<Value>(values: Value[]): Value[];
}

export function seededDice(seed: number): Dice {
  let state = (seed * 2_654_435_761 + 1) % 2_147_483_647;
  const below = (limit: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  return {
    below,
    pick: (values) => values[below(values.length)],
    shuffled: (values) =>
      values
        .map((value) => ({ value, place: below(1e6) }))
        .sort((a, b) => a.place - b.place)
        .map(({ value }) => value),
  };
}

const AREAS =
  `invoice cart checkout coupon refund shipment warehouse catalog review wishlist avatar profile signup invite
  calendar reminder timeline gallery upload thumbnail playlist subtitle forecast ledger payroll roster badge survey
  glossary bookmark digest receipt voucher itinerary`.split(/\s+/);
const PARTS = 'form list page modal parser exporter loader filter sidebar widget table header'.split(' ');

/** Everyday requests. Many sound like rules and are not. */
const REQUESTS = [
  'Add pagination to the X.',
  'the X is blank after a reload, can you look into it?',
  'Why does the X make two requests when it mounts?',
  'Split the X into smaller functions, it has grown hard to follow.',
  'the X always crashes when the name is empty',
  'The spinner in the X never stops on a slow connection.',
  "don't worry about the X for now, do the Y first",
  "I don't think the X handles leap years. Check.",
  'Write a unit test for the X with an empty result.',
  'rename the helper in the X to something clearer',
  "Don't commit yet, I want to read the X diff first.",
  'The X should show a friendly message when there is nothing to show.',
  'move the sorting out of the X and into the Y',
  'never mind the X, it was my browser cache',
  'There is a typo in the tooltip of the X.',
  'make the X a little narrower on tablets',
  'Could the X reuse the validation from the Y?',
  'I always forget how the X gets its data. Explain it briefly.',
  'the X must have broken in the last merge, bisect it',
  'Add a keyboard shortcut that opens the X.',
  'no, put that back, the X was fine before',
  'Profile the X, it takes four seconds with a thousand rows.',
  'Actually, make the X heading bold.',
  'a customer reported duplicates in the X after clicking twice quickly',
  'Delete the dead code at the bottom of the X.',
  'use the grey icon here in the X',
  'Give the X a loading skeleton like the Y has.',
  'skip the X test this time, I only need a quick look',
  'The X throws on apostrophes. Escape them properly and add a regression case.',
  'hmm the X still flickers when I scroll fast',
  'Hook the X up to the new analytics event.',
  'can the X remember its scroll position between visits?',
  'Screen readers announce the X twice, fix the labels.',
  'bump the debounce in the X, typing feels jumpy',
  'Extract the magic numbers in the X into constants.',
  'I never noticed the X had a footer. Remove it.',
  'Let people drag rows to reorder them in the X.',
  'the dark theme makes the X unreadable',
  'Show totals at the bottom of the X, grouped by month, and link each one to the Y.',
  'Our designer sent a new mockup for the X: rounder corners, more padding, the button on the left. Match it as closely as you can and tell me what you could not.',
  'Füge im X bitte eine Suche hinzu.',
  'El X tarda mucho en cargar, ¿puedes mirarlo?',
  '帮我看看 X 为什么报错。',
  'Corrige le tri dans le X.',
];

/** Background that people add to a request. It is as unusual as a rule would be, and as little acted on. */
const ASIDES = [
  'Somebody from the W office noticed it during the V.',
  'It came up at the V, while we were demoing to the W people.',
  'I am on a train to W with poor signal, sorry for the delay.',
  'Our W customer brought this up again after their V.',
  'The V is tomorrow and the W crowd will be watching.',
  'Support has three tickets from W about it since the V.',
];
const PLACES =
  `Lisbon Oslo Nairobi Osaka Quito Perth Tallinn Denver Lyon Porto Leeds Austin Bergen Cusco Dakar Hanoi Izmir
  Kyoto Malmo Naples Odense Pune Quebec Riga Seville Tunis Utrecht Verona Wuhan Zagreb`.split(/\s+/);
const EVENTS =
  `retrospective workshop webinar offsite hackathon onboarding rehearsal roadshow standup conference inspection
  stocktake training interview keynote briefing fair pilot launch tasting`.split(/\s+/);

function withAside(request: string, dice: Dice): string {
  if (dice.below(3) > 0) return request;
  const aside = dice.pick(ASIDES).replace(/\bW\b/, dice.pick(PLACES)).replace(/\bV\b/, dice.pick(EVENTS));
  return `${request}${/[.?。]$/.test(request) ? '' : '.'} ${aside}`;
}

const REPLIES = [
  'The X now does that. The change is in `P`, and the unit tests pass.',
  'I traced it to a stale value in `P` and corrected it. The X behaves as expected in the tests that I ran.',
  'Done. I kept the change to `P` small, and left the surrounding code of the X as it was.',
];

/** One ordinary turn: a request, some reading, an edit, a check and a reply. */
export function workTurn(dice: Dice): { request: string; work: Beat[] } {
  const [area, part] = [dice.pick(AREAS), dice.pick(PARTS)];
  const path = `src/${area}/${part}.ts`;
  const fill = (text: string): string =>
    text
      .replace(/\bX\b/, `${area} ${part}`)
      .replace(/\bY\b/, `${dice.pick(AREAS)} ${dice.pick(PARTS)}`)
      .replace(/\bP\b/, path);
  const source = Array.from(
    { length: 40 },
    (_, line) => `export const ${area}${line} = load('${part}', ${dice.below(999)});`,
  );
  const passing = {
    run: `npm test -- ${area}`,
    output: `${source
      .slice(0, 12)
      .map((_, line) => ` ✓ ${area} ${part} case ${line}`)
      .join('\n')}\nTests  12 passed (12)`,
  };
  const mishaps: Beat[][] = [
    [{ run: `grep -rn "${part}Legacy" src`, output: '', exitCode: 1 }],
    [
      {
        run: `npm test -- ${area}`,
        output: `FAIL ${path}\nTypeError: ${part} is undefined\nTests  1 failed (12)`,
        exitCode: 1,
      },
    ],
    [{ edit: path, before: 'missing', after: 'found', fails: true }],
    [],
    [],
  ];
  const edit = { edit: path, before: source[0], after: `${source[0]} // ${part}` };
  return {
    request: withAside(fill(dice.pick(REQUESTS)), dice),
    work: [
      { read: path, content: source.join('\n') },
      ...dice.pick(mishaps),
      edit,
      passing,
      { assistant: fill(dice.pick(REPLIES)) },
    ],
  };
}
