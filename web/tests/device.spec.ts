// What the device remembers: a Secret Santa, and the saved copy of everything.

import { readFileSync } from "node:fs";
import { answerWarning, button, expect, field, LIST, open, press, saved, savedFile, tap, test } from "./helpers";

const BACKUP = readFileSync("tests/backup-1.json", "utf8");

const restore = (page, text) =>
  field(page, "Restore a copy…").setInputFiles({ name: "c.json", mimeType: "text/plain", buffer: Buffer.from(text) });
const showBackups = (page) => page.getByText("What this device remembers", { exact: true }).click();
const titles = (page) => page.locator(".held bdi");

async function nextDay(page) {
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
}

async function drawSanta(page) {
  await open(page, "santa");
  await field(page, LIST).fill("Ana\nLuis\nEva\nMar");
  await tap(button(page, "Draw"));
  await expect(page.locator(".sealed")).toContainText("Opened: 0 of 4");
}

async function receiverOf(page, giver) {
  await tap(page.locator(".sealed").getByRole("button", { name: giver }));
  await tap(button(page, "Open it"));
  const receiver = await page.getByRole("dialog").locator("strong").textContent();
  await tap(page.getByRole("dialog").locator(".primary"));
  return receiver;
}

test("a Santa is remembered only when asked, then outlasts its tab, and is gone once forgotten", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { wasAsked: true }).wasAsked;
  });
  await drawSanta(page);
  expect(await page.evaluate("[localStorage.length, !!window.wasAsked]")).toEqual([0, false]);
  await tap(button(page, "Remember it on this device"));
  await answerWarning(page, "Remember it on this device");
  const receiver = await receiverOf(page, "Ana");
  expect(await page.evaluate("wasAsked")).toBe(true);
  await nextDay(page);
  await expect(page.locator(".sealed")).toContainText("Opened: 1 of 4");
  await expect(page.locator(".sealed .note")).toHaveCount(0);
  expect(await receiverOf(page, "Ana")).toBe(receiver);
  await press(page, "Forget this draw");
  await answerWarning(page, "Forget this draw");
  await expect(page.locator(".sealed")).toHaveCount(0);
  expect(await page.evaluate("localStorage.length")).toBe(0);
});

test("a second tab follows a Santa that is drawn again or forgotten, even if it was asleep", async ({
  page,
  context,
}) => {
  await drawSanta(page);
  await tap(button(page, "Remember it on this device"));
  await answerWarning(page, "Remember it on this device");
  const other = await context.newPage();
  await open(other, "santa");
  const time = (one) => one.evaluate(() => JSON.parse(sessionStorage["tirada-santa"]).value?.time);
  const first = await time(other);
  await press(page, "Draw again");
  await answerWarning(page, "Draw again");
  await expect.poll(() => time(other)).toBeGreaterThan(first);
  expect(await time(other)).toBe(await time(page));

  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await other.reload();
  await press(page, "Forget this draw");
  await answerWarning(page, "Forget this draw");
  await expect(other.locator(".sealed")).toBeVisible();
  await other.reload();
  await expect(button(other, "Draw")).toBeVisible();
  await expect(other.locator(".sealed")).toHaveCount(0);
});

test("an installed app, which has no tab to leave open, remembers its Santa", async ({ page }) => {
  await page.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
  });
  await drawSanta(page);
  await nextDay(page);
  await expect(page.getByText("This draw is remembered on this device.")).toBeVisible();
});

test("a Santa of the first format opens whole", async ({ page }) => {
  await open(page, "santa");
  const stored = JSON.parse(readFileSync("tests/remembered-santa-1.json", "utf8"));
  await page.evaluate((items) => Object.assign(localStorage, items) && 0, stored);
  await nextDay(page);
  await expect(page.locator(".sealed")).toContainText("Opened: 1 of 3");
  expect(await receiverOf(page, "Luis")).toBe("Ana");
});

test("a copy of the first format restores everything, and is saved again as it was", async ({ page }) => {
  await open(page, "santa");
  await showBackups(page);
  await restore(page, `\ufeff${BACKUP.replaceAll("\n", "\r\n")}`);
  await expect(page.locator(".sealed")).toContainText("Opened: 1 of 3");
  const { name, text } = await savedFile(page, "Save a copy");
  expect([name, JSON.parse(text)]).toEqual([
    expect.stringMatching(/^tirada-copy-[\d-]{10}\.json$/),
    JSON.parse(BACKUP),
  ]);
  await open(page, "turns");
  await nextDay(page);
  await tap(button(page, "Open 3.º B"));
  await expect(page.locator(".attendance .done bdi")).toHaveText(["Eva"]);
});

test("restoring replaces nothing unasked, however often it is done", async ({ page }) => {
  await open(page, "turns");
  await showBackups(page);
  await restore(page, BACKUP);
  await expect(titles(page)).toHaveText(["3.º B"]);
  const other = BACKUP.replace('"name": "Eva"', '"name": "Ana"').replace("1798", "1799");
  for (const _ of [1, 2]) {
    await restore(page, other);
    await tap(page.getByRole("alertdialog").getByRole("button", { name: "Cancel" }));
    await expect(titles(page)).toHaveText(["3.º B", "3.º B (2)"]);
  }
  await page.evaluate(() => document.body.click());
  const { lists, santa } = JSON.parse(await saved(page, "Save a copy"));
  expect([lists[0], santa]).toEqual([JSON.parse(BACKUP).lists[0], JSON.parse(BACKUP).santa]);
});

test("a file that is no whole copy says why, and changes nothing", async ({ page }) => {
  await open(page);
  await showBackups(page);
  for (const [text, cause] of [
    ["round,name\n1,Ana", "was not made by"],
    [BACKUP.slice(0, 300), "cut short"],
    [BACKUP.replace('"version": 1', '"version": 2'), "newer Tirada"],
    [BACKUP.replace('"round": 1', '"round": "1"'), "edited"],
    ["null", "was not made by"],
    [BACKUP.replace('"giver": "Ana"', '"giver": null'), "edited"],
  ]) {
    await restore(page, text);
    await expect(page.locator(".backups .problem")).toContainText(cause);
  }
  expect(await page.evaluate("localStorage.length")).toBe(0);
});
