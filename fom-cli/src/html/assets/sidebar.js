// The sidebar: the two trees, and the datatypes by kind. On a narrow screen it is a menu.

const sidebar = byId("sidebar");
const menuButton = byId("menu");

/** By address. */
const sidebarLinks = new Map();

function sidebarLink(href, text) {
  sidebarLinks.set(href, element("a", { href, title: text }, text));
  return sidebarLinks.get(href);
}

function sidebarEntry(item) {
  const anchor = sidebarLink(address(item), item.name);
  if (!isTree(item.kind) || item.children.length === 0) return li(anchor);
  const branches = ul("", item.children.map(sidebarEntry));
  return li(element("details", { open: item.parent == null }, element("summary", {}, anchor), branches));
}

function sidebarGroup(kind) {
  const all = ofKind(kind);
  if (all.length === 0) return [];
  const entries = (isTree(kind) ? [rootOf(kind)] : all).map(sidebarEntry);
  const summary = element("summary", {}, counted(KINDS[kind].many, all.length));
  return element("details", { open: isTree(kind) }, summary, ul("", entries));
}

const currentLink = () => sidebar.querySelector("[aria-current]");

/** Scrolls the sidebar alone, and only if the link is out of its view. */
function revealInSidebar(anchor) {
  for (let node = anchor; (node = node.parentElement.closest("details"));) node.open = true;
  const [inner, outer] = [anchor, sidebar].map((node) => node.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    sidebar.scrollBy(0, inner.top - outer.top - outer.height / 2);
}

/** Marks the link to a page, if there is one, and opens the branches that lead to it. */
function markInSidebar(page) {
  currentLink()?.removeAttribute("aria-current");
  const anchor = sidebarLinks.get(page);
  if (!anchor) return;
  anchor.ariaCurrent = "page";
  revealInSidebar(anchor);
}

const isMenuOpen = () => menuButton.ariaExpanded === "true";

function setMenuOpen(isOpen) {
  menuButton.ariaExpanded = isOpen;
  if (!isOpen) return;
  const anchor = currentLink() ?? sidebarLinks.get(OVERVIEW);
  revealInSidebar(anchor);
  anchor.focus({ preventScroll: true });
}

menuButton.addEventListener("click", () => setMenuOpen(!isMenuOpen()));
// The menu covers the page, and must not cover the focus.
addEventListener("focusin", ({ target }) => target.closest("main, search") && setMenuOpen(false));
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !isMenuOpen()) return;
  setMenuOpen(false);
  menuButton.focus({ preventScroll: true });
});

sidebar.append(
  ul("pages", li(sidebarLink(OVERVIEW, "Overview")), additions.length > 0 && li(sidebarLink(EXTENSIONS, "Extensions"))),
  ...Object.keys(KINDS).flatMap(sidebarGroup),
);
