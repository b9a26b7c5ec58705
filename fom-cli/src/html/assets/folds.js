// Parts of a page that open and close. What is closed is not built.

/** Whether each fold that the reader has touched on this page is open. */
let foldChoices = new Map();

/** `key` tells it from the page's other folds, and `build` gives what is in it. */
function fold(key, summary, build, startsOpen = false) {
  const heading = element("summary", {}, summary);
  const open = foldChoices.get(key) ?? startsOpen;
  const node = element("details", { open }, heading, open && div("folded", build()));
  node.addEventListener("toggle", () => {
    const isFilled = node.lastChild !== heading;
    if (node.open === isFilled) return;
    foldChoices.set(key, node.open);
    if (node.open) node.append(div("folded", build()));
    else node.lastChild.remove();
  });
  return node;
}
