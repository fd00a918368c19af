// The loading screen, and the message for each way that the page can fail.

import { expect, test } from "@playwright/test";
import { Game } from "./game.ts";

test("the page shows a picture and a progress bar during the download", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("#overlay img")).toHaveJSProperty("naturalWidth", 1280);
});

test("a browser without WebGL2 gets a message", async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("needs WebGL2");
});

test("a failed download gives a message with its status", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await expect(page.locator("#detail")).toContainText("503");
});

test("a lost context gives a message", async ({ page }) => {
  await new Game(page).open("?start=overview#kruskal-2x2-d50-s1");
  await page.locator("#game").evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await expect(page.getByRole("alert")).toContainText("graphics card");
});

test("a panic gives a message with its cause", async ({ page }) => {
  // Bevy panics if it cannot find the canvas.
  await page.addInitScript(() => {
    document.querySelector = () => null;
  });
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("has stopped");
  await expect(page.locator("#detail")).toContainText("Cannot find element");
});
