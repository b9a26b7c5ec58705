// A value's bytes down to its innermost parts, with offsets from the start of the whole value.

/** A part opens by itself if that adds no more lines than this. */
const LINES_OPENED_AT_ONCE = 40;

const partsOf = (segment) => (segment.hasParts ? items[segment.item] : undefined);

const lineCounts = new Map();

/** The lines of a datatype with all its parts open, except alternatives, among which the reader chooses. */
function lineCount(item) {
  if (!item) return 0;
  if (!lineCounts.has(item)) {
    // A datatype that holds itself has no last line.
    lineCounts.set(item, Infinity);
    const ofRow = (row) => row.segments.reduce((sum, segment) => sum + 1 + lineCount(partsOf(segment)), 0);
    lineCounts.set(item, item.bytes.length > 1 ? item.bytes.length : ofRow(item.bytes[0]));
  }
  return lineCounts.get(item);
}

function offsetLine(segment, start, key, depth) {
  const offset = start == null || segment.offset == null ? null : start + segment.offset;
  const [type, parts] = [items[segment.item], partsOf(segment)];
  const label = segment.content === "value" ? [segment.label, type && [" : ", link(type)]] : `(${segment.label})`;
  const line = lineOfCells(offset ?? "varies", segment.size ?? "varies", label, depth);
  const inside = () => offsetLines(parts, offset, key, depth + 1);
  return parts ? fold(key, line, inside, lineCount(parts) <= LINES_OPENED_AT_ONCE) : line;
}

function part(label, depth) {
  const node = span("part", label);
  node.style.setProperty("--depth", depth);
  return node;
}

const lineOfCells = (offset, size, label, depth) =>
  span("line", code("at", offset), code("size", size), part(label, depth));

function offsetLines(item, start, outerKey, depth) {
  return item.bytes.map((row, choice) => {
    const key = `${outerKey}/${choice}`;
    const lines = (depth) => row.segments.map((segment, at) => offsetLine(segment, start, `${key}.${at}`, depth));
    if (row.condition == null) return lines(depth);
    const heading = span("line choice", part(rowTitle(row), depth));
    return fold(key, heading, () => lines(depth + 1), item.bytes.length === 1);
  });
}

/** A fold with the bytes of a datatype. `whole` is what the offsets count from. */
function offsetTable(key, title, item, whole) {
  return fold(key, title, () => [
    p("hint", `Offsets count bytes from the start of ${whole}. Within an array, they are the first element's.`),
    div("offsets", lineOfCells("offset", "size", "content", 0), offsetLines(item, 0, key, 0)),
  ]);
}

function bytesSection(item) {
  const hasParts = item.bytes.some((row) => row.segments.some(partsOf));
  const hint = [
    `Offsets count bytes from the start of ${item.name}. `,
    "Where it lies within an attribute or a parameter, “Bytes” under that member counts from the member's start.",
  ];
  return section(
    "Bytes",
    item.bytes.some((row) => row.segments.length > 1) && p("hint", hint),
    item.bytes.map(byteRow),
    hasParts && offsetTable("bytes", "Offsets of all its parts", item, item.name),
  );
}
