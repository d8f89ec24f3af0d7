// The main job of each part in Firefox and WebKit. Every other test runs in Chromium.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { By, Key, until } from "selenium-webdriver";
import { firefox, webkit } from "./drivers";
import { LIST, RECEIPT } from "./helpers";
import { startHost } from "./host";

test.skip(process.platform !== "linux", "WebKit has a driver only on Linux");
test.setTimeout(180_000);

const PAGE = new URL("../../dist/tirada.html", import.meta.url).href;

/** What a person does with a browser. */
function user(browser, root) {
  const find = (by) => browser.wait(until.elementLocated(by), 30_000);
  const text = (css) => browser.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", css);
  const click = async (path) => {
    const control = await find(By.xpath(`${path}[not(@aria-disabled="true")]`));
    await browser.executeScript("arguments[0].scrollIntoView({ block: 'center' }); document.body.click()", control);
    await control.click();
  };
  return {
    text,
    open: (link) => browser.get(`${root}#1/${link}`),
    goTo: (name) => click(`//nav//a[normalize-space()="${name}"]`),
    press: (name, within = "main") => click(`//${within}//button[normalize-space()="${name}"]`),
    type: async (label, keys) => (await find(By.xpath(`//*[@id=//label[.="${label}"]/@for]`))).sendKeys(keys),
    give: async (file) => (await find(By.css("main [type=file]"))).sendKeys(resolve(file)),
    sees: (css, wanted) =>
      expect.poll(async () => (await text(css)).replace(/\s/g, " "), { timeout: 30_000 }).toMatch(wanted),
  };
}

async function mainJobs({ open, goTo, press, type, give, sees, text }) {
  await open("dice?roll=2d6&at-least=1");
  await type("Target", "0");
  await sees(".headline", "16.6667 %, one in 6");
  await press("Roll it and show each die or card");
  await sees(".roller .headline", /\d/);

  await goTo("Calculators");
  await type("Search the calculators", "birthday");
  await sees(".gallery", /birthday/i);
  await open("odds?example=birthdays");
  await sees(".answer", "50.7297 %");

  await open("anydice?program=output+[highest+3+of+4d6]");
  await sees(".headline", "12.2446");

  await goTo("Draw");
  await type(LIST, ["Ana", "Luis", "Eva", "Mar"].join(Key.ENTER));
  await sees(".entries", "Mar");
  await press("Draw");
  await sees(".names li", /^(Ana|Luis|Eva|Mar)$/);
  await goTo("Turns");
  await press("Next");
  await sees(".answer .headline", "3 are left");
  await goTo("Secret Santa");
  await press("Draw");
  await press("Ana", '*[@class="sealed"]');
  await press("Open it");
  await sees("dialog strong", /^(Luis|Eva|Mar)$/);
  await press(await text("dialog .primary"));

  await open("verify");
  await give(RECEIPT);
  await type("The text that was posted", JSON.parse(readFileSync(RECEIPT, "utf8")).announcement.commitment);
  await sees(".headline", "matches the commitment");
  await sees(".names li", JSON.parse(readFileSync(RECEIPT, "utf8")).winners[0].name);

  await goTo("Penney");
  await sees(".headline", "THH wins, 7 to 1");
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} does the main job of each part on the site, and opens the one file`, async () => {
    const [host, [browser, end]] = [await startHost(), await start()];
    try {
      const visitor = user(browser, host.root);
      await mainJobs(visitor);
      await visitor.sees("footer", "is now on this device");
      host.stop();
      await browser.get(`${host.root}es/birthdays/`);
      await visitor.sees(".answer", "50,7297 %");
      await user(browser, PAGE).open("dice?roll=2d6&exactly=7");
      await visitor.sees(".headline", "16.6667 %, one in 6");
    } finally {
      host.stop();
      await end();
    }
  });
}

test("WebKit with Safari's small stack solves deep calls, and names the cause of what is deeper", async () => {
  const [browser, end] = await webkit({ JSC_maxPerThreadStackUsage: "524288" });
  try {
    const visitor = user(browser, PAGE);
    const ask = (question) => visitor.open(`dice?roll=${encodeURIComponent(question)}`);
    await mainJobs(visitor);
    for (const depth of [40, 5000]) {
      await ask(`let up(n) = if(n = 0, 0, max(0, up(n - 1)) + 1); up(${depth})`);
      await visitor.sees(".headline", `${depth} on average`);
    }
    await ask(`${"max(1, ".repeat(190)}d6${")".repeat(190)}`);
    await visitor.sees(".answer", /3.5000 on average|deeper than this browser has room for/);
    await ask("d4");
    await visitor.sees(".headline", "2.5000 on average");
  } finally {
    await end();
  }
});
