
// The URL is the one record of the filters: the form writes to it, and everything is drawn from it.
const form = document.querySelector("#filters");
const fields = [...form.querySelectorAll("[name]")];
const verdictMenu = document.querySelector("#add-verdict");
const views = [];
let isTyping = false;

function offered(name) {
  const values = (field) => (field.options ? [...field.options].map((option) => option.value) : field.value);
  return fields.filter((field) => field.name === name).flatMap(values);
}

function showUrl() {
  const chosen = chosenInUrl();
  const complaints = unknownParameters(FILTERS);
  for (const name of FILTERS.filter((name) => name !== "q")) {
    const [wanted, values] = [chosen[name], offered(name)];
    complaints.push(...wanted.filter((it) => !values.includes(it)).map((it) => `unknown ${name} “${it}”`));
    chosen[name] = wanted.filter((it) => values.includes(it));
    if (form.elements[name]?.options) complaints.push(...chosen[name].splice(1).map((it) => `a second ${name}, “${it}”`));
  }
  for (const field of fields) {
    const wanted = chosen[field.name];
    if (field.type === "checkbox") field.checked = wanted.includes(field.value);
    else if (field.value !== wanted.join(" ")) field.value = wanted.join(" ");
    if (field.value) field.hidden = false;
  }
  verdictMenu.value = "";
  verdictMenu.options[0].text = chosen.verdict.length ? "Add a verdict" : "Any verdict";
  complain(complaints);
  for (const view of views) view(chosen);
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const given = new FormData(form);
  if (target === verdictMenu && !target.value) given.delete("verdict");
  else if (target === verdictMenu && !given.getAll("verdict").includes(target.value)) given.append("verdict", target.value);
  const pairs = FILTERS.map((name) => [name, given.getAll(name).join(",")]).filter(([, value]) => value);
  const url = new URL(location);
  url.search = new URLSearchParams(pairs).toString().replaceAll("%2C", ",");
  // Back undoes a whole search, and not each of its letters.
  history[isTyping && target.name === "q" ? "replaceState" : "pushState"](null, "", url);
  isTyping = target.name === "q";
  showUrl();
});
addEventListener("popstate", () => {
  isTyping = false;
  showUrl();
});
// A browser may put back old values of the form, as it returns to a page.
addEventListener("pageshow", showUrl);
addEventListener("DOMContentLoaded", showUrl);

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("[type=search], select")) return;
  form.elements.q.focus();
  event.preventDefault();
});
