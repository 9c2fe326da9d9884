"use strict";
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const targetOf = (hash) => document.getElementById(decodeURIComponent(hash.slice(1)));

const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
const search = document.querySelector(".filters input");
const verdict = document.querySelector(".filters select");
const results = document.querySelector(".results");
const folds = all("details");
const landmarks = all("details.card, h1, h2, h3");
const openAtFirst = new Set(folds.filter((fold) => fold.open));

// Search, and the choice of a verdict. The cards that match move to one list, the best first.
const MOST_OPEN = 20; // a longer list shows only headings, which are quick to scan and to draw
const claims = all("details.card").map((card) => ({ card }));

function describe(claim) {
  const own = (selector) => plain(all(`:scope > ${selector}`, claim.card).map((part) => part.textContent).join(" "));
  claim.id = plain(claim.card.id);
  claim.title = own(".head .title");
  claim.source = own(".head .place").slice(0, -claim.id.length).trim();
  claim.text = `${claim.title} ${claim.source} ${claim.id} ${own(":is(.lines, .note, .case)")}`;
}

// Lower is better: its id, then its place in the source, then its title.
function rank({ id, title, source }, query, words) {
  const phrase = new RegExp(`(?<![\\w.])${query.replace(/[^\w ]/g, "\\$&")}(?!\\w)`);
  const tests = [
    id === query,
    source.split(", ").includes(query) || id.endsWith(`.${words.join("")}`),
    phrase.test(source),
    phrase.test(title),
    words.every((word) => `${id} ${title} ${source}`.includes(word)),
    true,
  ];
  return tests.indexOf(true);
}

function filter() {
  for (const claim of claims.filter((one) => one.stub)) {
    claim.stub.replaceWith(claim.card);
    claim.card.open = claim.wasOpen;
    claim.stub = null;
  }
  const query = plain(search.value);
  const words = query.split(" ").filter(Boolean);
  const active = Boolean(query || verdict.value);
  if (active && !claims[0]?.id) claims.forEach(describe);
  const fits = ({ card, text }) =>
    (!verdict.value || card.classList.contains(verdict.value)) && words.every((word) => text.includes(word));
  const found = active ? claims.filter(fits) : [];
  if (query) {
    for (const claim of found) claim.rank = rank(claim, query, words) + claim.id.split(".").length / 100;
    found.sort((a, b) => a.rank - b.rank);
  }
  for (const claim of found) {
    claim.stub = document.createElement("div");
    claim.stub.className = `${claim.card.className} stub`;
    claim.stub.innerHTML = `<div class="head">${claim.card.firstElementChild.innerHTML}</div>`;
    claim.card.replaceWith(claim.stub);
    claim.wasOpen = claim.card.open;
    if (found.length > MOST_OPEN) claim.card.open = false;
    results.append(claim.card);
  }
  document.body.classList.toggle("filtering", active);
  const count = `${found.length} claim${found.length === 1 ? " matches" : "s match"}.`;
  document.querySelector(".matches").textContent = active ? count : "";
}

// The address holds the filter. The history holds what is open, and what was at the top.
function remember() {
  const address = new URL(location.href);
  const settings = Object.entries({ q: search.value, verdict: verdict.value }).filter(([, value]) => value);
  address.search = new URLSearchParams(settings);
  const toggled = folds.flatMap((fold, at) => (fold.open === openAtFirst.has(fold) ? [] : [at]));
  const tops = landmarks.map((one) => (isShown(one) ? one.getBoundingClientRect().top : Infinity));
  const top = tops.reduce((best, one) => (Math.abs(one) < Math.abs(best) ? one : best), Infinity);
  try {
    history.replaceState({ toggled, landmark: tops.indexOf(top), top }, "", address);
  } catch {
    // A sandboxed frame has no history of its own.
  }
}

function isShown(element) {
  return !element.parentElement.closest("details:not([open]), .filtering section");
}

function restore() {
  const settings = new URLSearchParams(location.search);
  const wanted = [settings.get("q") ?? "", settings.get("verdict") ?? ""];
  if (wanted[0] !== search.value || wanted[1] !== verdict.value) {
    [search.value, verdict.value] = wanted;
    filter();
  }
  const { state } = history;
  if (!state) return reveal(targetOf(location.hash));
  folds.forEach((fold, at) => (fold.open = openAtFirst.has(fold) !== state.toggled.includes(at)));
  markCutFormulas();
  const landmark = landmarks[state.landmark];
  if (landmark) scrollBy(0, landmark.getBoundingClientRect().top - state.top);
}

// A link opens whatever hides its target.
function reveal(target) {
  if (target?.closest(".filtering section")) {
    search.value = verdict.value = "";
    filter();
  }
  for (let at = target; at; at = at.parentElement) if (at.tagName === "DETAILS") at.open = true;
  markCutFormulas();
  target?.scrollIntoView();
  remember();
}

function markCutFormulas() {
  const shown = all(".wide").filter(isShown);
  const cut = shown.map((line) => line.scrollWidth > line.clientWidth + 2);
  shown.forEach((line, at) => line.classList.toggle("cut", cut[at]));
}

function soon(action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, 150);
  };
}

for (const control of [search, verdict]) {
  control.addEventListener("input", () => {
    filter();
    scrollTo(0, 0);
    markCutFormulas();
    remember();
  });
}
document.querySelector(".filters").hidden = false;
history.scrollRestoration = "manual";
addEventListener("popstate", restore);
addEventListener("scroll", soon(remember));
addEventListener("resize", soon(markCutFormulas));
addEventListener("beforeunload", remember);

// A definition or a context unfolds where it is mentioned.
function peek(link) {
  const open = link.getAttribute("aria-expanded") === "true";
  link.setAttribute("aria-expanded", String(!open));
  if (open) return link.unfolded.remove();
  link.unfolded = targetOf(link.hash).cloneNode(true);
  link.unfolded.removeAttribute("id");
  link.closest("dl").after(link.unfolded);
  markCutFormulas();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (link?.classList.contains("peek")) {
    event.preventDefault();
    peek(link);
  } else if (link) {
    remember();
    if (link.getAttribute("href") === location.hash) reveal(targetOf(location.hash));
  } else if (event.target.closest("summary")) {
    setTimeout(() => {
      markCutFormulas();
      remember();
    });
  }
});
search.value = verdict.value = "";
restore();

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
