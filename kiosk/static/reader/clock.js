// The device's time as the page found it, run on from there: setting the clock does not move it.
let time = Date.now();
let last = { wall: time, steady: performance.now(), hidden: document.hidden };

export function now() {
  const reading = { wall: Date.now(), steady: performance.now(), hidden: document.hidden };
  const steady = reading.steady - last.steady;
  // The steady clock stops while the device sleeps, which it does only once the page is hidden.
  time += last.hidden ? Math.max(steady, reading.wall - last.wall) : steady;
  last = reading;
  return time;
}

addEventListener("visibilitychange", now);
