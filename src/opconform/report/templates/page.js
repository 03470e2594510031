"use strict";

// Ages are worked out when the page is read, so that a dashboard that stopped updating looks old.
for (const time of document.querySelectorAll("time[datetime]")) {
  const minutes = (Date.now() - Date.parse(time.dateTime)) / 60000;
  const [size, unit] = minutes < 90 ? [1, "minute"] : minutes < 48 * 60 ? [60, "hour"] : [24 * 60, "day"];
  if (!(minutes > -5)) continue;
  time.title = time.textContent;
  time.textContent = minutes < 1 ? "just now" : new Intl.RelativeTimeFormat("en").format(-Math.round(minutes / size), unit);
  time.classList.toggle("old", unit === "day");
}

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  const command = target.previousElementSibling;
  getSelection().selectAllChildren(command);
  await navigator.clipboard.writeText(command.textContent);
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = "Copy"), 1500);
});
