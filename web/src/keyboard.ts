// Keeps the browser's shortcuts and the clipboard working.

// winit cancels every key event. That would block reloading, zooming, and the paste event itself.
addEventListener(
  "keydown",
  (event) => {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (hasModifier || event.key === "F5" || event.key === "F12") {
      event.preventDefault = () => {};
    }
  },
  { capture: true },
);

// A page that is served over plain HTTP has no clipboard API, and the game calls it unconditionally.
if (!isSecureContext) {
  const writeText = async (text: string) => void prompt("Copy this:", text);
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}
