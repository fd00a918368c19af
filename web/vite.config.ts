// Bundles the page with the module that scripts/web has put in pkg/.

import { statSync } from "node:fs";
import { defineConfig } from "vite";

export default defineConfig(({ command }) => ({
  // Relative URLs work under any sub-path.
  base: "./",
  appType: "mpa",
  build: { reportCompressedSize: false },
  define: {
    MODULE_BYTE_COUNT:
      command === "build" && statSync(`${import.meta.dirname}/pkg/game_bg.wasm`).size,
  },
}));
