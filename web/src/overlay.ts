// The screen that covers the game while it loads, and after it fails.

import { canvas, detail, message, overlay, progress, reloadButton } from "./elements.ts";

let hasFailed = false;

reloadButton.addEventListener("click", () => location.reload());

/** Shows the downloaded `fraction`, from 0 to 1. */
export function showProgress(fraction: number): void {
  progress.value = fraction;
}

/** Uncovers the game, and gives it the keyboard. */
export function showGame(): void {
  if (!hasFailed) {
    overlay.hidden = true;
    canvas.focus();
  }
}

/** Covers the game with `text`. Later failures are consequences of the first, so they are ignored. */
export function showFailure(text: string, cause = ""): void {
  if (hasFailed) {
    return;
  }
  hasFailed = true;
  console.error(text, cause);
  message.role = "alert";
  message.textContent = text;
  detail.textContent = cause;
  detail.hidden = cause === "";
  progress.hidden = true;
  reloadButton.hidden = false;
  overlay.hidden = false;
  if (document.pointerLockElement) {
    document.exitPointerLock();
  }
}

/** Reports a panic or a fatal error of the game. */
export function showCrash(cause: string): void {
  showFailure(
    "The game has stopped because of an error. Reload to go on from your last save.",
    cause,
  );
}
