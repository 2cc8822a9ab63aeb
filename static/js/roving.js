// Makes each [data-roving] group one tab stop, with arrow keys inside it. Items that the selection
// has dimmed are passed over.

const lastFocused = new Map(); // From a group's id to an item's id.

function itemsOf(group) {
  const all = [...group.querySelectorAll(":scope > [id]")];
  const lit = all.filter((item) => item.dataset.fit !== "no");
  return lit.length ? lit : all;
}

function stopOf(group) {
  const items = itemsOf(group);
  return (
    items.find((item) => item.getAttribute("aria-pressed") === "true") ??
    items.find((item) => item.id === lastFocused.get(group.id)) ??
    items[0]
  );
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, height };
}

function nearest(items, from, direction) {
  const here = centre(from);
  const distance = ({ x, y }) =>
    (y - here.y) * direction > here.height / 3 ? Math.hypot(x - here.x, y - here.y) : Infinity;
  return items.reduce(
    (best, item) => (distance(centre(item)) < distance(centre(best)) ? item : best),
    from,
  );
}

export function paint() {
  for (const group of document.querySelectorAll("[data-roving]")) {
    const stop = document.activeElement.parentNode === group ? document.activeElement : stopOf(group);
    for (const item of group.querySelectorAll(":scope > [id]")) {
      item.tabIndex = item === stop ? 0 : -1;
    }
  }
}

/** Focus the first of these groups that has any items. */
export function focusFirstOf(...ids) {
  const groups = ids.map((id) => document.getElementById(id)).filter(Boolean);
  groups.map(stopOf).find(Boolean)?.focus({ preventScroll: true });
}

/**
 * Call before a swap. The result, if any, puts the focus back afterwards: htmx cannot focus a control
 * that only a script reveals, nor one that the move has removed.
 */
export function holdFocus({ detail }, { within, submit, fallbacks }) {
  let id = document.activeElement.closest(within) ? document.activeElement.id : null;
  // Some browsers give a button no focus when it is tapped.
  if (detail.requestConfig.elt.id === "action-form") id ??= submit;
  if (!id) return null;
  return () => {
    const element = document.getElementById(id);
    element?.focus({ preventScroll: true });
    if (document.activeElement !== element) focusFirstOf(...fallbacks);
  };
}

export function keydown({ target, key }) {
  const group = target.parentNode;
  if (!group.matches("[data-roving]")) return false;
  if (key === "Enter" || key === " ") {
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return true;
  }
  const items = itemsOf(group);
  const index = items.indexOf(target);
  const next = {
    ArrowRight: () => items[(index + 1) % items.length],
    ArrowLeft: () => items.at(Math.max(index, 0) - 1),
    ArrowDown: () => nearest(items, target, 1),
    ArrowUp: () => nearest(items, target, -1),
    Home: () => items[0],
    End: () => items.at(-1),
  }[key]?.();
  next?.focus();
  return Boolean(next);
}

document.addEventListener("focusin", ({ target }) => {
  if (!target.parentNode?.matches?.("[data-roving]")) return;
  lastFocused.set(target.parentNode.id, target.id);
  paint();
});
