// The section that lists what uses an item.

/** As in `Spatial › SpatialFPW › VelocityVector`. */
function wayOf({ user, member, next }) {
  const stepName = (use) => (use.member ? use.member.name : use.user.discriminant);
  const steps = [member ? memberLink(user, member) : user.discriminant];
  for (let step = next; step; step = step.next) steps.push(stepName(step));
  const named = steps.filter(Boolean);
  return named.length > 0 && span("way", joined(named, " › "));
}

function userGroup(item, kind, found) {
  const declarers = ofKind(kind).filter((user) => found.has(user));
  const isInherited = isTree(kind) && item.kind !== "note";
  const entries = declarers.map((user) => ({ user, below: isInherited ? heirs(user, found) : [] }));
  const entry = ({ user, below }) => {
    const links = below.map((heir) => link(heir));
    return li(
      div("user", link(user), found.get(user).map(wayOf)),
      below.length > 0 && div("heirs", "inherited by ", joined(links, ", ")),
    );
  };
  const count = entries.reduce((sum, { below }) => sum + 1 + below.length, 0);
  return { count, nodes: [element("h3", {}, counted(KINDS[kind].many, count)), ul("users", entries.map(entry))] };
}

function usedBy(item) {
  const found = carriers(item);
  const groups = Object.keys(KINDS)
    .map((kind) => userGroup(item, kind, found))
    .filter(({ count }) => count > 0);
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  const title = counted(item.kind === "note" ? "Cited by" : "Used by", total);
  const hint = p("hint", "All that carry it, however deeply. Each member has the shortest way to it.");
  const nodes = groups.map((group) => group.nodes);
  return total > 0 && Object.assign(section(title, isDatatype(item.kind) && hint, nodes), { className: "used-by" });
}
