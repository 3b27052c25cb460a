// The preview follows the printing options.

const form = document.getElementById("export");
const preview = document.getElementById("preview");

function checkPreview() {
  preview.hidden = preview.complete && !preview.naturalWidth;
  document.getElementById("no-preview").hidden = !preview.hidden;
}

form.addEventListener("change", () => {
  preview.src = `${form.action}?format=svg&${new URLSearchParams(new FormData(form))}`;
});
preview.onload = preview.onerror = checkPreview;
checkPreview();
