// The pictures of an item's inheritance and of a datatype's bytes.

function inheritancePicture(item) {
  if (item.parent == null && item.children.length === 0) return null;
  const box = (each) => (each === item ? element("strong", { className: item.kind }, item.name) : link(each));
  const levels = lineage(item).map((each) => div("level", box(each)));
  if (item.children.length > 0) levels.push(div("level children", item.children.map(box)));
  return element("figure", { className: "inheritance", ariaLabel: "Inheritance" }, levels);
}

/** A segment is as wide as its bytes, up to this many. */
const WIDEST_SEGMENT = 12;

function byteSegment({ offset, size, label, content, item }) {
  const length = size == null ? "varies" : `${size} B`;
  const segment = div(
    `segment ${content}`,
    span("offset", offset ?? "…"),
    div("box", items[item] ? link(items[item], label) : span("", label), span("length", length)),
  );
  segment.style.setProperty("--bytes", Math.min(size ?? (content === "padding" ? 1 : 8), WIDEST_SEGMENT));
  segment.classList.toggle("varies", size == null);
  return segment;
}

const rowTitle = ({ title, condition }) => [title, span("when", ` when ${condition}`)];

function byteRow(row) {
  const { segments } = row;
  const last = segments.at(-1);
  const end = last?.offset != null && last.size != null && div("segment end", span("offset", last.offset + last.size));
  return element(
    "figure",
    { className: "bytes" },
    row.condition != null && element("figcaption", {}, rowTitle(row)),
    last ? div("segments", segments.map(byteSegment), end) : p("", "It takes no bytes."),
  );
}
