"use strict";
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const targetOf = (hash) => document.getElementById(decodeURIComponent(hash.slice(1)));

// Search, and the choice of a verdict.
const search = document.querySelector(".filters input");
const verdict = document.querySelector(".filters select");
const entries = all(".entry").map((element) => ({
  element,
  card: element.querySelector(".card"),
  text: element.textContent.normalize("NFKC").toLowerCase(),
}));

function filter() {
  const words = search.value.normalize("NFKC").toLowerCase().split(/\s+/).filter(Boolean);
  const active = Boolean(words.length || verdict.value);
  const found = new Set();
  for (const { element, card, text } of entries) {
    const fits = !verdict.value || card.classList.contains(verdict.value);
    element.hidden = !(fits && words.every((word) => text.includes(word)));
    if (!element.hidden) found.add(card.querySelector(".place a").hash);
  }
  for (const group of all(".group")) {
    group.hidden = active && !group.querySelector(".entry:not([hidden])");
    if (active) group.open = true;
  }
  document.body.classList.toggle("filtering", active);
  const count = `${found.size} claim${found.size === 1 ? " matches" : "s match"}.`;
  document.querySelector(".matches").textContent = active ? count : "";
}

for (const control of [search, verdict]) {
  control.addEventListener("input", () => {
    filter();
    scrollTo(0, 0);
  });
}
document.querySelector(".filters").hidden = false;

// A link opens whatever hides its target.
function reveal(target) {
  if (!target) return;
  if (target.closest("[hidden], .filtering section:not(.listing)")) {
    search.value = verdict.value = "";
    filter();
  }
  for (let at = target; at; at = at.parentElement) if (at.tagName === "DETAILS") at.open = true;
  target.scrollIntoView();
}

// A definition or a context unfolds where it is mentioned.
function peek(link) {
  const open = link.getAttribute("aria-expanded") === "true";
  link.setAttribute("aria-expanded", String(!open));
  if (open) return link.unfolded.remove();
  link.unfolded = targetOf(link.hash).cloneNode(true);
  link.unfolded.removeAttribute("id");
  link.closest("dl").after(link.unfolded);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (link?.classList.contains("peek")) {
    event.preventDefault();
    peek(link);
  } else if (link) {
    reveal(targetOf(link.getAttribute("href")));
  }
});
addEventListener("hashchange", () => reveal(targetOf(location.hash)));
reveal(targetOf(location.hash));

// In a graph, all that is above and beneath one claim lights up.
for (const svg of all(".graph svg")) {
  const nodes = all("a", svg);
  const edges = all("path", svg).map((path) => [path, path.dataset.ends.split(" ").map(Number)]);
  const trace = (start) => {
    for (const element of all(".lit", svg)) element.classList.remove("lit");
    svg.classList.toggle("tracing", start >= 0);
    for (const side of start >= 0 ? [0, 1] : []) {
      const reached = new Set([start]);
      for (const at of reached) {
        nodes[at].classList.add("lit");
        for (const [path, ends] of edges.filter(([, ends]) => ends[side] === at)) {
          path.classList.add("lit");
          reached.add(ends[1 - side]);
        }
      }
    }
  };
  for (const type of ["pointerover", "focusin"]) {
    svg.parentElement.addEventListener(type, (event) => trace(nodes.indexOf(event.target.closest("a"))));
  }
  for (const type of ["pointerleave", "focusout"]) svg.parentElement.addEventListener(type, () => trace(-1));
}

// Paper cannot unfold anything, so the notation is printed in full.
addEventListener("beforeprint", () => all(".shelf").forEach((shelf) => (shelf.open = true)));
