
// The filters, as they apply to one cell and to the results of one op. `chosen` has a list of values for each.
const FILTERS = ["q", "framework", "device", "verdict", "check", "dtype", "mode", "disagree"];
const admits = (wanted, ...values) => !wanted.length || values.some((value) => wanted.includes(value));

function chosenInUrl() {
  const query = new URLSearchParams(location.search);
  const values = (name) => query.getAll(name).flatMap((text) => (name === "q" ? text : text.split(",")));
  return Object.fromEntries(FILTERS.map((name) => [name, values(name).filter(Boolean)]));
}

// Takes out of an op's results what the filters leave out, so that the first command shown is of a chosen cell.
function narrow(root, chosen) {
  const fits = ({ dataset }) =>
    ["framework", "device", "check", "dtype", "mode"].every((name) => !(name in dataset) || admits(chosen[name], dataset[name])) &&
    (!dataset.verdicts || admits(chosen.verdict, ...dataset.verdicts.split(" ")));
  const said = ["framework", "device", "verdict", "check", "dtype", "mode"].flatMap((name) => chosen[name]);
  if (!said.length) return;

  const findings = root.querySelectorAll(".sighting").length;
  for (const grid of root.querySelectorAll(".grid")) {
    const others = [...grid.tHead.rows[0].cells].filter((cell) => !fits(cell)).map((cell) => cell.cellIndex);
    for (const row of grid.rows) others.forEach((index) => (row.cells[index].hidden = true));
  }
  for (const part of root.querySelectorAll(".results, .sighting, .grid tr")) if (!fits(part)) part.remove();
  for (const cause of root.querySelectorAll(".cause")) {
    const [first, ...others] = cause.querySelectorAll(".sighting");
    const more = cause.querySelector(".more");
    if (!first) cause.remove();
    if (!first || !more) continue;
    more.before(first);
    more.querySelector("summary").textContent = `${others.length} more`;
    more.hidden = !others.length;
  }
  if (["verdict", "check", "dtype", "mode"].some((name) => chosen[name].length)) {
    for (const whole of root.querySelectorAll(".of-all-cells")) whole.remove();
  }
  const notice = root.querySelector(".narrowed");
  const hidden = findings - root.querySelectorAll(".sighting").length;
  notice.querySelector("span").textContent = `Only ${said.join(", ")}${hidden ? `: ${counted(hidden, "other finding")} hidden` : ""}.`;
  notice.querySelector("a").href = location.pathname + location.hash;
  notice.hidden = false;
}
