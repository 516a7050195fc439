// What can be taken away from an audit. All but the report are made when they are asked for.
import { counted, element, make, makeButton } from "./elements.js";
import { announce, work } from "./progress.js";

/**
 * @param {string} name
 * @param {Blob} content
 */
export function save(name, content) {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(content),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // nothing tells when a download has begun
  announce(`Made ${name}.`);
}

/** @param {Copy} copy */
function saveCopy({ name, content }) {
  const mended = name.replace(/(\.[^./]*)?$/, "-mended$&").replaceAll("/", "-");
  save(name === "pasted text" ? `${mended}.txt` : mended, content);
}

/** @param {Copy[]} copies */
function showCopies(copies) {
  const items = copies.map((copy) => {
    const item = make("li", `${copy.name}: ${counted(copy.mendedCells, "grid")} mended. `);
    item.append(makeButton("Download", () => saveCopy(copy)));
    return item;
  });
  const note = copies.length
    ? "Faults without a safe fix are left as they were."
    : "None of the faults has a safe fix, so there is no copy.";
  element("copies").replaceChildren(...items, make("li", note));
  announce(note);
  if (copies.length === 1) saveCopy(copies[0]);
}

/**
 * @param {string} report
 * @param {Source} source
 * @param {boolean} hasErrors
 */
export function offerDownloads(report, source, hasErrors) {
  element("save-html").onclick = () =>
    save("sudoku-report.html", new Blob([report], { type: "text/html" }));
  for (const format of /** @type {const} */ (["csv", "json"])) {
    element(`save-${format}`).onclick = async () => {
      const findings = await work(format, source);
      if (findings) save(`sudoku-findings.${format}`, findings);
    };
  }
  element("copies").replaceChildren();
  element("save-mended").hidden = !hasErrors;
  element("save-mended").onclick = async () => {
    const copies = await work("mend", source);
    if (copies) showCopies(copies);
  };
}
