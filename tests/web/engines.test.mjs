// The main paths in Firefox and WebKit, from disk. The other tests take them in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ENGINES, startBrowser, until } from "./driver.mjs";
import * as harness from "./harness.mjs";

const { CLEAN, GOOD, HARD, SOLVED, TYPO, command, makeDatabase, pagePath, write } = harness;
const rows = (solution) => `puzzle,solution\n${GOOD},${solution}\n${HARD},\n`;
const wrong = write("wrong.csv", rows(TYPO));
const example = makeDatabase("example.db", ".read sql/example.sql");

function outcome(browser) {
  return until(() =>
    browser.run(() => {
      const [working, failure, status] = ["working", "failure", "status"].map((id) =>
        document.getElementById(id),
      );
      return working.hidden && (failure.textContent || status.textContent);
    }),
  );
}

const textOf = (browser, id) => browser.run((its) => document.getElementById(its).textContent, id);

/** No driver gives a download's bytes, so they are taken from its link. */
async function download(browser, button) {
  await browser.run(() => {
    window.saved = null;
    URL.createObjectURL = (blob) => (blob.text().then((text) => (window.saved = text)), "#");
    HTMLAnchorElement.prototype.click = () => {};
  });
  await browser.click(button);
  return until(() => browser.run(() => window.saved));
}

const PATHS = {
  async "a pasted grid has its steps"(browser) {
    await browser.type("#pasted", HARD);
    await browser.click("#check");
    assert.match(await outcome(browser), CLEAN);
    await browser.click("#next");
    assert.match(await textOf(browser, "step-name"), /^Step 1 of \d+: hidden single/);
  },

  async "files are audited together, and mended"(browser) {
    await browser.type("#picker", wrong);
    assert.equal(await outcome(browser), "Checked: 1 error.");
    assert.equal(await download(browser, "#save-mended"), rows(SOLVED));
    await browser.type("#picker", example);
    await until(async () => /^Checked: 4 errors/.test(await outcome(browser)));
    assert.equal(await download(browser, "#save-json"), command("--json", wrong, example));
  },

  async "the report is shown, and takes a drop"(browser) {
    await browser.click("#sample-database");
    await until(() => browser.run(() => /px/.test(document.getElementById("frame").style.height)));
    await browser.run((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.txt"));
      const { body } = document.getElementById("frame").contentDocument;
      body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, `${GOOD}\n${GOOD}\n`);
    assert.equal(await outcome(browser), "Checked: No errors, but 1 warning.");
  },

  async "a booklet is made"(browser) {
    await browser.click("details:has(#booklet-form) summary");
    await browser.click("#booklet-form button");
    assert.equal(await outcome(browser), "Made 6 puzzles.");
    assert.equal((await download(browser, "#save-booklet")).match(/<figure/g).length, 12);
  },
};

for (const [engine, settings] of Object.entries(ENGINES)) {
  test(engine, async (context) => {
    const browser = await startBrowser(settings);
    try {
      for (const [name, take] of Object.entries(PATHS)) {
        await browser.open(pathToFileURL(pagePath).href);
        await context.test(name, () => take(browser));
      }
    } finally {
      await browser.close();
    }
  });
}
