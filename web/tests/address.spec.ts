// The maze and the play options in the page's address.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./game.ts";

const CODE = "kruskal-4x4-d50-s7";

test("a link opens its maze, and the address follows the current maze", async ({ game, page }) => {
  await game.open(`?start=overview&utm_source=mail#${CODE}`);
  expect(await game.getReport()).toMatchObject({ code: CODE, pose: null, notifications: [] });
  await game.expectReport("triangles").toBeGreaterThan(0);

  await page.evaluate(() => location.assign("#wilson-3x3-d50-s1"));
  await game.expectReport("code").toBe("wilson-3x3-d50-s1");

  await page.evaluate(() => location.assign("#no-such-maze"));
  await game.expectReport("notifications").toEqual([expect.stringContaining("share code")]);
  await expect(page).toHaveURL(/#wilson-3x3-d50-s1$/);

  await game.pressKey("KeyN");
  await game.expectReport("code").not.toBe("wilson-3x3-d50-s1");
  await expect(page).toHaveURL(new RegExp(`#${(await game.getReport()).code}$`));
});

test("an invalid fragment and option give messages and a playable game", async ({ game, page }) => {
  await game.open("?start=walk&quality=<b>best</b>#kruskal-9999x9-d50-s1");
  const { notifications, code } = await game.getReport();
  expect(notifications).toEqual([
    expect.stringContaining('one of auto, low, medium, high, got "<b>best</b>"'),
    expect.stringContaining("9999"),
  ]);
  await game.expectReport("pose").not.toBeNull();
  await expect(page).toHaveURL(new RegExp(`#${code}$`));
});

test("the autopilot option walks the shortest route", async ({ game }) => {
  const code = "kruskal-2x2-d50-s7";
  await game.open(`?start=walk&autopilot&quality=low#${code}`);
  await game.expectReport("reached_goal").toBe(true);
  expect((await game.getReport()).route).toEqual(await game.getSolution(code));
});

test("every pinned share code gives the same maze", async ({ game, page }) => {
  const fixture = new URL("../../tests/fixtures/codes.txt", import.meta.url);
  const expected = readFileSync(fixture, "utf8").trimEnd().split("\n");
  await game.open("?start=overview#kruskal-1x1-d50-s0");
  const actual = await page.evaluate(
    (codes) =>
      codes.map((code) => {
        const { start, goal, fingerprint } = window.weaveMaze.describeMaze(code);
        return `${code} (${start.join(", ")}) (${goal.join(", ")}) ${fingerprint}`;
      }),
    expected.map((line) => line.slice(0, line.indexOf(" "))),
  );
  expect(actual).toEqual(expected);
});

test("every pinned puzzle code gives the same puzzle", async ({ game, page }) => {
  const fixture = new URL("../../tests/fixtures/puzzle-codes.txt", import.meta.url);
  const lines = readFileSync(fixture, "utf8").trimEnd().split("\n");
  await game.open("?start=overview#kruskal-1x1-d50-s0");
  for (const line of lines) {
    const code = line.slice(0, line.indexOf(" "));
    const maze = await page.evaluate((code) => window.weaveMaze.describeMaze(code, true), code);
    const [start, goal] = [maze.start.join(", "), maze.goal.join(", ")];
    const par = (maze.solution?.length ?? 0) - 1;
    const piecesIndex = line.indexOf("{");
    expect(`${code} (${start}) (${goal}) ${maze.fingerprint} ${par} `).toBe(
      line.slice(0, piecesIndex),
    );
    expect(maze.pieces).toEqual(JSON.parse(line.slice(piecesIndex)));
  }
});
