// Tests the site in WEAVE_MAZE_SITE, which `scripts/web --test` builds, in the system's Chromium.

import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.WEAVE_MAZE_TEST_PORT ?? 4174);
// The site must not assume that it is at the root.
const basePath = "/games/maze/";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  reporter: "list",
  // Software rendering uses every core, and the machine may be busy.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 120_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}${basePath}`,
    viewport: { width: 800, height: 600 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    },
  },
  webServer: {
    command: `vite preview --outDir "$WEAVE_MAZE_SITE" --base ${basePath} --host 127.0.0.1 --port ${port} --strictPort`,
    port,
  },
});
