// The size and the symbols, where the user has named them.
import { element } from "./elements.js";

const settingFields = ["size", "symbols"].map((id) => element(id, HTMLInputElement));

/** As `sudoku_sized` takes them. */
export function namedSize() {
  const [size, symbols] = settingFields.map(({ value }) => value.replace(/\s/g, ""));
  return { size: size.replace(/[×X*]|by/g, "x").replace(/^\d+$/, "$&x$&"), symbols };
}

function remind() {
  const { size, symbols } = namedSize();
  const parts = [size && `as ${size.replaceAll("x", "×")}`, symbols && `in the symbols ${symbols}`];
  element("reminder").hidden = !size && !symbols;
  element("reminder-text").textContent = `Every grid is read ${parts.filter(Boolean).join(", ")}.`;
}

/** @param {() => void} onChange */
export function watchSize(onChange) {
  for (const field of settingFields) {
    field.addEventListener("input", remind);
    field.addEventListener("change", onChange);
  }
  element("forget").addEventListener("click", () => {
    for (const field of settingFields) field.value = "";
    remind();
    onChange();
  });
  remind(); // a browser may have restored them
}
