// Small helpers for building the page.

export const byId = (id) => document.getElementById(id);

/** Builds an element. Strings become text nodes, so a post is never read as markup. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

/** Fills a menu and keeps the choice if it is still there. An open menu stays open if it can. */
export function offer(menu, options, usual = "") {
  const listing = (each) => JSON.stringify(Array.from(each, ({ value, text }) => [value, text]));
  if (listing(options) === listing(menu.options)) return;
  const chosen = options.some(({ value }) => value === menu.value) ? menu.value : usual;
  menu.replaceChildren(...options);
  menu.value = chosen;
}

/** Handles a form in place of the browser. */
export function onSubmit(form, handler) {
  form.onsubmit = (event) => {
    event.preventDefault();
    handler();
  };
}

export const percent = (value) => `${Math.round(value * 100)}%`;

export const figure = (number) => number.toLocaleString("en");

export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

const languages = new Intl.DisplayNames("en", { type: "language" });

export const languageName = (code) => languages.of(code);
