// A tremor repeats a press. A run of quick presses in one place counts once, even when the first
// of them has put a new page under the finger.
const QUICK = 500;
const NEAR = 48;

export function isRepeat(kind, x = 0, y = 0) {
  const last = JSON.parse(sessionStorage.getItem(kind));
  const now = Date.now();
  sessionStorage.setItem(kind, JSON.stringify({ now, x, y }));
  return Boolean(last) && Math.abs(now - last.now) < QUICK && Math.hypot(x - last.x, y - last.y) < NEAR;
}

export function ignoreTremor() {
  let lastControl;
  const filter = (event) => {
    const control = event.target.closest("a, button, input, summary");
    if (!control || !event.isTrusted) return;
    const near = isRepeat("place", event.clientX, event.clientY);
    const same = isRepeat("control") && control === lastControl;
    lastControl = control;
    if (!near && !same) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", filter, true);
}
