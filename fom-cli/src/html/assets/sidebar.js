// The sidebar: the two trees, and the datatypes by kind.

const sidebar = byId("sidebar");
const sidebarLinks = new Map();

function sidebarEntry(item, children = []) {
  const anchor = Object.assign(link(item), { title: item.name });
  sidebarLinks.set(item, anchor);
  if (children.length === 0) return li(anchor);
  const branches = ul(
    "",
    children.map((child) => sidebarEntry(child, child.children)),
  );
  return li(element("details", { open: item.parent == null }, element("summary", {}, anchor), branches));
}

function sidebarGroup(kind) {
  const all = ofKind(kind);
  const entries = isDatatype(kind)
    ? all.map((item) => sidebarEntry(item))
    : sidebarEntry(rootOf(kind), rootOf(kind).children);
  const summary = element("summary", {}, counted(KINDS[kind].many, all.length));
  return all.length > 0 && element("details", { open: !isDatatype(kind) }, summary, ul("", entries));
}

/** Marks the item on show, if there is one, and opens the branches that lead to it. */
function markInSidebar(item) {
  sidebar.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const anchor = sidebarLinks.get(item);
  if (!anchor) return;
  anchor.ariaCurrent = "page";
  for (let node = anchor; (node = node.parentElement.closest("details"));) node.open = true;
  anchor.scrollIntoView({ block: "nearest" });
}

sidebar.append(...Object.keys(KINDS).map(sidebarGroup).filter(Boolean));
