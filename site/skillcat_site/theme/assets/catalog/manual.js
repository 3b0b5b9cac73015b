// Tables and code that scroll sideways must be reachable by keyboard. Material wraps them as it starts.
addEventListener("load", () => {
  for (const box of document.querySelectorAll(".md-typeset__scrollwrap, pre > code")) {
    // Material takes it away from code that fits, and is late to give it back as the window narrows.
    const restore = () => box.hasAttribute("tabindex") || (box.tabIndex = 0);
    new MutationObserver(restore).observe(box, { attributeFilter: ["tabindex"] });
    restore();
  }
});

// A verdict's link to the guide to disputes says what is disputed.
const report = document.querySelector("#sc-report code");
const facts = new URLSearchParams(location.search);
if (report && facts.has("skill")) {
  const names = ["Skill", "Digest", "Example", "Verdict"].filter((name) => facts.has(name.toLowerCase()));
  report.textContent = names.map((name) => `${name}: ${facts.get(name.toLowerCase())}`).join("\n");
}
