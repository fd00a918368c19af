// Suspends the game while the page is hidden, which makes it save.
//
// A hidden page gets no animation frame. winit runs one last update only when the page enters the
// back-forward cache, so this sends it that event.

function dispatchTransition(type: "pagehide" | "pageshow"): void {
  dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
}

document.addEventListener("visibilitychange", () => {
  dispatchTransition(document.hidden ? "pagehide" : "pageshow");
});

// It is registered before winit's listener, which ends the game.
addEventListener("pagehide", (event) => {
  if (!event.persisted) {
    dispatchTransition("pagehide");
  }
});
