// Measures the site in the directory given as the argument: `node web/measure.ts DIR`.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { loadavg } from "node:os";
import { join, resolve } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { preview } from "vite";
import config from "./playwright.config.ts";

const RUN_COUNT = 5;
const LARGE_CODES = ["kruskal", "backtracker", "wilson"].map((name) => `${name}-1024x1024-d50-s1`);

function printSizes(site: string): void {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .map((name) => join(site, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path));
  const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  const sum = (encode: (file: Buffer) => Buffer) =>
    files.reduce((total, file) => total + encode(file).length, 0);
  console.log("bytes", {
    raw: sum((file) => file),
    gzip: sum((file) => gzipSync(file)),
    brotli: sum((file) => brotliCompressSync(file, { params })),
  });
}

async function printTimes(label: string, measure: (run: number) => Promise<number>): Promise<void> {
  const times = [];
  for (let run = 0; run < RUN_COUNT; run++) {
    times.push(Math.round(await measure(run)));
  }
  times.sort((a, b) => a - b);
  console.log(`${label}: ${times.join(" ")} ms, load average ${loadavg()[0]}`);
}

/** From navigation until the frame after the first maze has been submitted. */
async function timeFirstMaze(page: Page, url: string): Promise<number> {
  await page.goto(url);
  const time = await page.waitForFunction(
    () => window.weaveMaze?.getReport().frames > 1 && performance.now(),
  );
  return Number(await time.jsonValue());
}

/** The CPU time of the longest script task during `action`, which other processes do not inflate. */
async function timeLongestTask(page: Page, action: () => Promise<unknown>): Promise<number> {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await action();
  const trace = JSON.parse((await browser.stopTracing()).toString());
  const events: { name: string; tdur?: number }[] = trace.traceEvents;
  const tasks = events.filter(({ name }) => ["TimerFire", "FireAnimationFrame"].includes(name));
  return Math.max(...tasks.map(({ tdur = 0 }) => tdur / 1000));
}

/** Opens `code`, and waits until ten frames have shown it. */
function openMaze(page: Page, code: string): Promise<void> {
  return page.evaluate(async (code) => {
    location.hash = code;
    for (let frameCount = 0; frameCount < 10;) {
      await new Promise(requestAnimationFrame);
      frameCount += Number(window.weaveMaze.getReport().code === code);
    }
  }, code);
}

/** Generates `code` in one timer task. */
function generateMaze(page: Page, code: string): Promise<unknown> {
  return page.evaluate(
    (code) =>
      new Promise((resolve) => setTimeout(() => resolve(window.weaveMaze.describeMaze(code)))),
    code,
  );
}

const site = resolve(process.argv[2] ?? "");
const server = await preview({ root: import.meta.dirname, build: { outDir: site } });
const url = `${server.resolvedUrls?.local[0]}#kruskal-10x10-d50-s1`;
const browser = await chromium.launch(config.use?.launchOptions);

await printTimes("first maze", async () => {
  await using page = await browser.newPage();
  return await timeFirstMaze(page, url);
});
const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
await timeFirstMaze(page, url.replace("#", "?start=overview#"));
await page.waitForTimeout(5000);
for (const code of LARGE_CODES) {
  await printTimes(`generating ${code}`, () =>
    timeLongestTask(page, () => generateMaze(page, code)),
  );
}
for (const code of LARGE_CODES) {
  await printTimes(`longest task opening ${code}`, (run) =>
    timeLongestTask(page, () => openMaze(page, code + run)),
  );
}
await browser.close();
await server.close();
printSizes(site);
