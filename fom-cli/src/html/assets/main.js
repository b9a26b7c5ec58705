// Shows the page that the address names, and works the header's buttons.

const siteTitle = byId("title").textContent;

/** The number of the history's entry on show, and the address of its page. */
let visit;
let shownPage;

function pageAt(hash) {
  const { item, memberName } = resolve(hash);
  if (item) return { title: item.name, page: address(item), build: () => itemPage(item, memberName) };
  if (hash === EXTENSIONS) return { title: "Extensions", page: hash, build: extensionsPage };
  if (hash === OVERVIEW) return { page: hash, build: () => overviewPage(siteTitle) };
  return { title: "Not in this model", build: () => missingPage(hash) };
}

function navigate() {
  if (visit) savePlace(visit);
  visit = history.state ?? Math.random();
  history.replaceState(visit, "");
  const place = savedPlace(visit);
  const { title, page, build } = pageAt(location.hash || OVERVIEW);
  if (place || page !== shownPage) foldChoices = new Map(place?.folds);
  shownPage = page;

  content.replaceChildren(element("article", {}, build()));
  document.title = title ? `${title} · ${siteTitle}` : siteTitle;
  markInSidebar(page);
  setMenuOpen(false);
  if (place) restorePlace(place);
  else goToTarget();
}

/** A link to the address on show changes nothing, so the browser would not tell of it. */
function followLinkToHere(event) {
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!isPlain || event.target.closest("a")?.href !== location.href) return;
  event.preventDefault();
  setMenuOpen(false);
  goToTarget();
}

byId("theme").addEventListener("click", switchTheme);
byId("skip").addEventListener("click", () => content.focus());
addEventListener("click", followLinkToHere);
// The browser would restore a position before its page is there.
history.scrollRestoration = "manual";
addEventListener("pagehide", () => savePlace(visit));
addEventListener("hashchange", navigate);
navigate();
