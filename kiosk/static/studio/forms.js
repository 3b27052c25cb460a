// What plain forms on every page share.

document.addEventListener("change", ({ target }) => {
  if (target.closest("[data-submits]")) target.form.requestSubmit();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  // A second tap would make a second board.
  if (form.ariaBusy) return event.preventDefault();
  if (form.dataset.sure && !confirm(form.dataset.sure)) {
    form.reset();
    return event.preventDefault();
  }
  form.ariaBusy = "true";
});

addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
});

document.querySelector("[data-back]")?.addEventListener("click", () => history.back());
