// Shows the page that the address names, and works the header's buttons.

const content = byId("content");
const siteTitle = byId("title").textContent;

/** How far each entry of the history was scrolled when it was left. */
const scrollPositions = new Map();
let visit;
let shownItem;

const closeMenu = () => (byId("menu").ariaExpanded = false);

function showPage(item) {
  const isOverview = location.hash === "";
  const page = item ? itemPage(item) : isOverview ? overviewPage(siteTitle) : missingPage(location.hash);
  content.replaceChildren(element("article", {}, page));
  document.title = item ? `${item.name} · ${siteTitle}` : siteTitle;
  markInSidebar(item);
}

/** Marks the members with that name, and returns the first. */
function markMembers(name) {
  for (const node of content.querySelectorAll("[data-member]"))
    node.classList.toggle("target", node.dataset.member === name);
  return content.querySelector(".target");
}

function navigate() {
  scrollPositions.set(visit, scrollY);
  visit = history.state ?? Math.random();
  history.replaceState(visit, "");

  const { item, memberName } = resolve(location.hash) ?? {};
  if (!item || item !== shownItem) showPage(item);
  shownItem = item;
  closeMenu();

  const target = markMembers(memberName);
  (target?.querySelector("a") ?? content).focus({ preventScroll: true });
  if (scrollPositions.has(visit)) scrollTo(0, scrollPositions.get(visit));
  else if (target) target.scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

byId("theme").addEventListener("click", switchTheme);
byId("skip").addEventListener("click", () => content.focus());
byId("menu").addEventListener("click", ({ target }) => (target.ariaExpanded = target.ariaExpanded !== "true"));
sidebar.addEventListener("click", ({ target }) => target.closest("a") && closeMenu());
// The browser would restore a position before its page is there.
history.scrollRestoration = "manual";
addEventListener("hashchange", navigate);
navigate();
