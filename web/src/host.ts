// The functions that the game imports. src/game/page.rs declares them.

export {
  formatLink,
  getFragment,
  getQueryValue,
  getStoredMaze,
  setAddress,
  wasPlaying,
} from "./address.ts";
export { chooseFile, downloadFile } from "./files.ts";
export { showCrash, showGame } from "./overlay.ts";
export { updatePointerLock } from "./pointer-lock.ts";
