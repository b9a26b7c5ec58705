// Finding items and members by their names and semantics.

/** Without case and underscores, so that the FOM's and Rust's spellings coincide. */
const fold = (text) => text.toLowerCase().replaceAll("_", "");

const lastSegment = (path) => path?.split("::").at(-1);

function searchEntry(item, member) {
  const { name, rust, base, values, accessors = [], signature, semantics } = member ?? item;
  return {
    item,
    member,
    // Each name stands between line breaks, so one scan finds a whole name, or the start of one.
    names: fold(["", name, lastSegment(rust), lastSegment(base), values, ...accessors, ""].join("\n")),
    context: fold((member ? [item.name, item.rust] : item.names.map(([, path]) => path)).join("\n")),
    prose: fold([semantics, signature].join("\n")),
    // Among equal fits, items come before members, enumerators last, and short names first.
    precedence: (!member ? 0 : member.role === "enumerator" ? 2 : 1) + name.length / (name.length + 1),
  };
}

/** Built at the first search, so that opening the page does not wait for it. */
let searchEntries;

/** How far a word is from naming an entry. */
const FIT = { name: 0, start: 1, part: 2, context: 4, prose: 8, none: Infinity };

function fit({ names, context, prose }, word) {
  if (names.includes(word)) {
    return names.includes(`\n${word}\n`) ? FIT.name : names.includes(`\n${word}`) ? FIT.start : FIT.part;
  }
  return context.includes(word) ? FIT.context : prose.includes(word) ? FIT.prose : FIT.none;
}

function distance(entry, words) {
  const fits = words.map((word) => fit(entry, word));
  // A member is not found by its item's name alone.
  const isAboutItem = (word, position) => fits[position] === FIT.context && !entry.prose.includes(word);
  if (entry.member && words.every(isAboutItem)) return FIT.none;
  const total = fits.reduce((sum, each) => sum + each);
  return total < FIT.none && fit(entry, words.join("")) === FIT.name ? FIT.name : total;
}

/** The entries that have every word of a query, the best first. */
function search(query) {
  searchEntries ??= items
    .flatMap((item) => [undefined, ...item.members].map((member) => searchEntry(item, member)))
    .sort((a, b) => a.precedence - b.precedence);
  const words = fold(query)
    .split(/\s+|::|\./)
    .filter(Boolean);
  if (words.length === 0) return [];
  const byDistance = Map.groupBy(searchEntries, (entry) => distance(entry, words));
  byDistance.delete(FIT.none);
  return [...byDistance].sort(([a], [b]) => a - b).flatMap(([, entries]) => entries);
}
