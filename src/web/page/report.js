// The audit's report, in a frame that is as tall as it is.
import { offerDownloads } from "./downloads.js";
import { element } from "./elements.js";
import { showInFrame } from "./frames.js";

const frame = element("frame", HTMLIFrameElement);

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
 * @returns {string} its verdict, and what could not be seen
 */
export function showReport(report, source) {
  showInFrame(frame, report);
  frame.style.height = "100vh"; // until it has loaded, so that there is room to scroll to it
  element("report").hidden = false;
  const verdict = new DOMParser().parseFromString(report, "text/html").querySelector(".verdict");
  offerDownloads(report, source, !!verdict?.matches(".error"));
  const [headline, ...cautions] = verdict?.querySelectorAll("strong, b") ?? [];
  return [`${headline.textContent}.`, ...cautions.map(({ textContent }) => textContent)].join(" ");
}

frame.addEventListener("load", fitFrame);
