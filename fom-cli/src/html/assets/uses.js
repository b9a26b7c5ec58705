// What uses an item. Only direct uses are kept, and the rest is worked out for the page on show.

/** For each item, the `{ user, member }` that name it. A use without a member is by the item as a whole. */
const directUses = new Map(items.map((item) => [item, []]));

for (const user of alphabetical) {
  const add = (position, member) => directUses.get(items[position])?.push({ user, member });
  if (user.kind === "record") add(user.parent);
  add(user.basis?.[1].item);
  user.notes?.forEach((note) => add(note));
  for (const member of user.members) {
    for (const used of new Set([member.type?.item, member.interaction, member.returns, ...(member.notes ?? [])])) {
      add(used, member);
    }
  }
}

/**
 * The items that carry `item`, however deeply, each with its uses that lead there. A use's `next` is the following
 * step on the shortest way. Every use in the model is looked at once at most.
 */
function carriers(item) {
  const found = new Map([[item, []]]);
  for (const [inner, [next]] of found) {
    if (inner !== item && !(isDatatype(item.kind) && isDatatype(inner.kind))) continue;
    for (const { user, member } of directUses.get(inner)) {
      if (!found.has(user)) found.set(user, []);
      found.get(user).push({ user, member, next });
    }
  }
  found.delete(item);
  return found;
}

/** The descendants of `item` that are not below another of the `declarers`, nor one themselves. */
function heirs(item, declarers) {
  return item.children.filter((child) => !declarers.has(child)).flatMap((child) => [child, ...heirs(child, declarers)]);
}
