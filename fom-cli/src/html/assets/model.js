// The model: its items, how they relate, and their addresses.

const KINDS = {
  class: { space: "class", one: "class", many: "Classes" },
  interaction: { space: "interaction", one: "interaction", many: "Interactions" },
  record: { space: "datatype", one: "fixed record", many: "Fixed records" },
  variant: { space: "datatype", one: "variant record", many: "Variant records" },
  enumeration: { space: "datatype", one: "enumeration", many: "Enumerations" },
  array: { space: "datatype", one: "array", many: "Arrays" },
  simple: { space: "datatype", one: "simple type", many: "Simple types" },
  basic: { space: "datatype", one: "basic representation", many: "Basic representations" },
};

/** In the order that links count. */
const items = JSON.parse(byId("model").textContent);

const collator = new Intl.Collator("en", { numeric: true });
const alphabetical = items.toSorted((a, b) => collator.compare(a.name, b.name));
const ofKind = (kind) => alphabetical.filter((item) => item.kind === kind);
const isDatatype = (kind) => KINDS[kind].space === "datatype";
const rootOf = (kind) => items.find((item) => item.kind === kind);

for (const item of items) Object.assign(item, { children: [], users: [] });
for (const item of alphabetical) {
  items[item.parent]?.children.push(item);
  items[item.basis?.[1].item]?.users.push({ item });
  for (const member of item.members) {
    for (const used of [member.type?.item, member.interaction, member.returns]) {
      items[used]?.users.push({ item, member });
    }
  }
}

/** An item's ancestors from the root down, then the item. */
const lineage = (item) => (item ? [...lineage(items[item.parent]), item] : []);

/** As in `#class/Vessel.Ferry/Passengers`. It is made of the FOM's names, so it outlasts changes to the model. */
function address(item, member) {
  const parts = [KINDS[item.kind].space, item.path, ...(member ? [member.name] : [])];
  return `#${parts.map(encodeURIComponent).join("/")}`;
}

const byAddress = new Map(items.map((item) => [address(item), item]));

/** The item and the name of the member that an address means, or nothing. */
function resolve(hash) {
  try {
    const [space, path, memberName] = hash.split("/").map(decodeURIComponent);
    const item = byAddress.get(`${space}/${encodeURIComponent(path)}`);
    return item && { item, memberName };
  } catch {
    return undefined; // The address has a stray `%`.
  }
}
