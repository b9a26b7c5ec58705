// The model: its items, their families, and their addresses.

const KINDS = {
  class: { space: "class", one: "class", many: "Classes" },
  interaction: { space: "interaction", one: "interaction", many: "Interactions" },
  record: { space: "datatype", one: "fixed record", many: "Fixed records" },
  variant: { space: "datatype", one: "variant record", many: "Variant records" },
  enumeration: { space: "datatype", one: "enumeration", many: "Enumerations" },
  array: { space: "datatype", one: "array", many: "Arrays" },
  simple: { space: "datatype", one: "simple type", many: "Simple types" },
  basic: { space: "datatype", one: "basic representation", many: "Basic representations" },
  note: { space: "note", one: "note", many: "Notes" },
};

/** Each in the order that links count. */
const { files, items } = JSON.parse(byId("model").textContent);

const collator = new Intl.Collator("en", { numeric: true });
const alphabetical = items.toSorted((a, b) => collator.compare(a.name, b.name));
const ofKind = (kind) => alphabetical.filter((item) => item.kind === kind);
const isDatatype = (kind) => KINDS[kind].space === "datatype";
const isTree = (kind) => kind === "class" || kind === "interaction";
const rootOf = (kind) => items.find((item) => item.kind === kind);

/** The file that declares an item or a member, unless it is built in. */
const fileOf = (declared) => files[declared.source?.[0]];

function bytesOf(item) {
  const renamed = item.kind === "simple" && item.bytes.length === 0 && items[item.basis[1].item];
  return renamed ? bytesOf(renamed) : item.bytes;
}

for (const item of items) Object.assign(item, { children: [], bytes: bytesOf(item) });
for (const item of alphabetical) items[item.parent]?.children.push(item);

/** An item's ancestors from the root down, then the item. */
const lineage = (item) => (item ? [...lineage(items[item.parent]), item] : []);

const OVERVIEW = "#overview";
const EXTENSIONS = "#extensions";

/** As in `#class/Vessel.Ferry/Passengers`. It is made of the FOM's names, so it outlasts changes to the model. */
function address(item, member) {
  const parts = [KINDS[item.kind].space, item.path, ...(member ? [member.name] : [])];
  return `#${parts.map(encodeURIComponent).join("/")}`;
}

const byAddress = new Map(items.map((item) => [address(item), item]));

/** The item and the name of the member that an address means. Either may be missing. */
function resolve(hash) {
  try {
    const [space, path, ...rest] = hash.split("/").map(decodeURIComponent);
    return { item: byAddress.get(`${space}/${encodeURIComponent(path)}`), memberName: rest.join("/") };
  } catch {
    return {}; // The address has a stray `%`.
  }
}
