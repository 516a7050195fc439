// Shows the core's pages in frames. They hold users' text, so they may run no script. A sandbox
// cannot see to that, since in WebKit it would also silence the page's listeners for a drop.

const NO_SCRIPTS = `<meta http-equiv="Content-Security-Policy" content="script-src 'none'">`;

/**
 * @param {HTMLIFrameElement} frame
 * @param {string} page which starts with its doctype
 */
export function showInFrame(frame, page) {
  frame.srcdoc = page.replace(">", `>${NO_SCRIPTS}`);
}
