// Screens within one page. Each has its own history entry, so the device's Back key works too.
const places = [];
const depth = () => Math.min(history.state?.depth ?? 0, places.length - 1);

export function start(enter) {
  places[0] = { enter, leaving: new AbortController() };
  history.replaceState({ depth: 0 }, "");
}

// The place's `leaving.signal` fires when the reader goes back from it.
export function go(enter) {
  const place = { enter, leaving: new AbortController() };
  places.push(place);
  history.pushState({ depth: places.length - 1 }, "");
  enter();
  return place;
}

export function become(place, enter) {
  place.enter = enter;
  if (place === places[places.length - 1]) enter();
}

export function show(screen) {
  if (!screen.isConnected) document.querySelector("main").append(screen);
  for (const each of document.querySelectorAll(".screen")) each.hidden = each !== screen;
  const focused = document.activeElement;
  if (!screen.contains(focused) || !focused.getClientRects().length) screen.querySelector("h1").focus({ preventScroll: true });
  dispatchEvent(new Event("screen"));
}

addEventListener("popstate", () => {
  for (const left of places.splice(depth() + 1)) left.leaving.abort();
  places[depth()].enter();
});

addEventListener("click", (event) => {
  if (!event.target.closest("[data-back]") || places.length < 2) return;
  event.preventDefault();
  history.back();
});
