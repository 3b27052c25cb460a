const SMALLEST = 6;
const HALVINGS = 8;

// Gives a slide the largest type, and so the largest pictures, at which all of it shows.
export function fit(slide) {
  const content = slide?.querySelector(".fitted");
  if (!content) return;
  const room = content.parentElement;
  let [fits, overflows] = [SMALLEST, Math.min(room.clientHeight, room.clientWidth) / 11];
  for (let step = 0; step < HALVINGS; step++) {
    const size = (fits + overflows) / 2;
    content.style.fontSize = `${size}px`;
    if (content.offsetHeight <= room.clientHeight && content.scrollWidth <= room.clientWidth) fits = size;
    else overflows = size;
  }
  content.style.fontSize = `${fits}px`;
}
