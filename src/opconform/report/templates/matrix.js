
const { variants, statuses, columns } = JSON.parse(document.querySelector("#tables").textContent);
const statusOf = (verdict) => statuses.find((status) => status.verdict === verdict);
const conforms = (status) => ["pass", "partial", "differs"].includes(status.verdict);
const table = document.querySelector("table.matrix");

const rows = [...table.querySelectorAll("tr[data-op]")].map((element) => ({
  element,
  name: element.dataset.op.toLowerCase(),
  text: `${element.dataset.op} ${element.dataset.family}`.toLowerCase(),
  summary: element.querySelector("a").title.toLowerCase(),
  squares: [...element.querySelectorAll("[data-cells]")].map((link) => ({ link, cells: decode(link.dataset.cells) })),
}));

// The inverse of `Filters.encode`.
function decode(text) {
  return [...text.matchAll(/(\d+)([a-z])(!?)(\d*)/g)].map(([, number, letter, replay, against]) => ({
    number: Number(number),
    status: statuses[letter.charCodeAt(0) - "a".charCodeAt(0)],
    onlyReplays: Boolean(replay),
    against: against && BigInt(against),
  }));
}

// `max pool` finds the ops that have both words; `add exp`, and words that no op has together, find those with either.
function searched(query) {
  const named = (word) => rows.some((row) => row.name === word);
  const having = (words, field) => rows.filter((row) => words.every((word) => row[field].includes(word)));
  const find = (words) => {
    const together = words.length > 1 && words.every(named) ? [] : having(words, "text");
    const found = together.length ? together : words.flatMap((word) => having([word], "text"));
    return found.length ? found : having(words, "summary");
  };
  const phrases = query.toLowerCase().split(",").map((phrase) => phrase.split(/\s+/).filter(Boolean));
  return new Set(phrases.some((words) => words.length) ? phrases.filter((words) => words.length).flatMap(find) : rows);
}

// As in `Tally`: where the plain call has no kernel, a form that happens to work does not make the op pass.
function telling(cells) {
  const values = cells.filter((cell) => variants[cell.number][0] === "values");
  const hasNoKernel = values.length && values.every((cell) => cell.status.verdict === "unsupported");
  return hasNoKernel ? cells.filter((cell) => !conforms(cell.status)) : cells;
}

function draw(link, cells, ifNone) {
  const counts = statuses.map((status) => [status, cells.filter((cell) => cell.status === status).length]).filter(([, n]) => n);
  const present = new Set(telling(cells).map((cell) => cell.status));
  const [status, alike] = counts.find(([status]) => present.has(status)) ?? [ifNone, 0];
  const rest = counts.filter(([other]) => other !== status);
  const fraction = (tell, isExplained) =>
    rest.length && (isExplained || status.verdict === "unsupported") ? `${alike} (${rest.map(tell).join(", ")})`
    : cells.length ? `${alike}/${cells.length}` : "";
  const inWords = ([status, n]) => `${n} ${status.label}`;
  link.className = status.tone;
  link.title = cells.length ? [[status, alike], ...rest].map(inWords).join(", ") : status.label;
  link.querySelector("i").textContent = status.symbol;
  link.querySelector("span").textContent = status.label;
  link.querySelector("small").textContent = fraction(inWords, conforms(status));
  link.querySelector("small").dataset.short = fraction(([status, n]) => `${n}${status.symbol}`, status.verdict === "pass");
}

// Of a square that has no cell in scope, while others of its row have.
function whyNone(square, position, others) {
  const wasAsked = square.cells.length
    ? others.some((cell) => !cell.onlyReplays && columns[position].asked.includes(cell.number))
    : "asked" in square.link.dataset;
  return statusOf(wasAsked ? "inapplicable" : "not-run");
}

let drawnFor = JSON.stringify(Object.fromEntries(FILTERS.map((name) => [name, []])));

