// Measures the built page: its size, its time to a first answer, and its longest pause with a long list.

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

const bytes = readFileSync(PAGE);
console.log(`size: ${bytes.length} bytes, ${gzipSync(bytes).length} gzipped`);
await report("first answer", firstAnswer);
await report("longest task with 100,000 names", longestTask);
