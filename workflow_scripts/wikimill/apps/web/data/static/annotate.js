"use strict";

const form = document.getElementById("question");
const statusLine = document.getElementById("status");
const linked = document.getElementById("linked");
const entities = document.getElementById("entities");
let latest = 0; // Questions are numbered, so that a slow answer cannot replace a newer one

function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

const titleOf = (mention) => mention.title.replaceAll("_", " ") + (mention.guessed ? " (guessed)" : "");

function linkTo(mention, ...children) {
  return Object.assign(element("a", ...children), { href: mention.entity, rel: "noreferrer" });
}

function highlighted(mention) {
  const mark = element("mark", mention.form);
  mark.classList.toggle("guessed", mention.guessed);
  mark.classList.toggle("nil", !mention.title);
  if (!mention.title) return mark;
  const title = titleOf(mention);
  return linkTo(mention, mark, title.toLowerCase() === mention.form.toLowerCase() ? "" : element("small", `[${title}]`));
}

function entityRow(mentions) {
  const [first] = mentions;
  const forms = [...new Set(mentions.map((mention) => mention.form))].join(", ");
  const confidence = mentions.reduce((most, mention) => Math.max(most, mention.confidence), 0);
  const cells = [linkTo(first, titleOf(first)), forms, `${Math.round(100 * confidence)}%`, first.types[0] ?? "", first.description];
  return element("tr", ...cells.map((cell) => element("td", cell)));
}

function clear(status, kind) {
  linked.replaceChildren();
  entities.hidden = true;
  statusLine.className = kind;
  statusLine.textContent = status;
}

function show(text, mentions) {
  const unknown = mentions.some((mention) => !mention.title || mention.guessed);
  const count = `${mentions.length} ${mentions.length === 1 ? "mention" : "mentions"}.`;
  clear(count + (unknown ? " A dashed outline marks a name that the wiki does not know." : ""), "muted");
  const characters = Array.from(text); // Offsets count code points.
  let shown = 0;
  for (const mention of mentions) {
    linked.append(characters.slice(shown, mention.start).join(""), highlighted(mention));
    shown = mention.end;
  }
  linked.append(characters.slice(shown).join(""));
  const byTitle = Map.groupBy(mentions.filter((mention) => mention.title), titleOf);
  entities.querySelector("tbody").replaceChildren(...[...byTitle.values()].map(entityRow));
  entities.hidden = !byTitle.size;
}

// The question stays in the tab's history, and is asked again after Back or a reload.
async function ask(fields) {
  const number = ++latest;
  history.replaceState(fields, "");
  clear("Linking…", "muted");
  try {
    const response = await fetch("/annotate", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...fields, ids: "wikipedia" }),
    }).catch(() => Promise.reject(new Error("The server does not answer.")));
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.detail);
    if (number === latest) show(fields.text, answer.mentions);
  } catch (error) {
    if (number === latest) clear(error.message, "error");
  }
}

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  ask(Object.fromEntries(new FormData(form)));
});

if (form && history.state) {
  for (const [name, value] of Object.entries(history.state)) form.elements[name].value = value;
  ask(history.state);
}
