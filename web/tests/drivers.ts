// Firefox and WebKit as the system has them, through WebDriver. Playwright drives only its own builds of those.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** Gives the browser, and the function that ends it. */
async function drive(program, environment, capabilities) {
  const port = await findFreePort();
  const address = `http://127.0.0.1:${port}`;
  const driver = spawn(program, [`--port=${port}`], { env: { ...process.env, ...environment }, stdio: "ignore" });
  try {
    await waitForServer(address, 30_000);
    const browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    return [browser, () => browser.quit().finally(() => driver.kill())];
  } catch (error) {
    driver.kill();
    throw error;
  }
}

export const firefox = () =>
  drive(
    process.env.GECKODRIVER,
    { LANG: "C.UTF-8" },
    { browserName: "firefox", "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } },
  );

export async function webkit(environment = {}) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(screen.stdout, "data");
  const display = { DISPLAY: `:${Number(number)}`, LANG: "en_US.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  try {
    const [browser, end] = await drive(
      process.env.WEBKIT_DRIVER,
      { ...display, ...environment },
      { browserName: "MiniBrowser" },
    );
    return [browser, () => end().finally(() => screen.kill())];
  } catch (error) {
    screen.kill();
    throw error;
  }
}
