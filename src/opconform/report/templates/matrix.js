"use strict";

const { variants, statuses } = JSON.parse(document.querySelector("#tables").textContent);
const notRun = statuses.find((status) => status.verdict === "not-run");
const form = document.querySelector("#filters");
const table = document.querySelector("table.matrix");

const rows = [...table.querySelectorAll("tr[data-op]")].map((element) => ({
  element,
  text: `${element.dataset.op} ${element.dataset.family}`.toLowerCase(),
  squares: [...element.querySelectorAll("[data-cells]")].map((link) => ({ link, cells: decode(link.dataset.cells) })),
}));

// The inverse of `Filters.encode`.
function decode(text) {
  return [...text.matchAll(/(\d+)([a-z])/g)].map(([, variant, letter]) => ({
    variant: variants[variant],
    status: statuses[letter.charCodeAt(0) - "a".charCodeAt(0)],
  }));
}

function draw(link, cells) {
  const status = statuses.find((status) => cells.some((cell) => cell.status === status)) ?? notRun;
  const alike = cells.filter((cell) => cell.status === status).length;
  link.className = status.tone;
  link.querySelector("i").textContent = status.symbol;
  link.querySelector("span").textContent = status.label;
  link.querySelector("small").textContent = cells.length ? `${alike}/${cells.length}` : "";
}

// Whether some check, dtype and mode has two verdicts. A cell that did not run has no opinion.
function disagree(cells) {
  const verdicts = new Map();
  return cells.some(({ variant, status }) => {
    if (status === notRun) return false;
    if (!verdicts.has(variant)) verdicts.set(variant, status.verdict);
    return verdicts.get(variant) !== status.verdict;
  });
}

function applyFilters() {
  const chosen = Object.fromEntries(new FormData(form));
  const words = chosen.q.toLowerCase().split(/\s+/);
  const wanted = [chosen.check, chosen.dtype, chosen.mode];
  const inScope = (cell) => wanted.every((name, i) => !name || name === cell.variant[i]);
  const hasVerdict = ({ status }) => status.verdict === chosen.verdict || status.tone === chosen.verdict;

  for (const { element, text, squares } of rows) {
    const scoped = squares.map((square) => square.cells.filter(inScope));
    const cells = scoped.flat();
    const missing = chosen.verdict === "not-run" && squares.some((square) => !square.cells.length);
    element.hidden = !(
      cells.length &&
      words.every((word) => text.includes(word)) &&
      (!chosen.verdict || missing || cells.some(hasVerdict)) &&
      (!chosen.disagree || disagree(cells))
    );
    if (!element.hidden) squares.forEach((square, i) => draw(square.link, scoped[i]));
  }
  for (const family of table.tBodies) family.hidden = !family.querySelector("tr[data-op]:not([hidden])");
  const shown = rows.filter((row) => !row.element.hidden).length;
  const total = `${rows.length} op${rows.length === 1 ? "" : "s"}`;
  document.querySelector("#shown").value = shown === rows.length ? total : `${shown} of ${total}`;
  document.querySelector("#nothing").hidden = shown > 0;
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const url = new URL(location);
  url.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  history.replaceState(null, "", url);
  applyFilters();
});

const query = new URLSearchParams(location.search);
for (const field of form.elements) {
  if (field.type === "checkbox") field.checked = query.has(field.name);
  else field.value = query.get(field.name) ?? "";
  if (field.selectedIndex === -1) field.selectedIndex = 0;
}
if (query.size) applyFilters();

// Tab stops once in each row; the arrows move between squares.
table.addEventListener("keydown", (event) => {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  const cell = event.target.closest("td, th");
  if (!step || !cell || event.altKey || event.metaKey) return;
  const visible = rows.map((row) => row.element).filter((element) => !element.hidden);
  const row = visible[visible.indexOf(cell.parentElement) + step[0]];
  row?.cells[cell.cellIndex + step[1]]?.querySelector("a").focus();
  event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input, select")) return;
  form.elements.q.focus();
  event.preventDefault();
});
