// Opens every page that links lead to, and reports the links that lead nowhere and the pages that are too wide.
(() => {
  const links = new Set();
  const pages = new Map();
  const wide = [];
  const pageOf = (link) => link.split("/").slice(0, 2).join("/");
  const collect = () => document.querySelectorAll("a").forEach((a) => links.add(a.getAttribute("href")));
  const scrollsSideways = (node) => node.scrollWidth > node.clientWidth;
  collect();
  for (const link of links) {
    if (pages.has(pageOf(link))) continue;
    history.replaceState(null, "", pageOf(link));
    dispatchEvent(new HashChangeEvent("hashchange"));
    const members = [...document.querySelectorAll("[data-member]")].map((node) => node.dataset.member);
    const isMissing = document.querySelector("h1").textContent === "Not in this model";
    pages.set(pageOf(link), isMissing ? null : new Set(members));
    if ([...document.querySelectorAll("html, pre, .later-block:last-child")].some(scrollsSideways)) wide.push(link);
    collect();
  }
  const isBroken = (link) => {
    const [members, member] = [pages.get(pageOf(link)), link.split("/")[2]];
    return !members || (member !== undefined && !members.has(decodeURIComponent(member)));
  };
  const count = (space) => [...pages.keys()].filter((page) => page.startsWith(space)).length;
  const counts = { classes: count("#class/"), datatypes: count("#datatype/"), notes: count("#note/") };
  return { broken: [...links].filter(isBroken), wide, ...counts };
})();
