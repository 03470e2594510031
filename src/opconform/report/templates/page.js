"use strict";

const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

// The inverse of `snapshot.packed`.
function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

// Ages are worked out when the page is read, so that a dashboard that stopped updating looks old.
for (const time of document.querySelectorAll("time[datetime]")) {
  const minutes = (Date.now() - Date.parse(time.dateTime)) / 60000;
  const [size, unit] = minutes < 90 ? [1, "minute"] : minutes < 48 * 60 ? [60, "hour"] : [24 * 60, "day"];
  if (!(minutes > -5)) continue;
  time.title = time.textContent;
  time.textContent = minutes < 1 ? "just now" : new Intl.RelativeTimeFormat("en").format(-Math.round(minutes / size), unit);
  if (minutes > 36 * 60) time.closest("[data-if-old]")?.removeAttribute("hidden");
}

// A page on plain HTTP has no clipboard, and a browser may refuse it to any other.
async function copy(element) {
  getSelection().selectAllChildren(element);
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy]")) return;
  const isCopied = await copy(target.previousElementSibling);
  target.textContent = isCopied ? "Copied" : "Not copied: press Ctrl+C";
  setTimeout(() => (target.textContent = "Copy"), isCopied ? 1500 : 8000);
});

// Says which parameters of the URL, or values of them, the page has no use for.
function complain(complaints) {
  const notice = document.querySelector("#unknown");
  notice.textContent = `Ignored in this link: ${complaints.join("; ")}.`;
  notice.hidden = !complaints.length;
}

function unknownParameters(known) {
  const others = [...new Set(new URLSearchParams(location.search).keys())].filter((name) => !known.includes(name));
  return others.map((name) => `unknown parameter “${name}” (this page takes ${known.join(", ")})`);
}
