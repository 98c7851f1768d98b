// Page text enters the document only as text nodes.
const $ = (id) => document.getElementById(id);
const VERDICT_KEYS = { r: "right", w: "wrong", s: "skip" };
const SIGNS = { right: "✓", wrong: "✕", skip: "–" };
const FROM_MARKUP = ["text", "tables"];

let state = { wiki: "", judge: "", samples: [] };
let position = 0;
let pending = Promise.resolve();

const sample = () => state.samples[$("sample").selectedIndex];
const isDone = (each) => Object.keys(each.verdicts).length === each.claims.length;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// One action at a time, so that quick keys each reach the claim that they were meant for.
// A failure drops the keys that wait behind it: they were meant for later claims.
function inTurn(action) {
  const turn = (pending = pending.then(action));
  turn.catch((error) => {
    $("problem").textContent = error.message;
    $("problem").hidden = false;
    if (pending === turn) pending = Promise.resolve();
  });
}

async function ask(wiki, path, options) {
  const response = await fetch(`/review/${encodeURIComponent(wiki)}/${path}`, options).catch(() => {
    throw new Error("The server does not answer, so nothing was saved. Is wikimill serve still running?");
  });
  const answer = await response.json().catch(() => ({ detail: `The server failed (${response.status}).` }));
  if (!response.ok) throw new Error(typeof answer.detail === "string" ? answer.detail : "Give the judge a name.");
  $("problem").hidden = true;
  return answer;
}

async function load() {
  const [wiki, judge, chosen] = [$("wiki").value, $("judge").value.trim(), $("sample").value];
  localStorage.setItem("judge", judge);
  if (wiki !== state.wiki) $("review").hidden = true;
  state = { wiki, judge, ...(await ask(wiki, `samples?${new URLSearchParams({ judge })}`)) };
  if (!state.samples.length) throw new Error("This wiki's datasets hold nothing to sample.");
  $("sample").replaceChildren(...state.samples.map(({ name }) => new Option(name, name, false, name === chosen)));
  $("pair").lang = state.language;
  $("folder").textContent = `Each verdict is saved at once, in ${state.folder}.`;
  $("review").hidden = false;
  resume();
}

function resume() {
  const { claims, verdicts } = sample();
  $("saved").textContent = "";
  show(claims.findIndex(({ id }) => !verdicts[id]));
}

function show(index) {
  const { claims, verdicts, question, dataset } = sample();
  position = Math.min(Math.max(index, 0), claims.length - 1);
  const claim = claims[position];
  $("question").textContent = question;
  $("position").textContent = `${position + 1} of ${claims.length} ·`;
  $("link").textContent = claim.section ? `${claim.page} § ${claim.section}` : claim.page;
  $("link").href = claim.link;
  $("claim").textContent = claim.claim;
  $("grid").replaceChildren(...claim.grid.map((row) => element("tr", {}, ...row.map((cell) => element("td", {}, cell)))));
  $("grid").classList.toggle("terms", dataset === "lists");
  showSource(claim, FROM_MARKUP.includes(dataset) && claim.source !== "");
  for (const pane of $("pair").querySelectorAll(".scroll")) pane.scrollTo(0, 0);
  for (const button of $("keys").querySelectorAll("button")) {
    button.ariaPressed = button.dataset.verdict === verdicts[claim.id];
  }
  showProgress();
}

function showSource({ source, mention }, isMarkup) {
  $("source-name").textContent = isMarkup ? "Source: the closest markup" : "Source";
  $("source").classList.toggle("markup", isMarkup);
  const letters = [...(source || "No excerpt was found. Open the revision to compare.")];
  const [start, end] = mention.length ? mention : [0, 0];
  const part = (from, to) => letters.slice(from, to).join("");
  $("source").replaceChildren(part(0, start), end ? element("mark", {}, part(start, end)) : "", part(end));
}

function showProgress() {
  const { claims, verdicts, score } = sample();
  $("score").textContent = score.in_words;
  $("counts").textContent = score.judged ? `${score.right} right of ${score.judged} judged` : "\u00a0";
  const marks = claims.map(({ id }, index) => {
    const verdict = verdicts[id] ?? "";
    const properties = {
      className: verdict,
      tabIndex: -1,
      title: `${index + 1}: ${verdict || "not yet judged"}`,
      ariaCurrent: index === position ? "true" : null,
      onclick: () => inTurn(() => show(index)),
    };
    return element("button", properties, SIGNS[verdict] ?? "");
  });
  $("marks").replaceChildren(...marks);
  state.samples.forEach((each, index) => {
    $("sample").options[index].text = `${each.name} (${Object.keys(each.verdicts).length} of ${each.claims.length})`;
  });
}

async function judge(verdict) {
  if (!state.judge) throw new Error("Enter your name under Judge first: each verdict records who gave it.");
  const current = sample();
  const body = JSON.stringify({ id: current.claims[position].id, verdict, judge: state.judge });
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  Object.assign(current, await ask(state.wiki, "verdicts", request));
  $("saved").textContent = `Saved ${position + 1} as ${verdict}.${isDone(current) ? " This sample is done." : ""}`;
  show(position + 1);
}

function onChange(id, action) {
  $(id).addEventListener("change", () => {
    $(id).blur(); // or it would take the keys
    inTurn(action);
  });
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select") || $("review").hidden) return;
  const key = event.key.toLowerCase();
  if (key in VERDICT_KEYS && !event.repeat) inTurn(() => judge(VERDICT_KEYS[key]));
  else if (key === "arrowleft") inTurn(() => show(position - 1));
  else if (key === "arrowright") inTurn(() => show(position + 1));
  else if (key === "o") $("link").click();
});
for (const button of $("keys").querySelectorAll("button")) {
  button.addEventListener("click", () => inTurn(() => judge(button.dataset.verdict)));
}
$("choices").addEventListener("submit", (event) => {
  event.preventDefault();
  $("judge").blur();
});
onChange("wiki", load);
onChange("judge", load);
onChange("sample", resume);

$("judge").value = localStorage.getItem("judge") ?? "";
if (!$("judge").value) $("judge").focus();
inTurn(load);
