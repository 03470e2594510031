
// Compares two runs by their verdicts and symptoms. Each run's file of data adds itself to `snapshots`.
const snapshots = {};
const { statuses, worstFirst, judged, kinds } = JSON.parse(document.querySelector("#tables").textContent);
const TONES = { regression: "new", "new-finding": "new", "lost-coverage": "absent", fix: "pass", "new-coverage": "differs" };
const NOT_RUN = { status: statuses.find((status) => status.verdict === "not-run"), findings: {} };
const form = document.querySelector("form");

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

async function load(stem) {
  if (!(stem in snapshots)) {
    await new Promise((onload, onerror) => document.head.append(Object.assign(element("script", ""), { src: `${stem}.js`, onload, onerror })));
  }
  const columns = JSON.parse(await unpacked(snapshots[stem]));
  return new Map(columns.map((column) => [column.title, { ...column, cells: cellsOf(column) }]));
}

function cellsOf({ ops }) {
  const cell = (op, [check, dtype, mode, status, findings]) => [JSON.stringify([op, check, dtype, mode]), { status: statuses[status], findings }];
  return new Map(Object.entries(ops).flatMap(([op, cells]) => cells.map((each) => cell(op, each))));
}

// The kind of change, and the symptom that tells of it.
function change(old, now) {
  const [was, is] = [old, now].map((cell) => cell.status.verdict);
  const only = (ours, theirs) => Object.entries(ours.findings).find(([symptom]) => !Object.hasOwn(theirs.findings, symptom));
  const [appeared, gone] = [only(now, old), only(old, now)];
  if (!judged.includes(is)) return judged.includes(was) ? ["lost-coverage"] : [];
  if (!judged.includes(was)) return [was !== "not-run" && now.status.tone === "new" ? "regression" : "new-coverage", appeared];
  const rank = (verdict) => worstFirst.indexOf(verdict === "partial" ? "pass" : verdict);
  if (rank(is) < rank(was)) return ["regression", appeared];
  if (appeared && rank(is) === rank(was)) return ["new-finding", appeared];
  if (gone || rank(is) > rank(was)) return ["fix", gone];
  return was === is ? [] : [is === "partial" ? "lost-coverage" : "new-coverage"];
}

// Changes of one kind in one op read as one line, and so do all the cells that came or went together.
function groups(old, now) {
  const found = new Map();
  for (const key of new Set([...old.cells.keys(), ...now.cells.keys()])) {
    const [before, after] = [old, now].map((column) => column.cells.get(key) ?? NOT_RUN);
    const [kind, finding] = change(before, after);
    if (!kind) continue;
    const place = JSON.parse(key);
    const transition = before.status === after.status ? `still ${after.status.label}` : `${before.status.label} → ${after.status.label}`;
    const name = JSON.stringify([kind, transition, kind.endsWith("coverage") && !finding ? "" : place[0]]);
    if (!found.has(name)) found.set(name, { kind, transition, finding, places: [] });
    found.get(name).places.push(place);
  }
  return [...found.values()].sort((a, b) => Object.keys(TONES).indexOf(a.kind) - Object.keys(TONES).indexOf(b.kind));
}

function line({ kind, transition, finding, places }) {
  const some = (part, most) => {
    const names = [...new Set(places.map((place) => place[part]))];
    return names.length > most + 1 ? `${names.slice(0, most).join(", ")} and ${names.length - most} more` : names.join(", ");
  };
  const where = (places.length > 1 ? `${counted(places.length, "cell")}: ` : "") + [1, 2, 3].map((part) => some(part, 2)).join(" · ");
  const detail = finding ? [element("br", ""), `${kind === "fix" ? "was: " : ""}${finding.filter(Boolean).join(": ")}`] : [];
  return element("li", "",
    element("span", `pill ${TONES[kind]}`, kinds[kind]),
    element("span", "", element("b", "", some(0, 8)), " ", element("span", "transition", transition)),
    element("span", "soft", where, ...detail));
}

function section(title, old, now) {
  const note = (text) => element("span", "soft small", text);
  const lines = groups(...[old, now].map((column) => column ?? { cells: new Map() }));
  const [hadResults, hasResults] = [old, now].map((column) => column?.cells.size);
  const names = hadResults && hasResults ? Object.keys({ ...old.environment, ...now.environment }) : [];
  const moved = names
    .filter((name) => old.environment[name] !== now.environment[name])
    .map((name) => `${name} ${old.environment[name] ?? "none"} → ${now.environment[name] ?? "none"}`);
  const scores = [...new Set([old, now].map((column) => column?.score ?? "not run"))].join(" → ");
  const nothing = element("li", "", note(hadResults && hasResults ? "No cell changed." : "There are no results to compare."));
  const list = element("ul", "", ...(lines.length ? lines.map(line) : [nothing]));
  return element("div", "list", element("header", "", element("h3", "", title), ...[scores, ...moved].map(note)), list);
}

async function showUrl() {
  const [query, asked] = [new URLSearchParams(location.search), location.href];
  const complaints = unknownParameters(["old", "new"]);
  const stems = ["old", "new"].map((side) => {
    const options = [...form.elements[side].options];
    const named = options.find((option) => option.value === query.get(side));
    if (query.has(side) && !named) complaints.push(`unknown run “${query.get(side)}”`);
    const option = named ?? options.find((option) => option.defaultSelected);
    option.selected = true;
    form.querySelector(`[data-open=${side}]`).href = option.dataset.page;
    return option.dataset.stem;
  });
  complain(complaints);
  const changes = document.querySelector("#changes");
  try {
    const [old, now] = await Promise.all(stems.map(load));
    const titles = [...new Set([...old.keys(), ...now.keys()])].sort();
    if (location.href === asked) changes.replaceChildren(...titles.map((title) => section(title, old.get(title), now.get(title))));
  } catch {
    changes.replaceChildren(element("p", "note new", "The data of one of these runs could not be loaded."));
  }
}

form.addEventListener("input", () => {
  history.pushState(null, "", `?${new URLSearchParams(new FormData(form))}`);
  showUrl();
});
addEventListener("popstate", showUrl);
addEventListener("pageshow", showUrl);
