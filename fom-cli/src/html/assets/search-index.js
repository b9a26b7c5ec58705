// The items and members in the form that is searched.

/** Without case, underscores and hyphens, so that the FOM's, Rust's and people's spellings coincide. */
const folded = (text) => text.toLowerCase().replace(/[_-]/g, "");

/** Each name stands between line breaks, so one scan finds a whole name, or the start of one. */
const nameList = (names) => folded(`\n${names.filter(Boolean).join("\n")}\n`);

const lastSegment = (path) => path?.split("::").at(-1);

function searchEntry(item, member) {
  const declared = member ?? item;
  const { name, rust, base, discriminant, accessors = [], signature, semantics } = declared;
  const rank = member?.role === "enumerator" || item.kind === "note" ? 2 : member ? 1 : 0;
  return {
    item,
    member,
    declared,
    names: nameList([name, lastSegment(rust), lastSegment(base), ...accessors.map(([, accessor]) => accessor)]),
    paths: member ? "" : nameList([discriminant, ...item.names.map(([, path]) => path)]),
    prose: folded([semantics, signature].join("\n")),
    // Among equal fits, items come before members, enumerators and notes last, and short names first.
    precedence: rank + name.length / (name.length + 1),
  };
}

let builtIndex;

/** Every entry, and that of each item. It is built at the first search, so that the page opens without waiting. */
function searchIndex() {
  if (!builtIndex) {
    const entries = items.flatMap((item) => [undefined, ...item.members].map((member) => searchEntry(item, member)));
    entries.sort((a, b) => a.precedence - b.precedence);
    builtIndex = { entries, ofItem: new Map(entries.filter((each) => !each.member).map((each) => [each.item, each])) };
  }
  return builtIndex;
}

/** Whether an enumerator's values, as in `1, [4..6]`, hold a number, or the signed number with the same bits. */
function hasValue(enumeration, enumerator, number) {
  const bits = 8 * (enumeration.bytes[0]?.segments[0].size ?? 8);
  const signed = number === BigInt.asUintN(bits, number) ? BigInt.asIntN(bits, number) : number;
  return enumerator.values.split(",").some((range) => {
    const [first, last = first] = range.match(/-?\d+/g).map(BigInt);
    return [number, signed].some((each) => first <= each && each <= last);
  });
}
