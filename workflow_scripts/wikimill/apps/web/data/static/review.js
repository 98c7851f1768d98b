// A verdict goes to the claim on the screen, under the name in the box. The address holds the place.
import { $, element, showClaim } from "./claim.js";

const VERDICT_KEYS = { r: "right", w: "wrong", s: "skip" };
const SIGNS = { right: "✓", wrong: "✕", skip: "–" };
const FINISHED = -1; // the position after a sample's last verdict, where keys change nothing

let state = null; // as last loaded; null while no claim is shown
let sample = null;
let position = FINISHED;
let pending = Promise.resolve();

const typedName = () => $("judge").value.trim();
const given = (each) => Object.keys(each.verdicts).length;

// One action at a time, so that quick keys each reach the claim that they were meant for.
// A failure drops the keys that wait behind it: they were meant for later claims.
function inTurn(action) {
  const turn = (pending = pending.then(action));
  turn.catch((error) => {
    $("saved").textContent = "";
    $("problem").textContent = error.message;
    $("problem").hidden = false;
    if (pending === turn) pending = Promise.resolve();
  });
}

// For a choice that was made in a box, which must take effect even after a failure.
function whateverFailed(action) {
  pending = pending.catch(() => {});
  inTurn(action);
}

async function ask(wiki, path, options) {
  const response = await fetch(`/review/${encodeURIComponent(wiki)}/${path}`, { cache: "no-store", ...options }).catch(() => {
    throw new Error("The server does not answer. Is wikimill serve still running?");
  });
  const answer = await response.json().catch(() => ({ detail: `The server failed (${response.status}).` }));
  if (!response.ok) throw new Error(typeof answer.detail === "string" ? answer.detail : "Give the judge a name.");
  $("problem").hidden = true;
  return answer;
}

async function fetchState(wiki, judge) {
  const fetched = { wiki, judge, ...(await ask(wiki, `samples?${new URLSearchParams({ judge })}`)) };
  if (!fetched.samples.length) throw new Error("This wiki's datasets hold nothing to sample.");
  return fetched;
}

async function open(wiki, sampleName, claimId) {
  state = null;
  for (const id of ["review", "keys", "finished", "notice"]) $(id).hidden = true;
  for (const id of ["marks", "question", "sample", "whose", "score", "counts"]) $(id).replaceChildren();
  state = await fetchState(wiki, typedName());
  $("pair").lang = state.language;
  $("folder").textContent = `Each verdict is saved at once, in ${state.folder}.`;
  Object.assign($("notice"), { textContent: state.notice, hidden: !state.notice });
  $("keys").hidden = false;
  choose(sampleName, claimId);
}

function choose(sampleName, claimId) {
  sample = state.samples.find(({ name }) => name === sampleName) ?? state.samples[0];
  $("saved").textContent = "";
  const index = sample.claims.findIndex(({ id }) => id === claimId);
  show(index < 0 ? nextUnjudged(0) : index);
}

// The claim on the screen stays there.
async function rename(judge) {
  if (!state || judge === state.judge) return;
  const claimId = sample.claims[position]?.id;
  state = await fetchState(state.wiki, judge);
  choose(sample.name, claimId);
}

function nextUnjudged(from) {
  const isOpen = ({ id }) => !sample.verdicts[id];
  const later = sample.claims.findIndex((claim, index) => index >= from && isOpen(claim));
  return later < 0 ? sample.claims.findIndex(isOpen) : later;
}

function show(index) {
  const claim = sample.claims[(position = index)];
  $("question").textContent = sample.question;
  $("review").hidden = !claim;
  $("finished").hidden = Boolean(claim);
  if (claim) {
    $("position").textContent = `${position + 1} of ${sample.claims.length} ·`;
    showClaim(claim, state.wiki, sample.dataset);
    // Or the judge would begin in the middle of it, after a long claim.
    scrollBy(0, Math.min($("review").getBoundingClientRect().top - $("bar").getBoundingClientRect().bottom, 0));
  }
  for (const button of $("keys").querySelectorAll("button")) {
    button.disabled = !claim;
    button.ariaPressed = button.dataset.verdict === sample.verdicts[claim?.id];
  }
  showProgress();
  const place = new URLSearchParams({ wiki: state.wiki, sample: sample.name, ...(claim && { claim: claim.id }) });
  history.replaceState(null, "", `?${place}`);
}

