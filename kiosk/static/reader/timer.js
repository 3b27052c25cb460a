// A dial that empties. It starts only when pressed, and ends with a tick, not a sound.
import { now } from "./clock.js";

const running = new WeakMap();

export function toggleTimer(button, whenRung) {
  const seconds = Number(button.dataset.seconds);
  const end = now() + seconds * 1000;
  const draw = (left) => {
    button.style.setProperty("--left", left / seconds);
    button.querySelector(".left").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  };
  const halt = () => {
    clearInterval(running.get(button));
    running.delete(button);
    button.setAttribute("aria-pressed", false);
  };
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - now()) / 1000));
    draw(left);
    if (left) return;
    halt();
    button.classList.add("rung");
    whenRung();
  };
  draw(seconds);
  button.classList.remove("rung");
  if (running.has(button)) return halt();
  button.setAttribute("aria-pressed", true);
  running.set(button, setInterval(tick, 250));
}
