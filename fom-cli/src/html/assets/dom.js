// Building the page. Text only ever enters it as text nodes, so nothing in a FOM can become markup.

const byId = (id) => document.getElementById(id);

/** An element. Children may be nested in arrays, and those that are null, undefined or false are left out. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(Infinity)) {
    if (child != null && child !== false) node.append(child);
  }
  return node;
}

/** Builders for the elements that need nothing but a class, as in `span("tag", "extension")`. */
const [div, span, code, p, ul] = ["div", "span", "code", "p", "ul"].map(
  (tag) =>
    (className, ...children) =>
      element(tag, { className }, children),
);

const li = (...children) => element("li", {}, children);

const joined = (nodes, separator) => nodes.map((node, position) => [position > 0 && separator, node]);
