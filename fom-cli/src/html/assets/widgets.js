// The small parts that pages are made of.

const link = (item, text = item.name) => element("a", { href: address(item), className: item.kind }, text);

const memberLink = (item, member, text = member.name) =>
  element("a", { href: address(item, member), className: "name" }, text);

const typeLink = (type) => (items[type.item] ? link(items[type.item]) : "opaque bytes");

const counted = (title, count) => [title, " ", span("count", count.toLocaleString("en"))];

const section = (title, ...children) => element("section", {}, element("h2", {}, title), children);

const semantics = (declared) => declared.semantics && p("semantics", declared.semantics);

const source = (declared) =>
  span("source", declared.source ? `${fileOf(declared).name}:${declared.source[1]}` : "built in");

const extensionTag = (declared) =>
  fileOf(declared)?.isExtension && element("a", { href: EXTENSIONS, className: "tag" }, "extension");

/** A note is repeated wherever it is cited, so of a longer one only the start is. */
const NOTE_CHARACTERS = 600;

/** The notes that an item or a member cites, but for one whose only line is shown as its default. */
function citedNotes({ notes = [], fomDefault }) {
  const isDefault = ({ semantics }) => fomDefault != null && /^default value\s*:\s*.*$/i.test(semantics);
  const entry = (note) => {
    const isLong = note.semantics.length > NOTE_CHARACTERS;
    const further = (note.notes ?? []).map((position) => link(items[position]));
    return p(
      "cited",
      link(note, `Note ${note.name}`),
      " ",
      isLong ? [note.semantics.slice(0, NOTE_CHARACTERS).toWellFormed(), "… ", link(note, "Read all")] : note.semantics,
      further.length > 0 && [" See ", joined(further, ", "), "."],
    );
  };
  const cited = notes.map((position) => items[position]);
  const shownAsDefault = cited.find(isDefault);
  return cited.filter((note) => note !== shownAsDefault).map(entry);
}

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
