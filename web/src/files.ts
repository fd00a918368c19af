// Files that enter or leave the page.

import { fileInput } from "./elements.ts";

/** A file is copied into the game's memory, of which a tab may have little. */
const MAX_FILE_BYTES = 100_000_000;
/** A browser may read a download's URL only after the user has confirmed it. */
const DOWNLOAD_URL_LIFETIME_MS = 60_000;

/** Opens the file picker. `accept` is as for an input element. */
export function chooseFile(accept: string): void {
  fileInput.accept = accept;
  fileInput.value = "";
  fileInput.click();
}

/** Saves `bytes` as a download. */
export function downloadFile(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_URL_LIFETIME_MS);
}

/** Passes each file that is chosen, dropped or pasted to `onFile`, or a message to `onError`. */
export function listenForFiles(
  onFile: (name: string, bytes: Uint8Array) => void,
  onError: (message: string) => void,
): void {
  async function readFile(file: File | undefined): Promise<void> {
    if (!file) {
      return;
    }
    if (file.size > MAX_FILE_BYTES) {
      return onError(`${file.name} has ${file.size} bytes, past the limit of ${MAX_FILE_BYTES}`);
    }
    try {
      onFile(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      onError(`cannot read ${file.name}: ${error}`);
    }
  }

  fileInput.addEventListener("change", () => readFile(fileInput.files?.[0]));
  addEventListener("paste", (event) => readFile(event.clipboardData?.files[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    return readFile(event.dataTransfer?.files[0]);
  });
}
