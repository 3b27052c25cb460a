// Dragging a step by its grip, with a mouse or a finger. The arrow buttons do the same job.

const SCROLL_EDGE = 90;

export function allowDragging(list, move) {
  list.addEventListener("pointerdown", (down) => {
    const grip = down.target.closest(".grip");
    if (!grip || down.button) return;
    const step = grip.closest(".step");
    const rows = [...list.children];
    const from = rows.indexOf(step);
    const boxes = rows.map((row) => row.getBoundingClientRect());
    const middles = boxes.map((box) => scrollY + box.top + box.height / 2);
    let to = from;

    const mark = () =>
      rows.forEach((row, index) => {
        row.classList.toggle("lands-above", index === to && to < from);
        row.classList.toggle("lands-below", index === to && to > from);
      });

    grip.setPointerCapture(down.pointerId);
    step.classList.add("dragged");
    grip.onpointermove = ({ pageY, clientY }) => {
      step.style.translate = `0 ${pageY - down.pageY}px`;
      const distances = middles.map((middle) => Math.abs(middle - pageY));
      to = distances.indexOf(Math.min(...distances));
      mark();
      if (clientY < SCROLL_EDGE) scrollBy(0, -12);
      if (clientY > innerHeight - SCROLL_EDGE) scrollBy(0, 12);
    };
    grip.onpointerup = grip.onpointercancel = ({ type }) => {
      grip.onpointermove = grip.onpointerup = grip.onpointercancel = null;
      if (type === "pointerup" && to !== from) move(step, to);
      to = from;
      mark();
      step.classList.remove("dragged");
      step.removeAttribute("style");
    };
  });
}
