// Downloads the game, starts it, and passes the page's events to it.

import "./audio.ts";
import "./keyboard.ts";
import "./lifecycle.ts";

import * as game from "../pkg/game.js";
import moduleUrl from "../pkg/game_bg.wasm?url";
import { getFragment } from "./address.ts";
import { canvas } from "./elements.ts";
import { listenForFiles } from "./files.ts";
import { showCrash, showFailure, showProgress } from "./overlay.ts";
import { listenForLockLoss } from "./pointer-lock.ts";

/** The module's size, from vite.config.ts. Content-Length would give its compressed size. */
declare const MODULE_BYTE_COUNT: number;

function supportsWebGl2(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Compiles the module while it downloads, whatever content type the server gives it. */
async function downloadModule(): Promise<WebAssembly.Module> {
  const response = await fetch(moduleUrl);
  if (!response.ok || !response.body) {
    throw new Error(`${response.url} gave status ${response.status}`);
  }
  let byteCount = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      byteCount += chunk.length;
      showProgress(byteCount / MODULE_BYTE_COUNT);
      controller.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(
    new Response(response.body.pipeThrough(counter), { headers }),
  );
}

function connectEvents(): void {
  addEventListener("hashchange", () => game.openFragment(getFragment()));
  for (const type of ["copy", "cut", "paste", "input"]) {
    addEventListener(type, () => game.wakeUp());
  }
  listenForFiles(game.openFile, game.notifyError);
  listenForLockLoss(game.pauseSession);
  window.weaveMaze = {
    getReport: () => JSON.parse(game.getReport()),
    getControls: () => JSON.parse(game.getControls()),
    describeMaze: (code, includesSolution = false) =>
      JSON.parse(game.describeMaze(code, includesSolution)),
  };
}

async function startGame(): Promise<void> {
  if (!supportsWebGl2()) {
    return showFailure(
      "This game needs WebGL2. Turn on hardware acceleration in the browser's settings, or try another browser.",
    );
  }
  let module: WebAssembly.Module;
  try {
    module = await downloadModule();
  } catch (error) {
    return showFailure(
      "The game could not be downloaded. Check your connection, and reload.",
      String(error),
    );
  }
  await game.default({ module_or_path: module });
  connectEvents();
}

canvas.addEventListener("webglcontextlost", () => {
  showFailure("The browser has taken the graphics card away from the game. Reload to go on.");
});
// A trap, such as running out of memory, bypasses the panic hook.
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) {
    showCrash(String(event.error));
  }
});
startGame().catch((error) => showCrash(String(error)));
