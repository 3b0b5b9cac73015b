// Answers a query from the search index. Each step is that of skillcat/search/ranking.py, where
// the reasons are. A test holds the two to one order.

const ZERO = 35;
const PREFIX = 3;
const UNSPACED = "\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";
const WORD = new RegExp(`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, "gu");
const IDENTIFIER = /(?<![a-z0-9])[a-z][a-z0-9]*(?:[._][a-z0-9]+)+/g;
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`);
const ENDINGS = /^(?:.?(?:ing|ed|er)|ion|ly|e?s) e?[sd]?$/;
const MOST_WORDS = 32;
const LONGEST_CHINESE_WORD = 6;
const ABOUT = 16;
const RIVAL = 40;
const PASSAGE_LENGTH = 200;
const LEAD_IN = 30;
const TELLING_LENGTH = 40;

const fold = (text) => text.normalize("NFKC").toLowerCase().replaceAll("c++", "cpp ");
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const lengthOf = (word) => [...word].length;

function skillsOf(gaps) {
  let skill = 0;
  return Array.from(gaps, (gap) => (skill += gap.codePointAt(0) - ZERO));
}

function isAlike(typed, word) {
  if (typed.length < 5 || Math.abs(typed.length - word.length) > 4) return false;
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const [a, b] = [typed.slice(at), word.slice(at)];
  const swapped = a.slice(1, 2) + a.slice(0, 1) + a.slice(2);
  const isSlip = a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || swapped === b;
  return isSlip || (at >= PREFIX && ENDINGS.test(`${a} ${b}`));
}

function pattern(spellings) {
  const [spaced, unspaced] = [false, true].map((kind) => spellings
    .filter((spelling) => IS_UNSPACED.test(spelling) === kind)
    .sort((a, b) => b.length - a.length)
    .map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(" ", "[ _-](?:of[ _-])?"))
    .join("|") || "(?!)");
  return new RegExp(`((?<![a-z0-9])(?:${spaced})(?![a-z0-9])|${unspaced})`, "i");
}

// Finds a query's words in a skill's text.
export class Marker {
  #patterns;

  constructor(terms) {
    const found = terms.filter((term) => term.spellings.length);
    this.every = pattern(found.flatMap((term) => term.spellings));
    this.terms = found;
  }

  // These are made only once a passage is wanted, and not at each keystroke.
  get patterns() {
    return (this.#patterns ??= this.terms
      .flatMap(({ spellings, rarity }) => [[pattern(spellings), 4 * rarity], [pattern([spellings[0]]), 2 * rarity]])
      .sort((a, b) => b[1] - a[1]));
  }

  // The text in pieces, of which every second one is a word of the query.
  split(text) {
    return text.split(this.every);
  }

  passage(sections) {
    let [best, most] = [null, 1];
    for (const [file, heading, lines] of sections) {
      for (const line of lines.split("\n")) {
        if (line.search(this.every) < 0) continue;
        const worth = sum(this.patterns, ([each, value]) => (line.search(each) < 0 ? 0 : value));
        const whole = worth + (line.length >= TELLING_LENGTH);
        if (whole > most) [best, most] = [{ file, heading, line }, whole];
      }
    }
    if (!best) return null;
    const { file, heading, line } = best;
    const at = this.patterns.map(([each]) => line.search(each)).find((place) => place >= 0);
    let start = at > 2 * LEAD_IN ? at - LEAD_IN : 0;
    const space = line.indexOf(" ", start);
    if (start && space >= 0 && space < at) start = space + 1;
    const end = start + PASSAGE_LENGTH;
    return { file, heading, text: (start ? "…" : "") + line.slice(start, end) + (end < line.length ? "…" : "") };
  }
}

export class Index {
  #load;
  #shards = new Map();

