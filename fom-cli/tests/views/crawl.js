// Opens every page that links lead to, and reports the pages and the links that lead nowhere.
(() => {
  const links = new Set();
  const pages = new Map();
  const pageOf = (link) => link.split("/").slice(0, 2).join("/");
  const collect = () => document.querySelectorAll("a").forEach((a) => links.add(a.getAttribute("href")));
  collect();
  for (const link of links) {
    if (pages.has(pageOf(link))) continue;
    history.replaceState(null, "", pageOf(link));
    dispatchEvent(new HashChangeEvent("hashchange"));
    const members = [...document.querySelectorAll("[data-member]")].map((node) => node.dataset.member);
    const isMissing = document.querySelector("h1").textContent === "Not in this model";
    pages.set(pageOf(link), isMissing ? null : new Set(members));
    collect();
  }
  const isBroken = (link) => {
    const [members, member] = [pages.get(pageOf(link)), link.split("/")[2]];
    return !members || (member !== undefined && !members.has(decodeURIComponent(member)));
  };
  const count = (space) => [...pages.keys()].filter((page) => page.startsWith(space)).length;
  return { broken: [...links].filter(isBroken), classes: count("#class/"), datatypes: count("#datatype/") };
})();