views.push((chosen) => {
  if (drawnFor === (drawnFor = JSON.stringify(chosen))) return;
  const isShown = columns.map((column) => admits(chosen.framework, column.framework) && admits(chosen.device, column.device));
  const shownBits = isShown.reduce((bits, shown, position) => bits | (BigInt(shown) << BigInt(position)), 0n);
  const inScope = variants.map(([check, dtype, mode]) => admits(chosen.check, check) && admits(chosen.dtype, dtype) && admits(chosen.mode, mode));
  const hasVerdict = (status) => admits(chosen.verdict, status.verdict, status.tone);
  // Nearly every framework accepts some invalid call that another refuses, so those count only if asked for.
  const disagrees = (cell) => cell.against && cell.against & shownBits && (chosen.check.length || variants[cell.number][0] !== "errors");
  const found = searched(chosen.q.join(" "));

  for (const row of rows) {
    const scoped = row.squares.map((square) => square.cells.filter((cell) => inScope[cell.number]));
    const ifNone = row.squares.map((square, i) => (scoped[i].length ? null : whyNone(square, i, scoped.flat())));
    const cells = scoped.flatMap((own, i) => (isShown[i] ? telling(own) : []));
    const isMissing = chosen.verdict.length && ifNone.some((status, i) => isShown[i] && status?.verdict === "not-run" && hasVerdict(status));
    const isInScope = inScope.every(Boolean) || scoped.some((own) => own.length);
    row.element.hidden = !(
      found.has(row) && isInScope &&
      (!chosen.verdict.length || isMissing || cells.some((cell) => hasVerdict(cell.status))) &&
      (!chosen.disagree.length || cells.some(disagrees))
    );
    if (!row.element.hidden) row.squares.forEach((square, i) => draw(square.link, scoped[i], ifNone[i]));
  }
  for (const row of [table.tHead.rows[0], ...rows.map((row) => row.element)]) {
    isShown.forEach((shown, i) => (row.cells[i + 1].hidden = !shown));
  }
  table.parentElement.classList.toggle("many", isShown.filter(Boolean).length > 5);
  for (const family of table.tBodies) family.hidden = !family.querySelector("tr[data-op]:not([hidden])");
  const shown = rows.filter((row) => !row.element.hidden).length;
  document.querySelector("#shown").value = (shown === rows.length ? "" : `${shown} of `) + counted(rows.length, "op");
  document.querySelector("#nothing").hidden = shown > 0;
  filterBugs(isShown, inScope, new Set([...found].map((row) => row.element.dataset.op)));
});

function filterBugs(isShown, inScope, ops) {
  const bugs = [...document.querySelectorAll("#bugs li")];
  const isAnywhere = inScope.every(Boolean);
  for (const bug of bugs) {
    const places = bug.dataset.places.split(" ").filter(Boolean).map((place) => place.split(":"));
    const fits = places.length
      ? places.some(([column, variant]) => isShown[column] && inScope[variant])
      : isAnywhere && columns.some((column, i) => isShown[i] && column.framework === bug.dataset.framework);
    bug.hidden = !(fits && JSON.parse(bug.dataset.ops).some((op) => ops.has(op)));
  }
  const shown = bugs.filter((bug) => !bug.hidden).length;
  const output = document.querySelector("#bugs output");
  if (output) output.value = shown === bugs.length ? "" : `${shown} of ${bugs.length} match the filters`;
}

// Tab stops once in each row; the arrows move between squares.
table.addEventListener("keydown", (event) => {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  const cell = event.target.closest("td, th");
  if (!step || !cell || event.altKey || event.metaKey) return;
  const visible = (elements) => [...elements].filter((element) => !element.hidden);
  const lines = visible(rows.map((row) => row.element));
  const line = lines[lines.indexOf(cell.parentElement) + step[0]];
  visible(line?.cells ?? [])[visible(cell.parentElement.cells).indexOf(cell) + step[1]]?.querySelector("a").focus();
  event.preventDefault();
});

// An op's page takes the filters along.
views.push(() => {
  for (const link of document.querySelectorAll(":is(.matrix, #bugs) a[href^='ops/']")) {
    link.setAttribute("href", link.getAttribute("href").replace(/(\?[^#]*)?(?=#|$)/, location.search));
  }
});