function move(step) {
  const last = sample.claims.length - 1;
  if (position !== FINISHED) show(Math.min(Math.max(position + step, 0), last));
  else if (step < 0) show(last);
}

function showProgress() {
  const { claims, verdicts, score } = sample;
  const isDone = given(sample) === claims.length;
  $("whose").textContent = `Accuracy by ${isDone ? "all judges" : "your verdicts"} (95% interval)`;
  $("score").textContent = score.in_words;
  const counts = score.judged ? [`${score.right} right of ${score.judged} judged`, ...(isDone ? score.remarks : [])] : [];
  $("counts").textContent = counts.join("; ") || "\u00a0";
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
  if (marks.length !== $("marks").children.length) $("marks").replaceChildren(...marks);
  // A mark that was replaced between the press and the release would lose its click.
  else marks.forEach(({ className, title, ariaCurrent, textContent }, index) => {
    Object.assign($("marks").children[index], { className, title, ariaCurrent, textContent });
  });
  const option = (each) => new Option(`${each.name} (${given(each)} of ${each.claims.length})`, each.name, false, each === sample);
  $("sample").replaceChildren(...state.samples.map(option));
}

async function save(verdict, judge) {
  if (!state || position === FINISHED) return;
  if (!judge) throw new Error("Enter your name under Judge first: each verdict records who gave it.");
  const [{ id }, number] = [sample.claims[position], position + 1];
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ id, verdict, judge }) };
  try {
    await rename(judge);
    Object.assign(sample, await ask(state.wiki, "verdicts", request));
  } catch (error) {
    throw new Error(`Claim ${number} is not saved. ${error.message}`);
  }
  show(nextUnjudged(position + 1));
  $("saved").textContent = `Saved ${number} as ${verdict}, by ${judge}.`;
}

function give(verdict) {
  const judge = typedName();
  if (!$("review").hidden) inTurn(() => save(verdict, judge));
}

function onChange(id, action) {
  $(id).addEventListener("change", () => {
    const { value } = $(id);
    $(id).blur(); // or it would take the keys
    action(value);
  });
}

function openAddress() {
  const place = new URLSearchParams(location.search);
  if (place.has("wiki")) $("wiki").value = place.get("wiki");
  whateverFailed(() => open(place.get("wiki") ?? $("wiki").value, place.get("sample"), place.get("claim")));
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select") || !state) return;
  const key = event.key.toLowerCase();
  const step = event.target.matches(".scroll") ? 0 : { arrowleft: -1, arrowright: 1 }[key]; // there they scroll
  if (Object.hasOwn(VERDICT_KEYS, key) && !event.repeat) give(VERDICT_KEYS[key]);
  else if (step) inTurn(() => move(step));
  else if (key === "n") inTurn(() => show(nextUnjudged(position + 1)));
  else if (key === "o" && position !== FINISHED) $("link").click();
});
for (const button of $("keys").querySelectorAll("button")) {
  button.addEventListener("click", () => {
    button.blur(); // or the space bar, meant to scroll, would give the same verdict on the next claim
    give(button.dataset.verdict);
  });
}
$("choices").addEventListener("submit", (event) => {
  event.preventDefault();
  $("judge").blur();
});
onChange("wiki", (wiki) => {
  const sampleName = sample?.name;
  $("review").hidden = true;
  whateverFailed(() => open(wiki, sampleName));
});
onChange("sample", (name) => whateverFailed(() => state && choose(name)));
onChange("judge", (name) => {
  localStorage.setItem("judge", name.trim());
  whateverFailed(() => rename(name.trim()));
});

// After Back the browser may restore the boxes by itself, and verdicts may have been given since.
addEventListener("pageshow", () => {
  $("judge").value ||= localStorage.getItem("judge") ?? "";
  if (!typedName()) $("judge").focus();
  openAddress();
});
