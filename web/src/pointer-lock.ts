// The pointer lock, which a browser grants only after a gesture and revokes on Esc.

import { canvas } from "./elements.ts";

let isRequested = false;
let isUsingTouch = false;

/** Requests or releases the lock when `shouldLock` changes. Returns whether the lock is held. */
export function updatePointerLock(shouldLock: boolean): boolean {
  if (shouldLock !== isRequested) {
    isRequested = shouldLock;
    applyRequest();
  }
  return isLocked();
}

/** Calls `onLoss` when the lock ends although the game still needs it. */
export function listenForLockLoss(onLoss: () => void): void {
  document.addEventListener("pointerlockchange", () => {
    if (isLocked()) {
      // The request may have been withdrawn while the browser was granting it.
      applyRequest();
    } else if (isRequested) {
      onLoss();
    }
  });
}

function isLocked(): boolean {
  return document.pointerLockElement === canvas;
}

function applyRequest(): void {
  if (!isRequested && isLocked()) {
    document.exitPointerLock();
  } else if (isRequested && !isLocked() && !isUsingTouch && navigator.userActivation.isActive) {
    // After a refusal, the next click asks again. Older browsers return no promise.
    canvas.requestPointerLock?.()?.catch(() => {});
  }
}

canvas.addEventListener("pointerdown", (event) => {
  isUsingTouch = event.pointerType !== "mouse";
});
// Not on the press, which would take the pointer away from the button under it.
canvas.addEventListener("pointerup", applyRequest);
