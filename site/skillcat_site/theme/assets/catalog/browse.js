// The home page: keeps its form, its URL and its list of skills in step.

import { Rows, copyOf, load, loadFirstBlurbs } from "./rows.js";
import { Index } from "./search.js";

const STEP = 50;
const form = document.getElementById("sc-browse");
const one = (selector) => form.querySelector(selector);
const { q: search, sort } = form.elements;
const boxes = [...form.querySelectorAll("[type=checkbox]")];
const list = one(".sc-list");
const status = one("[role=status]");
const number = new Intl.NumberFormat("en").format;
const firstPage = [...list.children];

let index;
let rows;
let latest = 0;
let shown = history.state?.shown ?? STEP;

async function loadIndex() {
  // The first file of descriptions holds all of a small catalog's.
  const [head, data] = await Promise.all([load("browse/search/index.json"), load("browse/rows.json"), loadFirstBlurbs()]);
  rows?.stop();
  index = new Index(head, load);
  rows = new Rows(list, head.ids, data);
}

// The list

function chip(text, action) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: text });
  button.addEventListener("click", action);
  return button;
}

function showChosen(chosen) {
  const chips = chosen.map((box) => {
    const text = `${box.closest("[role=group]").ariaLabel}: ${box.nextElementSibling.textContent}`;
    const button = chip(text, () => (box.click(), status.focus()));
    return Object.assign(button, { className: "sc-chip", ariaLabel: `Remove ${text}` });
  });
  one(".sc-chosen").replaceChildren(...chips, chip("Clear all", clear));
  one(".sc-chosen").hidden = !chosen.length;
}

// The site may have been rebuilt since the page loaded, so a failure gets one fresh start.
async function find(...request) {
  try {
    return await index.find(...request);
  } catch {
    await loadIndex();
    return index.find(...request);
  }
}

async function show(typing = false) {
  if (!index) return;
  const chosen = boxes.filter((box) => box.checked);
  const filters = new Map();
  for (const { name, value } of chosen) filters.set(name, [...(filters.get(name) ?? []), value]);
  const turn = ++latest;
  form.dataset.searching = "";
  const found = await find(search.value, filters, sort.value).catch(() => null);
  // An answer may arrive after that of a later keystroke.
  if (turn !== latest) return;
  if (found) draw(found, chosen, typing);
  else status.textContent = "Search did not load, so this list is not its result. Try again.";
  delete form.dataset.searching;
}

function draw({ skills, terms, counts, isNear }, chosen, typing) {
  const untouched = !search.value.trim() && !chosen.length && !sort.value;
  const size = index.ids.length;
  rows.stop();
  if (untouched) list.replaceChildren(...firstPage);
  else rows.show(skills.slice(0, shown), terms, typing);
  const among = skills.length < size ? `${number(skills.length)} of ` : "";
  const near = isNear ? ". None has every word; these come closest." : "";
  status.textContent = `${among}${number(size)} skill${size === 1 ? "" : "s"}${near}`;
  one(".sc-list-box").hidden = !skills.length;
  one(".sc-empty").hidden = skills.length > 0;
  one(".sc-more").hidden = untouched || skills.length <= shown;
  one(".sc-pager")?.toggleAttribute("hidden", !untouched);
  for (const box of boxes) {
    const count = counts.get(box.name).get(box.value) ?? 0;
    const shownCount = box.parentElement.lastElementChild;
    if (shownCount.textContent !== number(count)) shownCount.textContent = number(count);
    box.parentElement.classList.toggle("sc-zero", !count);
  }
  showChosen(chosen);
}

// The URL

// A bookmarked filter that no skill meets any longer must find nothing, not everything.
function offerMissing(asked) {
  for (const group of form.querySelectorAll("[data-facet]")) {
    const name = group.dataset.facet;
    for (const value of asked.getAll(name)) {
      if (!value || boxes.some((box) => box.name === name && box.value === value)) continue;
      const option = copyOf("sc-option");
      boxes.push(Object.assign(option.firstElementChild, { name, value }));
      option.querySelector("span").textContent = value;
      group.lastElementChild.append(option);
      group.hidden = false;
    }
  }
}

function readUrl() {
  const asked = new URLSearchParams(location.search);
  offerMissing(asked);
  search.value = asked.get("q") ?? "";
  sort.value = asked.get("sort") ?? "";
  sort.selectedIndex = Math.max(sort.selectedIndex, 0);
  for (const box of boxes) {
    box.checked = asked.getAll(box.name).includes(box.value);
    if (box.checked) box.closest("details").open = true;
  }
  shown = history.state?.shown ?? STEP;
  return show();
}

// A choice is a step that Back undoes. A keystroke is not.
function update(method, { most = STEP, typing = false } = {}) {
  shown = most;
  const query = String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value)));
  history[method]({ shown }, "", query ? `?${query}` : location.pathname);
  return show(typing);
}

// A filter may be far down the page, or on a phone may have pushed the results off it.
function bringResultsIntoView() {
  const top = form.getBoundingClientRect().top - parseFloat(getComputedStyle(form).scrollMarginTop);
  if (top < 0 || one(".sc-found").getBoundingClientRect().top > innerHeight * 0.7) form.scrollIntoView();
}

function clear() {
  form.reset();
  update("pushState");
  search.focus();
}

search.addEventListener("input", () => update("replaceState", { typing: true }));
form.addEventListener("change", () => update("pushState").then(bringResultsIntoView));
form.addEventListener("submit", (event) => event.preventDefault());
one(".sc-reset").addEventListener("click", clear);
one(".sc-more").addEventListener("click", async () => {
  await update("replaceState", { most: shown + STEP });
  list.children[shown - STEP]?.querySelector("a").focus();
});
one(".sc-show-filters").addEventListener("click", ({ currentTarget: button }) => {
  button.ariaExpanded = form.classList.toggle("sc-filtering");
});
addEventListener("popstate", readUrl);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input:not([type=checkbox]), textarea")) return;
  event.preventDefault();
  search.focus();
});

status.tabIndex = -1;
// On a phone, open groups would push the results off the screen.
if (one(".sc-show-filters").offsetParent) {
  for (const group of form.querySelectorAll("details")) group.open = false;
}
// What was typed before this script arrived is kept.
if (search.value && !location.search) update("replaceState");
else readUrl();
// The list that came with the page is not yet the one that the URL asks for.
list.ariaBusy = Boolean(location.search);
try {
  await loadIndex();
  await show();
} catch {
  status.textContent = "Search did not load, so this is the whole list. Reload to try again.";
}
list.ariaBusy = false;
form.dataset.ready = "";
