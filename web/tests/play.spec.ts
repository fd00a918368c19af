// Walking by keyboard and by touch, and what is saved.

import { expect, type Page } from "@playwright/test";
import { LEVEL_ONE, test } from "./game.ts";

function readStorage(page: Page, name: string): Promise<string | null> {
  return page.evaluate((key) => localStorage.getItem(key), `weave-maze/${name}`);
}

test("keys walk the maze, and a reload resumes the run", async ({ game, page }) => {
  await game.open(`?start=overview&quality=low#${LEVEL_ONE}`);
  await game.pressKey("Enter");
  await game.expectReport("pose").not.toBeNull();
  const path = (await game.getSolution(LEVEL_ONE)).slice(0, 4);
  await game.walk(path, game.steerWithKeys());
  const before = await game.getReport();
  expect(before.route).toEqual(path);

  // No frame runs now, so only the save on leaving the page can write the run again.
  await page.evaluate(() => localStorage.clear());
  await game.reload();
  expect(await game.getReport()).toMatchObject({ code: LEVEL_ONE, route: path });
});

test("the pointer locks after a click, and losing the lock pauses", async ({ game, page }) => {
  await game.open(`?start=walk&quality=low#${LEVEL_ONE}`);
  await game.expectReport("pose").not.toBeNull();
  await page.mouse.click(400, 250);
  await page.waitForFunction(() => document.pointerLockElement !== null);
  await game.waitForFrames(4);
  expect((await game.getReport()).is_paused).toBe(false);
  await page.evaluate(() => document.exitPointerLock());
  await game.expectReport("is_paused").toBe(true);
});

test("a damaged save is kept aside and reported", async ({ game, page }) => {
  await page.addInitScript(() => localStorage.setItem("weave-maze/progress.json", "{damaged"));
  await game.open(`?start=overview#${LEVEL_ONE}`);
  expect((await game.getReport()).notifications).toEqual([expect.stringContaining("progress")]);
  expect(await readStorage(page, "progress.json")).toBeNull();
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{damaged");
});

test("a full store is reported, and the game goes on", async ({ game, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("the quota is exceeded", "QuotaExceededError");
    };
  });
  await game.open(`?start=overview#${LEVEL_ONE}`);
  await game.pressKey("Digit0");
  await game.expectReport("notifications").toEqual([expect.stringContaining("quota is exceeded")]);
  await game.waitForFrames(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("touch finishes level one, and the result survives a reload", async ({ game, page }) => {
    await game.open("?start=overview&quality=low#kruskal-3x3-d50-s1");
    const start = await game.findControl(/^Start the Journey/);
    await page.touchscreen.tap(start.x, start.y);
    await game.expectReport("pose").not.toBeNull();
    await game.walk(await game.getSolution(LEVEL_ONE), await game.steerWithTouch());
    expect(await game.getReport()).toMatchObject({ code: LEVEL_ONE, reached_goal: true });
    expect(await readStorage(page, "progress.json")).toContain("over-and-under");

    await expect.poll(() => page.evaluate(() => history.state.isPlaying)).toBe(false);
    await game.reload();
    await game.findControl(/^Next: /);
  });

  test("taps solve a tide puzzle", async ({ game, page }) => {
    const [code, width] = ["tide-t1-s1-3x3", 3];
    await game.open(`?start=walk&quality=low#${code}`);
    const solution = await game.getSolution(code);
    for (const [index, [x, y]] of [...solution.entries()].slice(1)) {
      await game.waitForFrames(2);
      const position = (await game.getReport()).cell_positions?.[y * width + x];
      if (!position) {
        throw new Error(`the report has no position for cell (${x}, ${y})`);
      }
      await page.touchscreen.tap(...position);
      await game.expectReport("route").toEqual(solution.slice(0, index + 1));
      await expect.poll(async () => (await game.getReport()).pose?.position).toEqual([x, y]);
    }
    await game.expectReport("reached_goal").toBe(true);
  });
});