  // `load` gives the JSON at a path from the site's root.
  constructor(head, load) {
    this.#load = load;
    this.head = head;
    this.ids = head.ids;
    this.names = head.ids.map((id) => `/${id.toLowerCase()}`);
    this.phrases = new Set(head.phrases);
    this.stopWords = new Set(head.stopWords);
    this.facets = new Map(Object.entries(head.facets).map(([name, options]) => [
      name, new Map(Object.entries(options).map(([value, gaps]) => [value, skillsOf(gaps)])),
    ]));
  }

  // `filters` maps a facet's name to its chosen values.
  async find(query, filters, sort) {
    const terms = await this.#terms(query);
    const masks = [...filters].map(([name, values]) => [name, this.#mask(name, values)]);
    const matches = query.trim() ? this.#matches(query, terms) : null;
    const results = (except) => {
      const passes = (skill) => masks.every(([name, mask]) => name === except || mask[skill]);
      if (matches) return keep(matches.filter(({ skill }) => passes(skill)), terms);
      return { kept: [...this.ids.keys()].filter(passes).map((skill) => ({ skill, score: 0 })), isNear: false };
    };
    const { kept, isNear } = results();
    const values = Object.hasOwn(this.head.sorts, sort) ? this.head.sorts[sort] : [];
    const value = ({ skill }) => values[skill] ?? -Infinity;
    const skills = kept.sort((a, b) => value(b) - value(a) || b.score - a.score || a.skill - b.skill);
    const counts = this.#counts(kept, (name) => (filters.has(name) ? results(name).kept : kept));
    return { skills: skills.map(({ skill }) => skill), isNear, terms, counts };
  }

  // How many of the results each box stands for, given the other facets.
  #counts(shown, poolFor) {
    const counts = new Map();
    const count = (options, pool, how = (number) => number) => {
      const among = new Uint8Array(this.ids.length);
      for (const { skill } of pool) among[skill] = 1;
      return new Map([...options].map(([value, members]) => [value, how(sum(members, (skill) => among[skill]))]));
    };
    for (const [name, options] of this.facets) {
      counts.set(name, count(options, poolFor(name)));
      if (name === "capability") counts.set("without", count(options, shown, (having) => shown.length - having));
    }
    return counts;
  }

  #mask(name, values) {
    const without = name === "without";
    const options = this.facets.get(without ? "capability" : name);
    const mask = new Uint8Array(this.ids.length).fill(without);
    for (const value of values) for (const skill of options.get(value) ?? []) mask[skill] = !without;
    return mask;
  }

