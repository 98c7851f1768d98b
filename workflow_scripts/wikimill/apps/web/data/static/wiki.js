// The wiki that was last chosen is kept in a cookie, and the server selects it wherever an address names none.
const box = document.querySelector("select[data-wiki]");
const address = new URLSearchParams(location.search);

function remember() {
  document.cookie = `wikimill-wiki=${encodeURIComponent(box.value)}; path=/; samesite=lax`;
}

box.addEventListener("change", remember);
if (box.value === (address.get("lang") ?? address.get("wiki"))) remember();
