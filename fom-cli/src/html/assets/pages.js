// The pages: the overview, one for each item, and one for an address that means nothing.

function overviewPage(title) {
  const packages = [...Map.groupBy(items, (item) => item.package)].filter(([name]) => name != null);
  const row = ([name, members]) => {
    const count = (space) => members.filter((item) => KINDS[item.kind].space === space).length;
    return tableRow(code("", name), count("class"), count("interaction"), count("datatype"));
  };
  const branch = (item) => li(link(item), item.children.length > 0 && ul("", item.children.map(branch)));
  const tree = (kind) =>
    rootOf(kind) && section(counted(KINDS[kind].many, ofKind(kind).length), ul("tree", branch(rootOf(kind))));
  return [
    element("h1", {}, title),
    table("packages", ["Package", "Classes", "Interactions", "Datatypes"], packages.map(row)),
    div("trees", tree("class"), tree("interaction")),
  ];
}

/** With the members of that name marked as the target or, if there is none, a line that says so. */
function itemPage(item, memberName) {
  const page = div("", itemParts(item));
  const targets = [...page.querySelectorAll("[data-member]")].filter((node) => node.dataset.member === memberName);
  for (const node of targets) node.classList.add("target");
  const message = [`${item.name} has no member `, code("", memberName), ". Try the search."];
  const isMissing = memberName !== "" && targets.length === 0;
  return [isMissing && element("p", { className: "missing", role: "alert" }, message), page];
}

function itemParts(item) {
  const isLong = item.kind === "enumeration" && item.members.length > ENUMERATORS_IN_A_BLOCK;
  const basis = item.basis && [item.basis[0], typeLink(item.basis[1])];
  return [
    div(
      "heading",
      span(`kind ${item.kind}`, KINDS[item.kind].one),
      item.package && code("", item.package),
      extensionTag(item),
      source(item),
    ),
    element("h1", {}, item.name),
    div(
      "summary",
      div(
        "",
        semantics(item),
        citedNotes(item),
        definitions("facts", [basis, ...item.facts]),
        definitions(
          "names",
          item.names.map(([label, name]) => [label, copyable(label, name)]),
        ),
      ),
      inheritancePicture(item),
    ),
    item.kind === "class" && section("Constructor", constructorSignature(item)),
    item.bytes.length > 0 && bytesSection(item),
    // Nobody scrolls past an enumeration of thousands of lines.
    isLong && usedBy(item),
    Object.keys(ROLES).map((role) => memberSection(item, role)),
    !isLong && usedBy(item),
  ];
}

function constructorSignature(item) {
  const taken = lineage(item).flatMap((owner) => owner.members.filter((member) => member.isArgument));
  const argument = ({ rust, type }) => [
    `    ${rust}: `,
    items[type.item] ? link(items[type.item], type.rust) : type.rust,
    ",\n",
  ];
  return element("pre", {}, `${item.base}::new(\n    name: impl Into<String>,\n`, taken.map(argument), ")");
}

function missingPage(hash) {
  return [
    element("h1", {}, "Not in this model"),
    p("", "Nothing has the address ", code("", hash), ". Try the search."),
  ];
}
