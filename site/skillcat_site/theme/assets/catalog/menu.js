// On a narrow screen Material's menu opens from a label, which no keyboard can reach.
{
  const button = document.querySelector(".sc-menu");
  const drawer = document.getElementById("__drawer");
  const menu = document.querySelector(".md-sidebar--primary");
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });

  button.addEventListener("click", () => drawer.click());
  drawer.addEventListener("change", () => {
    button.ariaExpanded = drawer.checked;
    const first = [...menu.querySelectorAll(".md-nav__list a")].find(isShown);
    (drawer.checked ? first : button)?.focus({ preventScroll: true });
  });
  addEventListener("keydown", (event) => event.key === "Escape" && drawer.checked && drawer.click());
  // The open menu covers the page, so it closes when the focus moves on.
  menu.addEventListener("focusout", ({ relatedTarget: next }) => {
    if (!drawer.checked || !next || next === button || menu.contains(next)) return;
    drawer.checked = false;
    button.ariaExpanded = false;
  });
}
