// Suggested words for photos that have none. A word is used only when it is tapped.

import { post } from "./server.js";

function chip(word, field) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: word });
  button.addEventListener("click", () => {
    field.value = field.value.trim() ? `${field.value.trim()}, ${word}` : word;
    field.dispatchEvent(new Event("change", { bubbles: true }));
    button.disabled = true;
  });
  return button;
}

async function offer(photo) {
  const [field, list] = [photo.querySelector("input"), photo.querySelector(".suggestions")];
  // Suggestions are a convenience, so failing to get them is no cause for alarm.
  const { words } = await post(photo.dataset.suggestions, {}).catch(() => ({ words: [] }));
  list.replaceChildren(...words.map((word) => chip(word, field)));
  list.hidden = !words.length;
}

// Each costs the kiosk a reading of the photo, so only those in sight are asked about, one at a time.
let queue = Promise.resolve();
const inSight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    inSight.unobserve(target);
    queue = queue.then(() => target.querySelector("input").value || offer(target));
  }
});

export function suggestWords(container) {
  for (const photo of container.querySelectorAll(".photo-words:has(.suggestions[hidden])")) inSight.observe(photo);
}
