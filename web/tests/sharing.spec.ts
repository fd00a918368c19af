// Exports, opened files and the clipboard.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./game.ts";

const CODE = "kruskal-4x4-d50-s7";
const OTHER_CODE = "prim-3x3-d50-s2";

test.use({
  permissions: ["clipboard-read", "clipboard-write"],
});

test("an export downloads, and opens again when chosen or dropped", async ({ game, page }) => {
  await game.open(`?start=overview&quality=low#${CODE}`);
  await game.clickControl(/^Tune/);
  await game.clickControl(/^Export/);
  const downloadEvent = page.waitForEvent("download");
  await game.clickControl(/^Download/);
  const download = await downloadEvent;
  expect(download.suggestedFilename()).toBe(`${CODE}.json`);
  const buffer = readFileSync(await download.path());
  const saved = JSON.parse(buffer.toString());
  expect(saved).toMatchObject({ code: CODE, width: 4, height: 4 });

  await page.evaluate((code) => location.assign(`#${code}`), OTHER_CODE);
  await game.expectReport("code").toBe(OTHER_CODE);
  const chooser = page.waitForEvent("filechooser");
  await game.clickControl(/^Open…/);
  await (await chooser).setFiles({ name: "maze.json", mimeType: "application/json", buffer });
  await game.expectReport("code").toBe(CODE);

  // No address names a maze without a code, yet a reload must keep it.
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "maze.json"));
      return transfer;
    },
    JSON.stringify({ ...saved, code: undefined }),
  );
  await page.dispatchEvent("#game", "drop", { dataTransfer });
  await game.expectReport("code").toBeNull();
  await expect(page).not.toHaveURL(/#/);
  await game.reload();
  expect((await game.getReport()).code).toBeNull();
});

test("Copy gives a link, and pasting a link opens its maze", async ({ game, page, baseURL }) => {
  await game.open(`?start=overview&quality=low#${CODE}`);
  await game.clickControl(/^Tune/);
  await game.clickControl(/^Copy/);
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`${baseURL}#${CODE}`);

  await page.evaluate((link) => navigator.clipboard.writeText(link), `${baseURL}#${OTHER_CODE}`);
  await page.keyboard.press("ControlOrMeta+KeyV");
  await game.expectReport("code").toBe(OTHER_CODE);
});
