// The page's address. The fragment holds the share code, and the history entry holds what a reload
// needs but a link must not carry.

interface HistoryState {
  /** The saved maze, if no code rebuilds it. */
  mazeJson: Uint8Array | undefined;
  isPlaying: boolean;
}

/** Safari throws after 100 history writes in 30 seconds, which a dragged slider would exceed. */
const MIN_WRITE_INTERVAL_MS = 350;

let pending: { state: HistoryState; url: URL } | undefined;
let isThrottled = false;

/** The decoded fragment. One with a malformed escape is returned as it is. */
export function getFragment(): string {
  const fragment = location.hash.slice(1);
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** The value of the query parameter `name`. It is empty for a bare name. */
export function getQueryValue(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

/** The maze without a code that was open before a reload. */
export function getStoredMaze(): Uint8Array | undefined {
  return (history.state as HistoryState | null)?.mazeJson;
}

/** Whether a session was in progress before a reload. */
export function wasPlaying(): boolean {
  return (history.state as HistoryState | null)?.isPlaying === true;
}

/** A link to the maze of `code`, without this page's play options. */
export function formatLink(code: string): string {
  return `${location.origin}${location.pathname}#${code}`;
}

/** Replaces the current history entry. */
export function setAddress(
  code: string | undefined,
  mazeJson: Uint8Array | undefined,
  isPlaying: boolean,
): void {
  const url = new URL(location.href);
  url.hash = code ?? "";
  pending = { state: { mazeJson, isPlaying }, url };
  if (!isThrottled) {
    writePending();
  }
}

function writePending(): void {
  isThrottled = pending !== undefined;
  if (pending) {
    const { state, url } = pending;
    pending = undefined;
    setTimeout(writePending, MIN_WRITE_INTERVAL_MS);
    try {
      history.replaceState(state, "", url);
    } catch (error) {
      // An exception must not unwind through the game, which goes on with a stale address.
      console.error(error);
    }
  }
}

// A delayed write would overwrite the entry that the user has just navigated to.
addEventListener("popstate", () => {
  pending = undefined;
});
