// A skill's page: tabs, the agent picker and copy buttons. The page reads well without it.
"use strict";
(() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];

  // A browser may refuse storage, and then the choice lasts for this page only.
  function recall(name) {
    try {
      return localStorage.getItem(`skillcat.${name}`);
    } catch {
      return null;
    }
  }
  function remember(name, value) {
    try {
      localStorage.setItem(`skillcat.${name}`, value);
    } catch {}
  }

  for (const list of all(".sc-switch")) {
    const tabs = all("[role=tab]", list);
    const memory = list.closest("[data-remember]")?.dataset.remember;
    const show = (chosen) => {
      for (const tab of tabs) {
        tab.setAttribute("aria-selected", tab === chosen);
        tab.tabIndex = tab === chosen ? 0 : -1;
        const panel = document.getElementById(tab.getAttribute("aria-controls"));
        panel.classList.toggle("sc-off", tab !== chosen);
      }
    };
    const choose = (tab) => {
      show(tab);
      tab.focus();
      if (memory) remember(memory, tab.id);
    };
    tabs.forEach((tab, index) => {
      tab.addEventListener("click", () => choose(tab));
      tab.addEventListener("keydown", (event) => {
        const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
        if (to === undefined) return;
        event.preventDefault();
        choose(tabs.at(to % tabs.length));
      });
    });
    show(tabs.find((tab) => memory && tab.id === recall(memory)) ?? tabs[0]);
  }

  const picker = document.getElementById("agent");
  const hint = document.getElementById("agent-hint");
  const question = hint?.textContent;
  function showAgent() {
    const folder = picker.selectedOptions[0].dataset.folder;
    hint.textContent = folder ? `It looks for skills in ${folder}` : question;
    picker.parentElement.classList.toggle("sc-asking", !folder);
    for (const panel of all("[data-agents]")) {
      const ending = picker.value ? JSON.parse(panel.dataset.agents)[picker.value] : "";
      panel.querySelector(".sc-ending").textContent = ending ?? "";
      panel.querySelector(".sc-unsupported").hidden = ending !== undefined;
      panel.querySelector(".sc-copy").disabled = ending === undefined;
    }
  }
  if (picker) {
    picker.value = recall("agent");
    if (picker.selectedIndex < 1) picker.value = picker.dataset.usual;
    showAgent();
    picker.addEventListener("change", () => {
      remember("agent", picker.value);
      showAgent();
    });
  }

  for (const button of all(".sc-unfold")) {
    const offer = button.textContent;
    button.addEventListener("click", () => {
      const script = document.getElementById(button.getAttribute("aria-controls"));
      const open = script.classList.toggle("sc-unclamped");
      button.setAttribute("aria-expanded", open);
      button.textContent = open ? "Show less" : offer;
      button.scrollIntoView({ block: "nearest" });
    });
  }

  async function copy(code) {
    try {
      await navigator.clipboard.writeText(code.textContent);
      return true;
    } catch {
      // Plain http has no clipboard API.
      getSelection().selectAllChildren(code);
      return document.execCommand("copy");
    }
  }
  for (const button of all("[data-copy]")) {
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      const copied = await copy(document.getElementById(button.dataset.copy));
      button.textContent = copied ? "Copied" : "Press Ctrl+C";
      setTimeout(() => (button.textContent = "Copy"), 1800);
    });
  }

  const more = document.querySelector(".sc-expand");
  if (more) {
    const text = document.getElementById("description");
    const offer = () => (more.hidden = text.scrollHeight <= text.clientHeight + 1);
    const watcher = new ResizeObserver(offer);
    watcher.observe(text);
    more.addEventListener("click", () => {
      watcher.disconnect();
      const open = text.classList.toggle("sc-unclamped");
      more.setAttribute("aria-expanded", open);
      more.textContent = open ? "Show less" : "Show all";
    });
  }

  // Marks the link to the section that is being read.
  for (const nav of all(".sc-jump, .sc-contents")) {
    const sections = all("a[href^='#']", nav).map((link) => ({
      link,
      heading: document.getElementById(link.getAttribute("href").slice(1)),
    }));
    const mark = () => {
      const tops = sections.map(({ heading }) => heading?.getBoundingClientRect().top);
      const passed = tops.filter((top) => top < innerHeight / 4);
      const nearest = Math.max(...passed);
      // Of two sections that lie side by side, the one that was asked for.
      const asked = sections.findIndex(({ link }) => link.hash === location.hash);
      const current = Math.abs(tops[asked] - nearest) < 2 ? asked : tops.indexOf(nearest);
      sections.forEach(({ link }, index) => (link.ariaCurrent = index === current ? "true" : null));
    };
    addEventListener("scroll", mark, { passive: true });
    addEventListener("hashchange", mark);
  }

  // On a phone the skill's text comes before the evidence, so only its start shows at first.
  const readOn = document.querySelector(".sc-read-on");
  if (readOn) {
    const text = document.getElementById("sc-text");
    const unfold = () => {
      readOn.hidden = true;
      text.classList.remove("sc-clamped");
    };
    const follow = () => {
      const target = text.querySelector(":target");
      if (!target || readOn.hidden) return;
      unfold();
      target.scrollIntoView();
    };
    readOn.hidden = text.offsetHeight < innerHeight;
    text.classList.toggle("sc-clamped", !readOn.hidden);
    readOn.addEventListener("click", unfold);
    addEventListener("hashchange", follow);
    addEventListener("load", follow);
    // A link that the keyboard reaches must not be out of sight.
    text.addEventListener("focusin", unfold);
  }

  // Not every browser opens a fold to show the line that an address names.
  function revealLine() {
    const line = /^#L\d+$/.test(location.hash) && document.querySelector(location.hash);
    if (!line) return;
    line.closest("details")?.setAttribute("open", "");
    line.scrollIntoView({ block: "center" });
  }
  addEventListener("hashchange", revealLine);
  revealLine();
})();
