// A verdict goes to the claim on the screen, under the name in the box. The address holds the place.
// Keys act only while the claim has the focus, and the focus goes there only on a click or on Enter. So letters that
// were meant for a box can never give a verdict.
import { $, element, showClaim } from "./claim.js";

const VERDICT_KEYS = { r: "right", w: "wrong", s: "skip", u: "" }; // An empty verdict withdraws the one given.
const SIGNS = { right: "✓", wrong: "✕", skip: "–" };
const FINISHED = -1; // This position follows a sample's last verdict, and keys change nothing there.

let state = null; // This is what the server last sent, or null while no claim is shown.
let sample = null;
let position = FINISHED;
let pending = Promise.resolve();
let verdictsWaiting = 0;

const typedName = () => $("judge").value.trim();
const focusClaim = () => $("judging").focus({ preventScroll: true });
const given = (each) => Object.keys(each.verdicts).length;

// Actions run one at a time, so that quick keys each reach the claim that they were meant for.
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

// This queues a choice that was made in a box, which must take effect even after a failure.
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
  $("report").href = `/report/${encodeURIComponent(wiki)}`;
  $("report-age").hidden = !state.is_report_old;
  choose(sampleName, claimId);
}

function choose(sampleName, claimId) {
  sample = state.samples.find(({ name }) => name === sampleName) ?? state.samples[0];
  $("saved").textContent = "";
  const index = sample.claims.findIndex(({ id }) => id === claimId);
  show(index < 0 ? nextUnjudged(0) : index);
  $("sample").value = sample.name;
}

// A new judge starts at their own first unjudged claim, unless one is named. So does one who comes back.
async function rename(judge, claimId) {
  if (!state || judge === state.judge) return;
  const chosenUnsigned = !state.judge && position > 0 ? sample.claims[position].id : undefined;
  state = await fetchState(state.wiki, judge);
  choose(sample.name, claimId ?? chosenUnsigned);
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
    // Otherwise, after a long claim, the judge would begin in the middle of the next.
    scrollBy(0, Math.min($("review").getBoundingClientRect().top - $("bar").getBoundingClientRect().bottom, 0));
  }
  for (const button of $("keys").querySelectorAll("button")) {
    button.disabled = !claim || !(button.dataset.verdict || sample.verdicts[claim.id]);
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
      onclick: () => {
        focusClaim(); // Otherwise the space bar, meant to scroll, would press this mark again.
        inTurn(() => show(index));
      },
    };
    return element("button", properties, SIGNS[verdict] ?? "");
  });
  if (marks.length !== $("marks").children.length) $("marks").replaceChildren(...marks);
  // A mark that was replaced between the press and the release would lose its click.
  else marks.forEach(({ className, title, ariaCurrent, textContent }, index) => {
    Object.assign($("marks").children[index], { className, title, ariaCurrent, textContent });
  });
  // The options are changed in place, since new ones would interrupt a name that is being typed into the box.
  if (!$("sample").length) $("sample").append(...state.samples.map(({ name }) => new Option(name, name)));
  state.samples.forEach((each, index) => ($("sample")[index].text = `${each.name} (${given(each)} of ${each.claims.length})`));
}

async function save(verdict, judge, seenId) {
  if (!state) return;
  if (seenId) show(sample.claims.findIndex(({ id }) => id === seenId));
  if (position === FINISHED) return;
  if (!judge) throw new Error("Enter your name under Judge first: each verdict records who gave it.");
  const [{ id }, number] = [sample.claims[position], position + 1];
  const body = JSON.stringify({ id, verdict: verdict || null, judge });
  try {
    await rename(judge, id);
    if (!verdict && !sample.verdicts[id]) return;
    Object.assign(sample, await ask(state.wiki, "verdicts", { method: "POST", headers: { "Content-Type": "application/json" }, body }));
  } catch (error) {
    throw new Error(`Claim ${number} is not saved. ${error.message}`);
  }
  show(verdict ? nextUnjudged(position + 1) : position);
  $("report-age").hidden = !sample.is_report_old;
  $("saved").textContent = verdict ? `Saved ${number} as ${verdict}, by ${judge}.` : `Withdrew the verdict on ${number}, by ${judge}.`;
}

function give(verdict) {
  if ($("review").hidden || $("sample").value !== sample.name) return;
  const judge = typedName();
  // A change of judge that is still under way will move to another claim, which the judge has not read.
  const isFirstOfJudge = judge !== state.judge && !verdictsWaiting;
  const seenId = isFirstOfJudge ? sample.claims[position].id : undefined;
  verdictsWaiting += 1;
  inTurn(() => save(verdict, judge, seenId));
  pending.catch(() => {}).then(() => (verdictsWaiting -= 1));
}

// Typing into a box changes its choice at each letter, so the box keeps the focus until Enter. A click hands it on.
function onChoice(box, action) {
  let isByPointer = false;
  box.addEventListener("pointerdown", () => (isByPointer = true));
  box.addEventListener("keydown", (event) => {
    isByPointer = false;
    if (event.key !== "Enter") return;
    event.preventDefault();
    focusClaim();
  });
  box.addEventListener("change", () => {
    action(box.value);
    if (isByPointer) focusClaim();
  });
}

function openAddress() {
  const place = new URLSearchParams(location.search);
  if (place.has("wiki")) $("wiki").value = place.get("wiki");
  whateverFailed(() => open(place.get("wiki") ?? $("wiki").value, place.get("sample"), place.get("claim")));
}

$("judging").addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !state) return;
  const key = event.key.toLowerCase();
  const step = event.target.matches(".scroll") ? 0 : { arrowleft: -1, arrowright: 1 }[key]; // Arrows scroll there.
  if (Object.hasOwn(VERDICT_KEYS, key) && !event.repeat) give(VERDICT_KEYS[key]);
  else if (step) inTurn(() => move(step));
  else if (key === "n") inTurn(() => show(nextUnjudged(position + 1)));
  else if (key === "o" && position !== FINISHED) $("link").click();
});
for (const button of $("keys").querySelectorAll("button")) {
  // Leaving the Judge box on the press could put another claim on the screen before the release.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    give(button.dataset.verdict);
    focusClaim(); // Otherwise the space bar, meant to scroll, would give the same verdict on the next claim.
  });
}
$("choices").addEventListener("submit", (event) => {
  event.preventDefault();
  focusClaim();
});
onChoice($("wiki"), (wiki) => {
  const sampleName = sample?.name;
  $("review").hidden = true;
  whateverFailed(() => open(wiki, sampleName));
});
onChoice($("sample"), (name) => whateverFailed(() => state && choose(name)));
$("judge").addEventListener("change", () => {
  const judge = typedName();
  sessionStorage.setItem("judge", judge); // It lasts as long as the tab, so the next person does not sign with it.
  whateverFailed(() => rename(judge));
});

// After Back the browser may restore the boxes by itself, and verdicts may have been given since.
addEventListener("pageshow", () => {
  $("judge").value ||= sessionStorage.getItem("judge") ?? "";
  if (typedName()) focusClaim();
  else $("judge").focus();
  openAddress();
});
