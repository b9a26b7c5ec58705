// Finding items and members by their names, values and semantics.

/** How far a word is from naming an entry. */
const FIT = { name: 0, start: 1, part: 2, owner: 3, ownerPart: 4, path: 5, prose: 9, none: Infinity };

function notesWith(word) {
  return new Set(ofKind("note").filter((note) => isInProse(searchIndex().ofItem.get(note), word)));
}

/** The words of a query. One that is a number, as in `Type=3`, `Type(-3)` or `0x3`, also has its value. */
function wordsOf(query) {
  const word = (text) => {
    const [, minus, digits] = text.match(/^(?:(-)|\+)?(0x[\da-f]+|0b[01]+|\d+)$/i) ?? [];
    if (!digits) return { text: folded(text) };
    // In a name or in prose, a number is never part of a longer one.
    const alone = new RegExp(`(?<!\\d)${minus ?? ""}${digits}(?!\\d)`, "i");
    return { text: folded(text), alone, value: minus ? -BigInt(digits) : BigInt(digits) };
  };
  return query
    .split(/[\s.:=(),#]+/)
    .map(word)
    .filter(({ text }) => text !== "")
    .map((word) => ({ ...word, notes: notesWith(word) }));
}

function nameFit({ names, declared }, { text, alone }) {
  if (!names.includes(text) || (alone && !alone.test(declared.name))) return FIT.none;
  return names.includes(`\n${text}\n`) ? FIT.name : names.includes(`\n${text}`) ? FIT.start : FIT.part;
}

function isInProse({ prose, declared }, { text, alone }) {
  return prose.includes(text) && (!alone || alone.test(declared.semantics ?? ""));
}

/** An entry's notes count as its prose. */
function proseFit(entry, word) {
  const isInNotes = entry.declared.notes?.some((position) => word.notes.has(items[position]));
  return isInNotes || isInProse(entry, word) ? FIT.prose : FIT.none;
}

/** How well a word names the item in which something is looked for. */
function scopeFit(itemEntry, word) {
  const own = nameFit(itemEntry, word);
  if (own < FIT.none) return own === FIT.name ? FIT.owner : FIT.ownerPart;
  return !word.alone && itemEntry.paths.includes(word.text) ? FIT.path : FIT.none;
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * For each item, the scopes in which its members are looked for: itself first, and then, for each word, the
 * descendant that the word names best. That is how `Aircraft.DamageState` finds what `Aircraft` inherits.
 */
function scopesFor(words) {
  const scopes = new Map();
  for (const [item, entry] of searchIndex().ofItem) {
    const fits = words.map((word) => scopeFit(entry, word));
    scopes.set(item, [{ item, fits, total: sum(fits.map((fit) => Math.min(fit, FIT.prose))) }]);
  }
  for (const [item, [scope]] of scopes) {
    scope.fits.forEach((fit, word) => {
      if (fit > FIT.ownerPart) return;
      for (let above = items[item.parent]; above; above = items[above.parent]) {
        const known = scopes.get(above)[word + 1];
        if (known && (known.fits[word] - fit || known.total - scope.total) <= 0) break;
        scopes.get(above)[word + 1] = scope;
      }
    });
  }
  return scopes;
}

/** An entry as a result, in the scope that suits it best. */
function match(entry, words, scopes) {
  const own = words.map((word) => Math.min(nameFit(entry, word), proseFit(entry, word)));
  // A member is not found by its item's name alone.
  if (entry.member && own.every((fit) => fit === FIT.none)) return undefined;
  let best;
  for (const scope of entry.member ? scopes : scopes.slice(0, 1)) {
    if (!scope) continue;
    const fits = own.map((fit, word) => Math.min(fit, scope.fits[word]));
    const isAboutHeir = scope !== scopes[0] && fits.every((fit, word) => fit < own[word]);
    if (!isAboutHeir && sum(fits) < (best?.distance ?? FIT.none)) {
      best = {
        item: scope.item,
        owner: entry.item,
        member: entry.member,
        distance: sum(fits),
        worst: Math.max(...fits),
      };
    }
  }
  // `damage state` is as good as `DamageState`.
  const isWholeName = best && entry.names.includes(`\n${words.map(({ text }) => text).join("")}\n`);
  return isWholeName ? { ...best, item: entry.item, distance: FIT.name } : best;
}

/** The entries that have every word, the best first. */
function byText(words) {
  const scopes = scopesFor(words);
  const found = searchIndex().entries.map((entry) => match(entry, words, scopes.get(entry.item)));
  return found.filter(Boolean).sort((a, b) => a.distance - b.distance);
}

/** The enumeration that a datatype is or, for a variant record, is chosen by. */
function enumerationOf(item) {
  if (item?.kind === "simple" || item?.kind === "variant") return enumerationOf(items[item.basis[1].item]);
  return item?.kind === "enumeration" ? item : undefined;
}

/** The enumerators with a value, among those that the other words name, or whose type or attribute they name. */
function byValue(value, words) {
  const named = words.length > 0 ? byText(words).filter(({ worst }) => worst < FIT.prose) : undefined;
  const found = new Map();
  const tried = new Set();
  for (const { item, member } of named ?? ofKind("enumeration").map((item) => ({ item }))) {
    const isEnumerator = member?.role === "enumerator";
    const enumeration = enumerationOf(member && !isEnumerator ? items[member.type?.item] : item);
    if (!enumeration || tried.has(enumeration)) continue;
    if (!isEnumerator) tried.add(enumeration);
    for (const each of isEnumerator ? [member] : enumeration.members) {
      if (hasValue(enumeration, each, value)) found.set(each, { item: enumeration, owner: enumeration, member: each });
    }
  }
  return found;
}

/** `{ item, owner, member }` for each result, the best first. `owner` declares a member that `item` has. */
function search(query) {
  const words = wordsOf(query);
  if (words.length === 0) return [];
  const number = words.findLast((word) => word.alone);
  const others = words.filter((word) => word !== number);
  const valued = number ? byValue(number.value, others) : new Map();
  return [...valued.values(), ...byText(words).filter(({ member }) => !valued.has(member))];
}
