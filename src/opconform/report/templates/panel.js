
// `#op/column` opens an op's results in one column, and `#op/` in all.
const dialog = document.querySelector("dialog");

function openPanel() {
  const [op, column] = location.hash.slice(1).split("/");
  const template = column !== undefined && document.getElementById(`op:${op}`);
  if (!template) return dialog.close();
  const content = template.content.cloneNode(true);
  for (const section of content.querySelectorAll(".results")) section.hidden = Boolean(column) && section.id !== column;
  document.querySelector("#panel").replaceChildren(content);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

// Opened here rather than by the link, so that focus returns to the square when the panel closes.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (event.target === dialog) dialog.close();
  if (!link?.hash.includes("/") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  history.pushState(null, "", link.hash);
  openPanel();
});
dialog.addEventListener("close", () => {
  if (!dialog.open) history.replaceState(null, "", location.pathname + location.search);
});
addEventListener("hashchange", openPanel);
openPanel();
