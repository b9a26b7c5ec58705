// The members of an item, its own and those that it inherits.

const ROLES = {
  property: "Properties",
  method: "Methods",
  event: "Events",
  parameter: "Parameters",
  field: "Fields",
  padding: "Padding fields",
  alternative: "Alternatives",
  enumerator: "Enumerators",
};

/** Lets an address find a member's element. */
function named(member, node) {
  node.dataset.member = member.name;
  return node;
}

/** The FOM's default where a note states one, and what the member starts as in Rust. */
function defaults({ type, fomDefault, rustDefault, isArgument }) {
  if (rustDefault === undefined) return [];
  return [
    ["FOM default", fomDefault],
    ["Rust default", isArgument ? null : (rustDefault ?? items[type.item]?.default ?? "empty")],
  ];
}

/** How Rust names a member, each name with what it is for. */
function rustNames({ role, rust, type, signature, accessors = [] }) {
  const own = {
    property: [
      ["Rust type", type?.rust],
      ["read", rust],
    ],
    method: [["call", signature]],
    event: [["event", signature]],
    alternative: [["Rust variant", rust]],
  };
  const pairs = [...(own[role] ?? [["Rust field", `${rust}: ${type.rust}`]]), ...accessors];
  const asCode = pairs.map(([label, name]) => [label, code("", name)]);
  return rust ? definitions("facts accessors", asCode) : p("hint", "Rust has no field for it.");
}

/** An attribute or a parameter is sent on its own, so that is where a receiver counts from. */
function memberBytes({ role, name, type }) {
  const whole = { property: "the attribute", parameter: "the parameter" }[role];
  const datatype = whole && items[type.item];
  const hasParts = datatype?.bytes.some(({ segments }) => segments.length > 1 || segments.some(partsOf));
  return hasParts && offsetTable(`bytes of ${name}`, "Bytes", datatype, whole);
}

function memberEntry(item, member) {
  const { type, facts = [] } = member;
  const linked = (position) => items[position] && link(items[position]);
  const entry = div(
    "member",
    div(
      "heading",
      span("", memberLink(item, member), type && [" : ", typeLink(type)]),
      extensionTag(member),
      source(member),
    ),
    semantics(member),
    citedNotes(member),
    definitions("facts", [
      ["interaction", linked(member.interaction)],
      ["returns", linked(member.returns)],
      ["unit", type?.unit],
      ...defaults(member),
      ...facts,
    ]),
    rustNames(member),
    memberBytes(member),
  );
  return named(member, entry);
}

/** Browsers lay out only the blocks in view, which keeps thousands of enumerators quick. */
const ENUMERATORS_IN_A_BLOCK = 50;

function enumeratorList(item, enumerators) {
  const isInItemsFile = ({ source }) => source && source[0] === item.source?.[0];
  const row = (member) =>
    named(
      member,
      div(
        "enumerator",
        code("values", member.values),
        div("", memberLink(item, member), extensionTag(member), semantics(member), citedNotes(member)),
        code("rust", member.rust),
        isInItemsFile(member) ? span("source", `line ${member.source[1]}`) : source(member),
      ),
    );
  const blocks = Map.groupBy(enumerators, (_, position) => Math.floor(position / ENUMERATORS_IN_A_BLOCK));
  return [...blocks.values()].map((block, position) => div(position > 0 ? "later-block" : "", block.map(row)));
}

function memberSection(item, role) {
  // A struct has its ancestors' members first. Of a class, the reader wants its own first.
  const owners = item.kind === "class" ? lineage(item).reverse() : lineage(item);
  const groups = owners
    .map((owner) => ({ owner, members: owner.members.filter((member) => member.role === role) }))
    .filter(({ members }) => members.length > 0);
  const group = ({ owner, members }) => [
    (owner !== item || groups.length > 1) && element("h3", {}, owner === item ? "Its own" : ["From ", link(owner)]),
    role === "enumerator" ? enumeratorList(item, members) : members.map((member) => memberEntry(item, member)),
  ];
  const count = groups.reduce((sum, { members }) => sum + members.length, 0);
  return count > 0 && section(counted(ROLES[role], count), groups.map(group));
}
