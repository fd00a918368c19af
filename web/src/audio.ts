// Starts audio at the first gesture, and stops it while the page is hidden.
//
// The game does not expose its AudioContext, so this replaces the constructor. It must be imported
// before the generated bindings, which read that global as they load.

const contexts: AudioContext[] = [];

globalThis.AudioContext = class extends AudioContext {
  constructor(options?: AudioContextOptions) {
    super(options);
    contexts.push(this);
  }
};

function updateContexts(): void {
  for (const context of contexts) {
    if (document.hidden) {
      void context.suspend();
    } else if (context.state !== "running") {
      void context.resume();
    }
  }
}

for (const type of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
  document.addEventListener(type, updateContexts, { capture: true });
}
