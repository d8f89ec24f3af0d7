// Measures the built page: its size, its time to a first answer, and how it bears a long list.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";

const PAGE = new URL("../dist/tirada.html", import.meta.url);
const RUNS = 7;

/** Each run has a browser of its own, so that nothing is cached or compiled beforehand. */
async function report(what: string, measure: (page: Page) => Promise<number>): Promise<void> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    times.push(Math.round(await measure(await browser.newPage({ locale: "en" }))));
    await browser.close();
  }
  times.sort((a, b) => a - b);
  console.log(`${what}: median ${times[RUNS >> 1]} ms, from ${times[0]} to ${times.at(-1)}`);
}

async function firstAnswer(page: Page): Promise<number> {
  await page.addInitScript(`window.shownAt = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector(".headline")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true }));`);
  await page.goto(PAGE.href);
  return Number(await page.evaluate("shownAt"));
}

/** The browser reports only tasks over 50 ms, so 0 means that there was none. */
async function longestTask(page: Page): Promise<number> {
  await page.goto(`${PAGE.href}#1/pick`);
  await page.getByRole("radio", { name: "An order" }).check();
  await page.evaluate(`window.pasted = new DataTransfer();
    pasted.setData("text", Array.from({ length: 100000 }, (_, i) => "Name " + i).join("\\n"));`);
  await page.evaluate(`window.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
    }).observe({ type: "longtask" });
    const paste = new ClipboardEvent("paste", { clipboardData: pasted, bubbles: true, cancelable: true });
    setTimeout(() => document.querySelector("textarea").dispatchEvent(paste));`);
  await page.locator(".primary").click();
  await page.waitForSelector(".names li");
  await page.waitForTimeout(1000);
  return Number(await page.evaluate("longest"));
}

/** From an action on the table of a long list to the frame that shows what came of it. */
const inTable = (action: string, isShown: string) => async (page: Page) => {
  await page.goto(`${PAGE.href}#1/pick`);
  await page.evaluate(`const pasted = new DataTransfer();
    pasted.setData("text", Array.from({ length: 100000 }, (_, i) => "Name " + i + "\\tTown\\t2").join("\\n"));
    window.find = (selector) => document.querySelector(selector);
    window.paste = () => find("textarea").dispatchEvent(new ClipboardEvent("paste", { clipboardData: pasted, cancelable: true }));`);
  if (action !== "paste()") {
    await page.evaluate("paste()");
    await page.waitForSelector(".entries");
    await page.waitForSelector(".rows");
  }
  return Number(
    await page.evaluate(`new Promise((resolve) => {
      const start = performance.now();
      const look = () => (${isShown} ? setTimeout(() => resolve(performance.now() - start)) : requestAnimationFrame(look));
      ${action};
      look();
    })`),
  );
};

const bytes = readFileSync(PAGE);
console.log(`size: ${bytes.length} bytes, ${gzipSync(bytes).length} gzipped`);
await report("first answer", firstAnswer);
await report("longest task with 100,000 names", longestTask);
await report("100,000 rows pasted", inTable("paste()", `find(".rows") && find(".entries")`));
await report("a row unticked", inTable(`find(".rows .tick").click()`, `find(".count").innerText.includes("99999")`));
await report(
  "a page turned",
  inTable(`find("[aria-label='Last rows']").click()`, `find(".rows tbody").innerText.includes("99999")`),
);
