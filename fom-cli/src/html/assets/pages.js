// The pages: the overview, one for each item, and one for an address that means nothing.

function overviewPage(title) {
  const packages = [...Map.groupBy(items, (item) => item.package)];
  const row = ([name, members]) => {
    const count = (space) => members.filter((item) => KINDS[item.kind].space === space).length;
    return tableRow(code("", name), count("class"), count("interaction"), count("datatype"));
  };
  const branch = (item) => li(link(item), item.children.length > 0 && ul("", item.children.map(branch)));
  const tree = (kind) => section(counted(KINDS[kind].many, ofKind(kind).length), ul("tree", branch(rootOf(kind))));
  return [
    element("h1", {}, title),
    table("packages", ["Package", "Classes", "Interactions", "Datatypes"], packages.map(row)),
    div("trees", tree("class"), tree("interaction")),
  ];
}

function itemPage(item) {
  const basis = item.basis && [item.basis[0], typeLink(item.basis[1])];
  return [
    div(
      "heading",
      span(`kind ${item.kind}`, KINDS[item.kind].one),
      code("", item.package),
      extensionTag(item),
      source(item),
    ),
    element("h1", {}, item.name),
    div(
      "summary",
      div(
        "",
        semantics(item),
        definitions("facts", [basis, ...item.facts]),
        definitions(
          "names",
          item.names.map(([label, name]) => [label, copyable(label, name)]),
        ),
      ),
      inheritancePicture(item),
    ),
    item.kind === "class" && section("Constructor", constructorSignature(item)),
    item.bytes.length > 0 && section("Bytes", item.bytes.map(byteRow)),
    // An enumeration can be thousands of lines long, which nobody scrolls past.
    item.kind === "enumeration" && usedBy(item),
    Object.keys(ROLES).map((role) => memberSection(item, role)),
    item.kind !== "enumeration" && usedBy(item),
  ];
}

function constructorSignature(item) {
  const taken = lineage(item).flatMap((owner) => owner.members.filter((member) => member.isArgument));
  const argument = ({ rust, type }) => [
    `    ${rust}: `,
    items[type.item] ? link(items[type.item], type.rust) : type.rust,
    ",\n",
  ];
  return element(
    "pre",
    { tabIndex: 0 },
    `${item.base}::new(\n    name: impl Into<String>,\n`,
    taken.map(argument),
    ")",
  );
}

function usedBy(item) {
  const user = ([owner, uses]) => {
    const members = [...new Set(uses.map((use) => use.member))].filter(Boolean);
    return li(
      link(owner),
      " ",
      joined(
        members.map((member) => memberLink(owner, member)),
        ", ",
      ),
    );
  };
  const users = [...Map.groupBy(item.users, (use) => use.item)];
  return users.length > 0 && section(counted("Used by", users.length), ul("users", users.map(user)));
}

function missingPage(hash) {
  return [
    element("h1", {}, "Not in this model"),
    p("", "Nothing has the address ", code("", hash), ". Try the search."),
  ];
}