  #matches(query, terms) {
    const needed = terms.filter((term) => term.isNeeded);
    const whole = sum(needed, (term) => (term.weights.size ? term.rarity : 0));
    const named = `/${fold(query).replaceAll(" / ", "/").trim().split(/\s+/).join("-")}`;
    const isWholeId = this.names.includes(named);
    return this.names.flatMap((name, skill) => {
      if (isWholeId && name !== named) return [];
      const isNamed = name.endsWith(named);
      let score = sum(terms, (term) => term.rarity * (term.weights.get(skill) ?? 0));
      if (!score && !isNamed) return [];
      const had = needed.filter((term) => term.weights.has(skill));
      const share = whole ? Math.floor((100 * sum(had, (term) => term.rarity)) / whole) : 0;
      score *= (100 + share) * this.head.merit[skill];
      return { skill, score: score + 1e13 * isNamed, count: isNamed ? needed.length : had.length };
    });
  }

  #terms(query) {
    const text = fold(query);
    const typed = (text.match(WORD) ?? []).slice(0, MOST_WORDS);
    const without = typed.filter((word) => !this.stopWords.has(word));
    const telling = without.length ? without : typed;
    const extras = text.match(IDENTIFIER) ?? [];
    let words = [];
    for (const word of telling) {
      if (words.length && this.phrases.has(`${words.at(-1)} ${word}`)) words.push(`${words.pop()} ${word}`);
      else if (IS_UNSPACED.test(word)) this.#segment(word, words, extras);
      else words.push(word);
    }
    if (words.some((word) => lengthOf(word) > 1)) words = words.filter((word) => lengthOf(word) > 1);
    if (!words.length && !extras.length) words = telling;
    return Promise.all([...new Set([...words, ...extras])].slice(0, MOST_WORDS).map(async (word) => {
      const isNeeded = words.includes(word);
      const { weights, spellings } = await this.#lookUp(word, isNeeded, word === words.at(-1));
      const having = sum([...weights.values()], (weight) => Math.min(weight, ABOUT)) / ABOUT;
      const rarity = Math.floor((isNeeded ? 100 : 50) * Math.log(1 + (this.ids.length + 1) / (having + 2)));
      return { weights, spellings, rarity, isNeeded };
    }));
  }

  #segment(run, known, pairs) {
    let before = "";
    for (let at = 0; at < run.length; ) {
      let word = run.slice(at, at + LONGEST_CHINESE_WORD);
      while (word.length > 1 && !this.phrases.has(word) && !this.stopWords.has(word)) word = word.slice(0, -1);
      const piece = this.stopWords.has(word) ? "" : word;
      if (this.phrases.has(piece)) known.push(piece);
      if (before && piece) pairs.push(before.at(-1) + piece[0]);
      before = piece;
      at += word.length;
    }
  }

  async #lookUp(word, mayGuess, isOpen) {
    const start = [...word].slice(0, PREFIX);
    const code = start.reduce((total, each) => (total * 131 + each.codePointAt(0)) % 1000003, 0);
    const shard = await this.#shard(code % this.head.shards);
    const fits = new Map(Object.hasOwn(shard.words, word) ? [[word, 10]] : []);
    if (mayGuess && start.length === PREFIX) {
      const prefix = start.join("");
      const alike = Object.keys(shard.words).filter((each) => each.startsWith(prefix));
      const fit = fits.size ? 4 : 8;
      if (isOpen || !fits.size) for (const each of alike) if (each !== word && each.startsWith(word)) fits.set(each, fit);
      if (!fits.size) for (const each of alike) if (isAlike(word, each)) fits.set(each, 8);
    }
    const weights = new Map();
    const spellings = [];
    for (const [each, fit] of fits) {
      const [skills, amounts, others] = shard.entries[shard.words[each]];
      spellings.push(each, ...others);
      skillsOf(skills).forEach((skill, at) => {
        const weight = Math.floor(((amounts.charCodeAt(at) - ZERO) * fit + 9) / 10);
        weights.set(skill, Math.max(weights.get(skill) ?? 0, weight));
      });
    }
    if (mayGuess && !fits.size) {
      this.names.forEach((name, skill) => {
        const found = name.split(/[/_.-]/).filter((part) => part.includes(word) || isAlike(word, part));
        if (found.length) weights.set(skill, ABOUT);
        spellings.push(...found);
      });
    }
    return { weights, spellings: [...new Set(spellings)] };
  }

  async #shard(number) {
    if (!this.#shards.has(number)) this.#shards.set(number, this.#load(`browse/search/${number}.json`));
    const shard = await this.#shards.get(number);
    if (shard.build !== this.head.build) throw new Error("The index's files are from different builds.");
    return shard;
  }
}

// Of the matches that pass the filters, those that are worth showing.
function keep(matches, terms) {
  const needed = sum(terms, (term) => term.isNeeded);
  const most = matches.length ? matches.reduce((a, { count }) => Math.max(a, count), 0) : needed;
  const best = matches.reduce((a, { count, score }) => (count === most ? Math.max(a, score) : a), 0);
  const enough = Math.min(most, needed - Math.floor(needed / (most === needed ? 3 : 2)));
  const kept = matches.filter(({ count, score }) => count >= enough || score * 100 >= best * RIVAL);
  return { kept, isNear: most < needed };
}
