// The list of steps. Each has a key, so only those that have changed are sent and replaced.

export const list = document.getElementById("steps");

export const keys = () => Array.from(list.children, (step) => step.dataset.key);
export const indexOf = (step) => [...list.children].indexOf(step);

function parsed(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content.firstElementChild;
}

// `order` has every step's key, and `drawn` the markup of those that may be new.
// Returns the first step that says something new.
export function update(order, drawn) {
  const held = new Map(Array.from(list.children, (step) => [step.dataset.key, step]));
  const said = new Set(Array.from(list.children, wordsOf));
  const steps = order.map((key) => {
    const [old, fresh] = [held.get(key), drawn[key] && parsed(drawn[key])];
    return !fresh || (old && picturesOf(old) === picturesOf(fresh)) ? old : fresh;
  });
  const staying = new Set(steps);
  for (const step of held.values()) if (!staying.has(step)) step.remove();
  let next = list.firstElementChild;
  for (const step of steps) {
    if (step === next) next = next.nextElementSibling;
    else list.insertBefore(step, next);
  }
  number();
  return steps.find((step) => !said.has(wordsOf(step)));
}

const wordsOf = (step) => step.querySelector("p").textContent;
// Artwork can change while all else stays the same.
const picturesOf = (step) => Array.from(step.querySelectorAll("img"), (image) => image.getAttribute("src")).join();

export function number() {
  for (const [index, step] of [...list.children].entries()) {
    if (step.id !== `step-${index}`) step.id = `step-${index}`;
  }
  for (const [index, badge] of list.querySelectorAll(".number").entries()) {
    if (badge.textContent !== `${index + 1}`) badge.textContent = index + 1;
  }
}
