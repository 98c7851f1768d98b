"use strict";

const form = document.getElementById("question");
const statusLine = document.getElementById("status");
const linked = document.getElementById("linked");

function highlighted(mention) {
  const mark = document.createElement("mark");
  mark.textContent = mention.form;
  mark.classList.toggle("guessed", mention.guessed);
  const link = document.createElement("a");
  link.href = mention.entity;
  link.rel = "noreferrer";
  link.title = `${mention.title.replaceAll("_", " ")} (${Math.round(100 * mention.confidence)}%)`;
  link.append(mark);
  return link;
}

function show(text, mentions) {
  const characters = Array.from(text); // offsets count code points
  let shown = 0;
  for (const mention of mentions) {
    linked.append(characters.slice(shown, mention.start).join(""), highlighted(mention));
    shown = mention.end;
  }
  linked.append(characters.slice(shown).join(""));
  const guesses = mentions.some((mention) => mention.guessed) ? " A dashed outline marks a guessed title." : "";
  statusLine.textContent = `${mentions.length} ${mentions.length === 1 ? "mention" : "mentions"}.${guesses}`;
}

form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const question = Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""));
  statusLine.className = "muted";
  statusLine.textContent = "Linking…";
  try {
    const response = await fetch("/annotate", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...question, ids: "wikipedia" }),
    });
    const answer = await response.json();
    linked.replaceChildren();
    if (!response.ok) throw new Error(answer.detail);
    show(question.text, answer.mentions);
  } catch (error) {
    statusLine.className = "error";
    statusLine.textContent = error.message;
  }
});
