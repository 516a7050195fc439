// Finding and making elements. Text goes in only as text, never as markup.

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks #${id}.`);
  return /** @type {Kind} */ (found);
}

/**
 * @param {string} tag
 * @param {string} text
 */
export function make(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * @param {string} text
 * @param {() => void} action
 */
export function makeButton(text, action) {
  return Object.assign(make("button", text), { onclick: action });
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * What the build put into the page.
 * @param {"wasm" | "worker" | "sample" | "booklet"} name
 */
export function embedded(name) {
  return element(`embedded-${name}`, HTMLScriptElement).text;
}
