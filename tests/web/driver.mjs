// Just enough of WebDriver to use the page from disk in Firefox and in WebKit, which needs a display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE_MS = 60_000;

export const ENGINES = {
  Firefox: {
    command: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr", args: ["-headless"] } },
  },
  WebKit: { command: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The first truthy result. */
export async function until(attempt) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${attempt}`);
}

export async function startBrowser({ command, capabilities }) {
  const port = await freePort();
  const driver = spawn(command, [`--port=${port}`], { stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const find = async (value) =>
    `/element/${(await send("/element", { using: "css selector", value }))[ELEMENT]}`;
  try {
    await until(() => send("/status").catch(() => null));
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
    base += `/session/${sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }
  return {
    open: (url) => send("/url", { url }),
    click: async (selector) => send(`${await find(selector)}/click`, {}),
    type: async (selector, text) => send(`${await find(selector)}/value`, { text }),
    run: (action, ...args) =>
      send("/execute/sync", { script: `return (${action})(...arguments)`, args }),
    close: () => send("", undefined, "DELETE").finally(() => driver.kill()),
  };
}
