// This offers titles as the user types. They enter the document only as text nodes.
const form = document.getElementById("search");
const { name: input, lang: wiki } = form.elements;
const offers = document.getElementById("offers");
const list = document.getElementById("matches");
const note = offers.querySelector("p");
const RETRY_MILLISECONDS = 1000;

let asking;

function close() {
  asking?.abort();
  offer([], "");
}

function offer(matches, words) {
  list.replaceChildren(...matches.map(option));
  note.textContent = words;
  offers.hidden = !matches.length && !words;
  input.ariaExpanded = String(matches.length > 0);
  input.removeAttribute("aria-activedescendant");
}

function option({ title, redirect, url }, index) {
  const link = Object.assign(document.createElement("a"), { href: url, id: `match-${index}`, role: "option", tabIndex: -1, dir: "auto" });
  link.append(title);
  if (redirect) link.append(" ", Object.assign(document.createElement("small"), { textContent: `from ${redirect}` }));
  return link;
}

async function search() {
  const q = input.value.trim();
  if (!q || q.includes("//")) return close();
  asking?.abort();
  const { signal } = (asking = new AbortController());
  try {
    const response = await fetch(`/search?${new URLSearchParams({ q, lang: wiki.value })}`, { signal });
    const { matches, detail } = await response.json();
    if (response.status === 503) setTimeout(() => signal.aborted || search(), RETRY_MILLISECONDS);
    if (!response.ok) offer([], typeof detail === "string" ? detail : "No title is that long.");
    else if (!matches.length) offer([], `No title of ${wiki.value} is like this.`);
    else offer(matches, matches[0].is_near ? "No title begins so. These are near." : "");
  } catch {
    if (!signal.aborted) offer([], "The server does not answer. Is wikimill serve still running?");
  }
}

input.addEventListener("input", search);
input.addEventListener("blur", close);
offers.addEventListener("mousedown", (event) => event.preventDefault()); // A blur would close it before the click.
input.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  const options = [...list.children];
  const current = options.findIndex((each) => each.ariaSelected === "true");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") close();
  else if (event.key === "Enter" && current >= 0) options[current].click();
  else if (step && options.length) {
    const next = options.at(current < 0 ? Math.min(step, 0) : (current + step) % options.length);
    for (const each of options) each.ariaSelected = String(each === next);
    input.setAttribute("aria-activedescendant", next.id);
  } else return;
  event.preventDefault();
});
wiki.addEventListener("change", () => {
  if (location.pathname === "/" && !input.value) location.search = new URLSearchParams({ lang: wiki.value });
  else {
    input.focus();
    search();
  }
});
addEventListener("pageshow", (event) => event.persisted && form.reset()); // After Back, name the wiki shown.
