// The search box and its list of results.

const SHOWN_RESULTS = 50;

const queryInput = byId("query");
const resultList = byId("results");

function resultOption({ item, owner, member }, position) {
  const inherited = owner === item ? "" : `, from ${owner.name}`;
  const declared = member ?? item;
  return element(
    "a",
    { href: address(item, member), id: `result-${position}`, role: "option", tabIndex: -1 },
    div(
      "heading",
      element("strong", { className: item.kind }, declared.name),
      declared.values && code("value", `= ${declared.values}`),
      span("where", member ? `${member.role} of ${item.name}${inherited}` : KINDS[item.kind].one),
      declared.rust && code("rust", declared.rust),
    ),
    semantics(declared),
  );
}

const chosenResult = () => resultList.querySelector("[aria-selected]");

function chooseResult(option) {
  if (!option) return;
  chosenResult()?.removeAttribute("aria-selected");
  option.ariaSelected = "true";
  queryInput.setAttribute("aria-activedescendant", option.id);
  // `scrollIntoView` would move the page behind the list too.
  const [inner, outer] = [option, resultList].map((node) => node.getBoundingClientRect());
  resultList.scrollBy(0, Math.min(inner.top - outer.top, Math.max(inner.bottom - outer.bottom, 0)));
}

function setResultsOpen(isOpen) {
  byId("found").hidden = !isOpen;
  queryInput.ariaExpanded = isOpen;
}

function showResults() {
  const found = search(queryInput.value);
  resultList.replaceChildren(...found.slice(0, SHOWN_RESULTS).map(resultOption));
  const shown = found.length > SHOWN_RESULTS ? `, the best ${SHOWN_RESULTS} shown` : "";
  byId("tally").textContent = `${found.length.toLocaleString("en")} found${shown}`;
  setResultsOpen(queryInput.value.trim() !== "");
  queryInput.removeAttribute("aria-activedescendant");
  chooseResult(resultList.firstChild);
}

const SEARCH_KEYS = new Map([
  ["ArrowDown", () => chooseResult(chosenResult()?.nextSibling)],
  ["ArrowUp", () => chooseResult(chosenResult()?.previousSibling)],
  ["Enter", () => chosenResult()?.click()],
  ["Escape", () => byId("content").focus({ preventScroll: true })],
]);

queryInput.addEventListener("input", showResults);
queryInput.addEventListener("focus", showResults);
queryInput.addEventListener("blur", () => setResultsOpen(false));
queryInput.addEventListener("keydown", (event) => {
  if (event.isComposing || !SEARCH_KEYS.has(event.key)) return;
  event.preventDefault();
  SEARCH_KEYS.get(event.key)();
});

// A press on a result must not close the list before it becomes a click.
byId("found").addEventListener("mousedown", (event) => event.preventDefault());
resultList.addEventListener("click", () => queryInput.blur());

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === queryInput || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  queryInput.focus({ preventScroll: true });
  queryInput.select();
});
