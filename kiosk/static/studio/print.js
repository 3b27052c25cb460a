// The preview follows the printing options.

const form = document.getElementById("export");
const preview = document.getElementById("preview");
const chosen = () => `${new URLSearchParams(new FormData(form))}`;
let shown = chosen();

// One drawing at a time: quick changes would otherwise fill the kiosk's queue.
function follow() {
  if (!preview.complete) return;
  preview.hidden = !preview.naturalWidth;
  document.getElementById("no-preview").hidden = !preview.hidden;
  if (shown === chosen()) return;
  shown = chosen();
  preview.src = `${form.action}?format=svg&${shown}`;
}

form.onchange = preview.onload = preview.onerror = follow;
follow();
