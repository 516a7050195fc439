// The audit's report, in a frame that runs no script, and the downloads.
import { element } from "./elements.js";
import { announce, work } from "./progress.js";

const frame = element("frame", HTMLIFrameElement);

/**
 * @param {string} name
 * @param {Blob} content
 */
function save(name, content) {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(content),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // nothing tells when a download has begun
  announce(`Made ${name}.`);
}

/** Makes the frame as tall as its report, so that the page has one scroll bar. */
function fitFrame() {
  const report = frame.contentDocument;
  if (!report) return;
  // The report's links to its own sections would otherwise be taken as links to this page.
  for (const link of report.links) link.href = `about:srcdoc${link.hash}`;
  const root = report.documentElement;
  new ResizeObserver(() => (frame.style.height = `${root.offsetHeight + 1}px`)).observe(root);
}

/**
 * @param {string} report
 * @param {Source} source
 * @returns {string} its verdict
 */
export function showReport(report, source) {
  frame.srcdoc = report;
  frame.style.height = "100vh"; // until it has loaded, so that there is room to scroll to it
  element("report").hidden = false;
  element("save-html").onclick = () =>
    save("sudoku-report.html", new Blob([report], { type: "text/html" }));
  // Most people want only the report, so the full list is made when it is asked for.
  for (const format of /** @type {const} */ (["csv", "json"])) {
    element(`save-${format}`).onclick = async () => {
      const findings = await work(format, source);
      if (findings) save(`sudoku-findings.${format}`, findings);
    };
  }
  const parsed = new DOMParser().parseFromString(report, "text/html");
  return parsed.querySelector(".verdict strong")?.textContent ?? "";
}

frame.addEventListener("load", fitFrame);
