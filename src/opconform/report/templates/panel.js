
// `#op/column` opens an op's results in one column, and `#op/` in all. They wait as text, which costs nothing to load.
const dialog = document.querySelector("dialog");
const opInUrl = () => (location.hash.includes("/") ? location.hash.slice(1).split("/") : []);
let shownInPanel = "";
let unpacking;

async function unpackPanels() {
  const packed = document.querySelector("#packed");
  if (packed) packed.insertAdjacentHTML("afterend", await unpacked(packed.textContent));
}

views.push(async (chosen) => {
  if (opInUrl().length) await (unpacking ??= unpackPanels());
  const [op, column] = opInUrl();
  const source = op !== undefined && document.getElementById(`op:${op}`);
  if (!source) return dialog.close();
  if (dialog.open && shownInPanel === location.href) return;
  shownInPanel = location.href;
  const panel = document.querySelector("#panel");
  panel.innerHTML = source.textContent;
  for (const section of panel.querySelectorAll(".results")) if (column && section.id !== column) section.remove();
  narrow(panel, chosen);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
});

// A drag that selects text and ends outside the panel is a click on the dialog too.
let wasPressedOutside = false;
const isOutside = (event) => event.target === dialog && event.clientX < dialog.getBoundingClientRect().left;
document.addEventListener("pointerdown", (event) => (wasPressedOutside = isOutside(event)));

// Opened here rather than by the link, so that focus returns to the square when the panel closes.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (wasPressedOutside && isOutside(event)) dialog.close();
  if (!link?.hash.includes("/") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  history.pushState(null, "", link.hash);
  showUrl();
});
dialog.addEventListener("close", () => {
  if (!dialog.open && location.href === shownInPanel) history.pushState(null, "", location.pathname + location.search);
});
