// This shows one claim beside its evidence. Page text enters the document only as text nodes.
export const $ = (id) => document.getElementById(id);
const FROM_MARKUP = ["text", "tables", "passages"];

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showClaim(claim, wiki, dataset) {
  $("place").textContent = claim.section ? `${claim.page} § ${claim.section}` : claim.page;
  Object.assign($("link"), { href: claim.link, textContent: `Revision ${claim.revision}` });
  $("view").href = `/page?${new URLSearchParams({ lang: wiki, name: claim.page })}${new URL(claim.link).hash}`;
  $("claim").textContent = claim.claim;
  $("grid").replaceChildren(...claim.grid.map((row) => element("tr", {}, ...row.map((cell) => element("td", {}, cell)))));
  $("grid").classList.toggle("terms", dataset === "lists");
  $("cells").classList.toggle("pinned", dataset === "tables");
  $("cells").hidden = !claim.grid.length;
  Object.assign($("entity"), { href: claim.entity_link, textContent: claim.entity, hidden: !claim.entity_link });
  for (const id of ["about", "context"]) {
    $(id).replaceChildren(...claim[id].flatMap(([label, text]) => [element("dt", {}, label), element("dd", { dir: "auto" }, text)]));
  }
  if (claim.mention.length) $("source").after($("context")); // The mention itself must be seen first.
  else $("source-name").before($("context"));
  showSource(claim, FROM_MARKUP.includes(dataset));
  for (const pane of $("pair").querySelectorAll(".scroll")) pane.scrollTo(0, 0);
}

function showSource({ source, source_kind: kind, source_extent: extent, mention }, isMarkup) {
  const found = extent ? `The ${kind} of its whole ${extent}` : `Its own ${kind}`;
  const markup = kind ? found : "The closest markup, which may not be its own. A new run finds that";
  $("source-name").textContent = isMarkup && source ? markup : "Source";
  $("source").classList.toggle("markup", isMarkup && source !== "");
  const letters = [...(source || "Its page could not be read again. Open the revision to compare.")];
  const [start, end] = mention.length ? mention : [0, 0];
  const part = (from, to) => letters.slice(from, to).join("");
  $("source").replaceChildren(part(0, start), end ? element("mark", {}, part(start, end)) : "", part(end));
}
