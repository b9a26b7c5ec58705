// The small parts that pages are made of.

const link = (item, text = item.name) => element("a", { href: address(item), className: item.kind }, text);

const memberLink = (item, member, text = member.name) =>
  element("a", { href: address(item, member), className: "name" }, text);

const typeLink = (type) => (items[type.item] ? link(items[type.item]) : "opaque bytes");

const counted = (title, count) => [title, " ", span("count", count.toLocaleString("en"))];

const section = (title, ...children) => element("section", {}, element("h2", {}, title), children);

const semantics = (declared) => declared.semantics && p("semantics", declared.semantics);

const source = (declared) => span("source", declared.source?.join(":") ?? "built in");

const extensionTag = (declared) => declared.extension && span("tag", "extension");

/** Labels with their values, leaving out those that have none. */
function definitions(className, pairs) {
  const shown = pairs.filter((pair) => pair?.[1] != null);
  const entry = ([label, value]) => div("", element("dt", {}, label), element("dd", {}, value));
  return shown.length > 0 && element("dl", { className }, shown.map(entry));
}

function copyable(label, text) {
  const value = code("", text);
  const button = element("button", { ariaLabel: `Copy ${label}`, ariaLive: "polite", onclick: copy }, "Copy");
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // Pages served over plain HTTP have no clipboard.
      getSelection().selectAllChildren(value);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  }
  return [value, button];
}

function table(className, headings, rows) {
  const head = element(
    "tr",
    {},
    headings.map((heading) => element("th", { scope: "col" }, heading)),
  );
  return element("table", { className }, element("thead", {}, head), element("tbody", {}, rows));
}

const tableRow = (...cells) =>
  element(
    "tr",
    {},
    cells.map((cell) => element("td", {}, cell)),
  );
