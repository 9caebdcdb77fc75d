import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { buildClaude } from '../support/sessions/claude.ts';
import { createWorld } from '../support/world.ts';
import { amount, type Figure, type Settings } from './figures.ts';

const SESSIONS = 10_000;
const MESSAGES = 50_000;
const LONG_TASK_MS = 100;
const DRAFT_TOKENS = 25_000;
const HOUR_MS = 3_600_000;
const WAIT_MS = 120_000;

const WHEEL_STEPS = 60;
const WHEEL_STEP_PX = 240;
const JUMPS = [0.5, 1, 0.1, 0.9, 0.3, 0];
/** Inside the list on one screen, and inside the transcript on the other. */
const POINTER = { x: 500, y: 500 };

const idOf = (index) => `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`;

function* turns(count, cwd) {
  for (let turn = 0; turn < count; turn++) {
    yield {
      user: `Step ${turn}: make the worker for queue ${turn % 97} retry with backoff, and cover it with a test.`,
    };
    yield { edit: `${cwd}/src/queue-${turn % 40}.ts`, before: `limit = ${turn};`, after: `limit = ${turn + 1};` };
    yield { run: `pnpm test queue-${turn % 40}`, output: 'ok 1 retries a failed delivery\n'.repeat(20) };
    yield {
      assistant: `The worker now **retries**:\n\n- up to \`${turn}\` times\n- with full jitter\n\n\`\`\`ts\nexport const delay = (attempt: number) => Math.random() * 2 ** attempt * ${turn};\n\`\`\``,
    };
  }
}

function writeSessions({ home, cwd }, size) {
  const start = Date.now() - 48 * HOUR_MS;
  buildClaude(home, { id: idOf(0), cwd, startedAt: start, beats: turns(size.messages / 4, cwd) });
  for (let index = 1; index < size.sessions; index++) {
    const folder = `${home}/code/project-${index % 30}`;
    buildClaude(home, {
      id: idOf(index),
      cwd: folder,
      title: `Task ${index}`,
      startedAt: start - index * HOUR_MS,
      beats: turns(1, folder),
    });
  }
}

const nextPaint = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

/** The longest task on the page's main thread during `work`, from Chromium's trace: by the clock, and in CPU time. */
async function longestTask(page, name, work): Promise<Figure> {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid}/${tid}`;
  const mainThreads = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.dur && mainThreads.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  const longestMs = (field) =>
    Math.round(tasks.reduce((longest, task) => Math.max(longest, task[field] ?? 0), 0) / 1000);
  const figure = amount(`${name}: longest task`, longestMs('dur'), 'ms', LONG_TASK_MS);
  return { ...figure, measured: `${figure.measured} (${longestMs('tdur')} ms of CPU)` };
}

async function scroll(page) {
  await page.mouse.move(POINTER.x, POINTER.y);
  for (let step = 0; step < WHEEL_STEPS; step++) {
    await page.mouse.wheel(0, WHEEL_STEP_PX);
    await nextPaint(page);
  }
}

/** Drags the scrollbar far, and waits each time until `content` is drawn there. */
async function jump(page, content) {
  const scroller = await page.evaluateHandle(
    ({ x, y }) =>
      document
        .elementsFromPoint(x, y)
        .findLast(
          (element) => element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto',
        ),
    POINTER,
  );
  for (const share of JUMPS) {
    await scroller.evaluate((element, share) => element.scrollTo({ top: share * element.scrollHeight }), share);
    await nextPaint(page);
    await page.waitForFunction(([element, content]) => element.querySelector(content), [scroller, content]);
    await nextPaint(page);
  }
}

async function* scrollingFigures(page, what, content): AsyncGenerator<Figure> {
  await page.locator(content).first().waitFor();
  yield await longestTask(page, `Scrolling ${what}`, () => scroll(page));
  yield await longestTask(page, `Jumping in ${what}`, () => jump(page, content));
}

async function* draftFigures(page, server): AsyncGenerator<Figure> {
  const draft = await server.api('POST', '/handoffs', { session: idOf(0), budget: DRAFT_TOKENS });
  await page.goto(`${server.url}/handoffs/${draft.id}`);
  await page.locator('.cm-line').nth(8).click();
  yield await longestTask(page, `Typing in a draft of ${draft.tokens.toLocaleString('en')} tokens`, async () => {
    await page.keyboard.type(' Leave the billing webhooks alone, since they ship separately.', { delay: 40 });
    await page.waitForResponse((response) => response.request().method() === 'PATCH');
    await nextPaint(page);
  });
  yield await longestTask(page, 'Opening its Preview', async () => {
    await page.getByRole('tab', { name: 'Preview' }).click();
    await page.locator('[role=tabpanel] h3', { hasText: 'Your task' }).waitFor();
    await nextPaint(page);
  });
}

/** Measures the built dashboard in Chromium, on sessions of its own. */
export async function* browserFigures({ scale }: Settings): AsyncGenerator<Figure> {
  const size = { sessions: SESSIONS * scale, messages: MESSAGES * scale };
  const world = await createWorld();
  let browser;
  try {
    writeSessions(world, size);
    await world.json(['index']);
    const server = await world.serve();
    browser = await chromium.launch(launchOptions);
    const page = await browser.newPage({ viewport: { width: 1440, height: 880 } });
    page.setDefaultTimeout(WAIT_MS);

    await page.goto(server.page);
    yield* scrollingFigures(page, `a list of ${size.sessions.toLocaleString('en')} sessions`, '[data-row]');
    await page.goto(`${server.url}/sessions/${idOf(0)}?at=1`);
    yield* scrollingFigures(page, `a transcript of ${size.messages.toLocaleString('en')} messages`, '.hljs');
    yield* draftFigures(page, server);
  } finally {
    await browser?.close();
    await world.close();
  }
}
