// The editor's page: the words on one side, and their pictures on the other.

import { allowDragging } from "./dragging.js";
import { openPicker } from "./picker.js";
import { post } from "./server.js";
import { Session } from "./session.js";

const byId = (id) => document.getElementById(id);
const [panel, title, text, steps, problem] = ["words", "title", "text", "steps", "problem"].map(byId);
const form = panel.querySelector("[name=form]");
const person = panel.querySelector("[name=person]");

const view = {
  servedWords: { title: title.defaultValue, text: text.defaultValue },
  words: () => ({ title: title.value, text: text.value }),

  status(message) {
    if (byId("status").textContent !== message) byId("status").textContent = message;
  },

  problem(error) {
    problem.querySelector("span").textContent = error.message;
    byId("conflict").hidden = error.status !== 409;
    problem.hidden = false;
  },

  show(answer, { replaceWords = false } = {}) {
    problem.hidden = true;
    const changed = patch(steps, answer.steps);
    // The step being typed stays in sight, where scrolling cannot take the words out of it.
    if (document.activeElement === text && getComputedStyle(panel).position === "sticky") {
      changed?.scrollIntoView({ block: "nearest" });
    }
    patch(byId("checks"), answer.checks);
    byId("undo").disabled = !answer.undo && !session.unsaved;
    byId("redo").disabled = !answer.redo;
    if (!replaceWords) return;
    title.value = answer.fields.title;
    text.value = answer.fields.text;
    form.value = steps.dataset.form = answer.fields.form;
    if (person) person.value = answer.fields.person ?? "";
    explainForm();
  },
};
const session = new Session(panel.dataset.address, panel.dataset.revision, view);

// Only what has changed is replaced, so nothing flickers and focus stays put.
// Returns the first child that says something new.
function patch(parent, html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const [before, after] = [[...parent.children], [...template.content.children]];
  const changed = after.find((child, index) => child.textContent !== before[index]?.textContent);
  after.forEach((child, index) => {
    if (!before[index]) parent.append(child);
    else if (!before[index].isEqualNode(child)) before[index].replaceWith(child);
  });
  for (const child of before.slice(after.length)) child.remove();
  return changed;
}

function explainForm() {
  const { hint, example } = form.selectedOptions[0].dataset;
  byId("hint").textContent = hint;
  text.placeholder = example;
}

const edit = (path, fields) => session.edit(path, fields).catch(view.problem);

explainForm();
for (const field of [title, text]) field.addEventListener("input", () => session.typed());
for (const select of panel.querySelectorAll("select")) {
  let saved = (select.value = select.querySelector("[selected]").value);
  select.addEventListener("focus", () => (saved = select.value));
  select.addEventListener("change", async () => {
    await session.edit(`edit/${select.name}`, { [select.name]: select.value }).catch((error) => {
      select.value = saved;
      view.problem(error);
    });
    saved = select.value;
  });
}
allowDragging(steps, (step, to) => edit("edit/move", { step, to }));

for (const field of panel.querySelectorAll("[type=file]")) {
  field.addEventListener("change", async () => {
    field.parentElement.ariaBusy = "true";
    await edit("edit/file", { file: field.files[0] });
    field.parentElement.ariaBusy = null;
    field.value = "";
  });
}

document.addEventListener("click", async ({ target, detail }) => {
  const button = target.closest("[data-do], [data-tile]");
  // An edit puts another step under the finger, so a repeated tap would act on the wrong one.
  if (!button || steps.dataset.waiting || (detail > 1 && steps.contains(button))) return;
  const { do: path, to, tool, card, tile } = button.dataset;
  const step = button.closest(".step")?.dataset.step;
  steps.dataset.waiting = "yes";
  if (path) await edit(path, { step, to });
  else if (await session.save()) await openPicker(session, { step, card, tile }).catch(view.problem);
  delete steps.dataset.waiting;
  if (tool) {
    const row = steps.children[Math.min(to ?? step, steps.children.length - 1)];
    (row.querySelector(`[data-tool=${tool}]:enabled`) ?? row.querySelector("button"))?.focus();
  }
});

document.addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (shortcut && !event.target.closest("input, textarea, dialog")) byId(event.shiftKey ? "redo" : "undo").click();
});

byId("add-step").addEventListener("click", () => {
  text.value = `${text.value.trimEnd()}\n`;
  text.focus();
  text.setSelectionRange(text.value.length, text.value.length);
  session.typed();
});

byId("reload").addEventListener("click", () => {
  session.abandon();
  location.reload();
});
byId("keep-both").addEventListener("click", () =>
  post(`${session.address}/keep-both`, view.words()).then(({ address }) => {
    session.abandon();
    location.assign(address);
  }, view.problem),
);

// Leaving waits for the last words to be saved.
document.addEventListener("click", async (event) => {
  const way = event.target.closest("a[href^='/'], form[method=post] button");
  if (!way || !session.unsaved) return;
  event.preventDefault();
  if (await session.save()) way.href ? location.assign(way.href) : way.click();
});
document.addEventListener("visibilitychange", () => session.save());
addEventListener("beforeunload", (event) => {
  if (!session.unsaved) return;
  session.save();
  event.preventDefault();
});
