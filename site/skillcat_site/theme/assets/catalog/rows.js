// Draws the skills that a search found. Their descriptions and passages load as they come into view.

import { Marker } from "./search.js";

const ON_SCREEN = 10;
const PAUSE_MS = 200;

export const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

export async function load(path) {
  const reply = await fetch(path, { cache: "no-cache" });
  if (!reply.ok) throw new Error(`${reply.url}: ${reply.status}`);
  return reply.json();
}

const requests = new Map();
const loaded = new Map();

// A row is whole without its text, so a failure only leaves the file to be asked for again.
function loadOnce(path) {
  if (!requests.has(path)) {
    requests.set(path, load(path).then((value) => loaded.set(path, value), () => requests.delete(path)));
  }
  return requests.get(path);
}

export const loadFirstBlurbs = () => loadOnce("browse/blurbs/0.json");

export class Rows {
  #inView = new IntersectionObserver(
    (rows) => rows.forEach(({ isIntersecting, target }) => isIntersecting && this.#complete(target)),
    { rootMargin: "100px" },
  );
  #marker;
  #rest;

  // `data` is browse/rows.json, which has the skills in the order of `ids`.
  constructor(list, ids, data) {
    Object.assign(this, { list, ids, data, withNotice: new Set(data.withNotice) });
  }

  stop() {
    this.#inView.disconnect();
    clearTimeout(this.#rest);
  }

  // While someone types, the rows below the screen and all downloads wait for a pause.
  show(skills, terms, typing) {
    this.stop();
    this.#marker = terms.length ? new Marker(terms) : null;
    const now = typing ? ON_SCREEN : skills.length;
    this.list.replaceChildren(...skills.slice(0, now).map((skill) => this.#row(skill)));
    this.#rest = setTimeout(() => {
      this.list.append(...skills.slice(now).map((skill) => this.#row(skill)));
      for (const row of this.list.children) this.#inView.observe(row);
    }, typing ? PAUSE_MS : 0);
  }

  #row(skill) {
    const id = this.ids[skill];
    const row = copyOf("sc-row");
    const [owner, name] = id.split("/");
    row.querySelector("a").href = `skills/${id}/`;
    row.querySelector("span").textContent = `${owner} /`;
    row.querySelector("strong").textContent = name;
    // The build rendered and escaped these cells, as it did those of the first page.
    const [facts, ...evidence] = this.data.rows[skill].map((cell) => this.data.cells[cell]);
    // It keeps its room while it is empty, so that rows do not jump as passages arrive.
    if (this.#marker) row.firstElementChild.append(copyOf("sc-passage"));
    row.firstElementChild.insertAdjacentHTML("beforeend", facts);
    row.insertAdjacentHTML("beforeend", evidence.join(""));
    Object.assign(row.dataset, { id, skill });
    this.#showBlurb(row);
    return row;
  }

  #blurbsOf(row) {
    return `browse/blurbs/${Math.floor(row.dataset.skill / this.data.blurbsAFile)}.json`;
  }

  #showBlurb(row) {
    this.#write(row.querySelector("p"), loaded.get(this.#blurbsOf(row))?.[row.dataset.id] ?? "");
  }

  async #complete(row) {
    this.#inView.unobserve(row);
    const { id, skill } = row.dataset;
    const [box, path] = [row.querySelector(".sc-passage"), `skills/${id}/passages.json`];
    await Promise.all([loadOnce(this.#blurbsOf(row)), box && loadOnce(path)]);
    if (!row.isConnected) return;
    this.#showBlurb(row);
    if (!box) return;
    const passage = this.#marker.passage(loaded.get(path) ?? []);
    if (!passage) return box.remove();
    this.#write(box.querySelector("q"), passage.text);
    box.querySelector("cite").textContent = [passage.file, passage.heading].filter(Boolean).join(" › ");
    if (passage.file && this.withNotice.has(Number(skill))) {
      Object.assign(box.querySelector("a"), { href: `skills/${id}/LICENSE.txt`, hidden: false });
    }
  }

  #write(element, text) {
    const mark = (textContent) => Object.assign(document.createElement("mark"), { textContent });
    const pieces = this.#marker?.split(text) ?? [text];
    element.replaceChildren(...pieces.map((piece, at) => (at % 2 ? mark(piece) : piece)));
  }
}
