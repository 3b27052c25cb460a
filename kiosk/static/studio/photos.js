// Adding photos one by one, and saving their words as they are typed.

import { post } from "./server.js";
import { suggestWords } from "./suggestions.js";

const form = document.getElementById("add-photos");
const [progress, skipped, photos] = ["progress", "skipped", "photos"].map((id) => document.getElementById(id));

async function add(target) {
  if (!target.files?.length) return;
  const files = [...target.files];
  skipped.replaceChildren();
  for (const [index, file] of files.entries()) {
    progress.textContent = `Adding ${index + 1} of ${files.length}…`;
    await post(form.action, { file, person: form.elements.person?.value ?? "" }).catch((error) =>
      skipped.append(Object.assign(document.createElement("li"), { textContent: `${file.name}: ${error.message}` })),
    );
  }
  const page = new DOMParser().parseFromString(await (await fetch(form.action)).text(), "text/html");
  photos.replaceChildren(...page.getElementById("photos").children);
  skipped.hidden = !skipped.children.length;
  progress.textContent = `Added ${files.length - skipped.children.length} of ${files.length}.`;
  target.value = "";
  suggestWords(photos);
}

form.addEventListener("change", ({ target }) => add(target));
// On a slow box, photos can be chosen before this script has loaded.
for (const input of form.querySelectorAll("[type=file]")) add(input);
suggestWords(photos);

photos.addEventListener("change", async ({ target }) => {
  const photo = target.closest(".photo");
  photo.querySelector("[role=status]").textContent = await post(photo.dataset.address, { words: target.value }).then(
    ({ name }) => `Saved as “${name}”`,
    (error) => error.message,
  );
});
