// A chosen photo is sent at once, so the file field and its button need not be seen.
for (const field of document.querySelectorAll("input[type=file]")) {
  field.classList.add("unseen");
  field.form.querySelector("button").hidden = true;
  field.addEventListener("change", () => field.form.requestSubmit());
}
