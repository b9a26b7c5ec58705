// The reader's place on a page, which is kept for Back, Forward and reload.

const content = byId("content");

/** By the number of an entry of the history. They outlast a reload in the session's storage, if there is one. */
const places = new Map();

const placeKey = (visit) => `fom-reference-place-${visit}`;

/** The positions that lead from the body to an element. A page is built the same way each time. */
function routeTo(node) {
  if (node === document.body) return [];
  return [...routeTo(node.parentElement), Array.prototype.indexOf.call(node.parentElement.children, node)];
}

const atRoute = (route) => route?.reduce((node, position) => node?.children[position], document.body);

/** The search box does not count: to give it the focus again would cover the page with results. */
let lastFocused;
addEventListener("focusin", ({ target }) => target.closest("main, nav") && (lastFocused = target));

function savePlace(visit) {
  // Long lists are laid out only near the view, so a distance from the top would not lead back to the same line.
  const { left, width } = content.firstElementChild.getBoundingClientRect();
  const anchor = document.elementsFromPoint(left + width / 2, innerHeight / 2).find((node) => content.contains(node));
  const place = {
    anchor: routeTo(anchor ?? content),
    top: (anchor ?? content).getBoundingClientRect().top,
    focus: lastFocused?.isConnected ? routeTo(lastFocused) : undefined,
    folds: [...foldChoices],
  };
  places.set(visit, place);
  try {
    sessionStorage.setItem(placeKey(visit), JSON.stringify(place));
  } catch {
    // The browser may refuse storage, and a reload then starts at the address.
  }
}

function savedPlace(visit) {
  try {
    return places.get(visit) ?? JSON.parse(sessionStorage.getItem(placeKey(visit)));
  } catch {
    return undefined;
  }
}

/** Scrolls, and again once the lines that this brings near the view have their true height. */
function scrollSteadily(scroll) {
  const page = content.firstElementChild;
  scroll();
  requestAnimationFrame(() => requestAnimationFrame(() => page.isConnected && scroll()));
}

function focusQuietly(node) {
  content.focus({ preventScroll: true });
  node?.focus({ preventScroll: true });
}

function restorePlace({ anchor, top, focus }) {
  const node = atRoute(anchor) ?? content;
  scrollSteadily(() => scrollBy(0, node.getBoundingClientRect().top - top));
  focusQuietly(atRoute(focus));
}

/** Goes to the member that the address names or, without one, to the top. */
function goToTarget() {
  const target = content.querySelector(".target");
  if (target) scrollSteadily(() => target.scrollIntoView());
  else scrollTo(0, 0);
  focusQuietly(target?.querySelector("a"));
}
