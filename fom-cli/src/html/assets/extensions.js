// The page that lists what extensions, and the modules of other packages, added.

/** `{ item, member }` for each member that is declared outside its item's package, and `{ item }` for a new item. */
function additionsTo(item) {
  if (item.kind === "note") return [];
  const home = fileOf(item);
  const isAdded = (file) =>
    file && file !== home && (file.isExtension || (file.package ?? item.package) !== item.package);
  const members = item.members.filter((member) => isAdded(fileOf(member))).map((member) => ({ item, member }));
  return home?.isExtension ? [{ item }, ...members] : members;
}

const additions = alphabetical.flatMap(additionsTo);

const addedIn = ({ item, member }) => fileOf(member ?? item);

function additionsOfFile([file, added]) {
  const way = ({ item, member }) =>
    member
      ? span("way", memberLink(item, member), ` ${member.role}`, member.values && ` = ${member.values}`)
      : span("way", `new ${KINDS[item.kind].one}`);
  const entry = ([item, own]) => li(div("user", link(item), own.map(way)));
  const byItem = [...Map.groupBy(added, ({ item }) => item)];
  return [element("h3", {}, counted(file.name, added.length)), ul("users", byItem.map(entry))];
}

function extensionsPage() {
  const group = (title, hint, isExtension) => {
    const added = additions.filter((each) => addedIn(each).isExtension === isExtension);
    const byFile = Map.groupBy(added, addedIn);
    const inOrder = files.filter((file) => byFile.has(file)).map((file) => [file, byFile.get(file)]);
    return added.length > 0 && section(counted(title, added.length), p("hint", hint), inOrder.map(additionsOfFile));
  };
  return [
    element("h1", {}, "Extensions"),
    additions.length === 0 && p("", "Nothing adds to the items of this model."),
    group("Added by extension files", "What the files named by --extensions add to the modules.", true),
    group("Added by other packages", "The members that a module adds to an item of another package.", false),
  ];
}
