const ASK_EVERY = 2000;
const BACK_TO_DISPLAY = 60_000;

if (document.querySelector("[data-awaits-pairing]")) {
  setInterval(async () => {
    const answer = await fetch("/api/health").catch(() => null);
    if (answer && answer.status !== 401) location.replace("/");
  }, ASK_EVERY);
}

// A display may have no keyboard, and must not be left on this page by a stray touch.
const back = document.querySelector("[data-returns]");
if (back) {
  let idle;
  const wait = () => {
    clearTimeout(idle);
    idle = setTimeout(async () => {
      if (await fetch("/api/health").catch(() => null)) location.replace(back.href);
      else wait();
    }, BACK_TO_DISPLAY);
  };
  wait();
  for (const type of ["keydown", "click"]) addEventListener(type, wait);
  const keypad = document.querySelector(".keypad");
  keypad?.removeAttribute("hidden");
  keypad?.addEventListener("click", ({ target }) => {
    if (target.form) target.form.pin.value += target.textContent;
  });
}
