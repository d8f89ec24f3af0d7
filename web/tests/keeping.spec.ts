// Nothing that a person typed or threw is lost or changed behind their back.

import { readFileSync } from "node:fs";
import { button, copied, doubleTap, expect, field, headline, open, openOverHttp, pause, tab, test } from "./helpers";

// Playwright turns off the browser's limit on changes of the address, which users have.
test.use({
  launchOptions: { executablePath: process.env.CHROMIUM, ignoreDefaultArgs: ["--disable-ipc-flooding-protection"] },
});

test("each part and each of its tabs is as it was left, after a reload elsewhere", async ({ page }) => {
  await open(page, "dice?roll=3d8");
  await button(page, "100 times").click();
  await expect(page.locator(".readout")).toContainText("/100)");
  const observed = await page.locator(".readout").textContent();
  await tab(page, "Draw");
  await tab(page, "Plans and costs");
  await field(page, "Number of options").fill("11");
  await tab(page, "Flip a coin");
  await expect(page.locator(".coin")).toBeVisible();
  await page.reload();
  await tab(page, "Plans and costs");
  await expect(field(page, "Number of options")).toHaveValue("11");
  await tab(page, "Dice");
  await expect(page.locator(".readout")).toHaveText(observed);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("each quick tap throws, and throws that were cleared can be had back", async ({ page }) => {
  await open(page);
  await button(page, "100 times").click();
  await doubleTap(page, button(page, "once"));
  await expect(page.locator(".trials")).toContainText("102 so far");
  await pause(page);
  await doubleTap(page, button(page, "Clear"));
  await expect(page.locator(".plot .dot")).toHaveCount(0);
  await pause(page);
  await button(page, "Undo").click();
  await expect(page.locator(".readout")).toContainText("/102)");
});

test("after hundreds of quick edits, the link, a reload and the tabs have the last one", async ({ page }) => {
  await openOverHttp(page, "dice");
  const type = (first) =>
    field(page, "Or write the roll").evaluate(async (box, from) => {
      for (let i = from; i <= from + 300; i++) {
        box.value = `d6+${i}`;
        box.dispatchEvent(new Event("input", { bubbles: true }));
        await Promise.resolve();
      }
    }, first);
  await type(0);
  expect(await copied(page, "Copy link")).toBe("http://tirada.test/#1/dice?exactly=&roll=d6%2B300");
  await type(1000);
  await page.reload();
  await expect(field(page, "Or write the roll")).toHaveValue("d6+1300");
  await type(2000);
  await tab(page, "AnyDice");
  await expect(field(page, "Program")).toBeVisible();
  await page.goBack();
  await expect(field(page, "Or write the roll")).toHaveValue("d6+2300");
});

test("a table and a chart are copied over plain http", async ({ page }) => {
  await openOverHttp(page, "dice?roll=d2");
  expect(await page.evaluate(() => "clipboard" in navigator)).toBe(false);
  expect(await copied(page, "Copy table")).toContain("1\t50.0000 %\t1 / 2");
  await expect(button(page, "Copy table")).toBeFocused();
  expect(await copied(page, "Copy chart", "text/html")).toContain('<img src="data:image/png;base64,iVBOR');
  await expect(page.getByText("Copied, for pasting into a document")).toBeVisible();
});

test("a link to a file on the disk says that it opens only here", async ({ page }) => {
  await open(page, "dice?roll=d2");
  await button(page, "Copy link").click();
  await expect(page.getByText("opens only on this device")).toBeVisible();
});

test("version 1 of what the dice, a public draw and a match keep is still read", async ({ page }) => {
  await open(page, "flip");
  const stored = JSON.parse(readFileSync("tests/kept-1.json", "utf8"));
  await page.evaluate((items) => Object.assign(sessionStorage, items) && null, stored);
  await page.reload();
  await tab(page, "Dice");
  await expect(field(page, "Bonus")).toHaveValue("1d4");
  await expect(page.locator(".roller .report")).toBeVisible();
  await expect(page.locator(".trials")).toContainText("100 so far");
  await expect(button(page, "Hide table")).toBeVisible();
  await button(page, "Undo").click();
  await expect(field(page, "Or write the roll")).toHaveValue("4d6kh3");

  await pause(page);
  await tab(page, "Public draw");
  await expect(page.getByLabel("The published numbers")).toHaveValue("9319");
  await tab(page, "1. Announce");
  await expect(field(page, "Time of day")).toHaveValue("17:59:23");
  await expect(page.locator(".post")).toContainText("Public draw: Raffle");
  await tab(page, "2. Reveal");
  await expect(page.locator(".names li")).toHaveText(["Ana García"]);
  await tab(page, "3. Verify a receipt");
  await expect(headline(page)).toContainText("matches the commitment");
  await expect(page.locator("tbody tr")).toHaveText([/Eva/]);

  await tab(page, "Penney");
  await expect(page.getByRole("row", { name: "Computer (BRB)" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "The score after 100 games" })).toBeVisible();
  await page.getByRole("radio", { name: "Coin" }).check();
  await expect(field(page, "Chance of heads")).toHaveValue("0.6");
});

test("what is stored in an unknown form is passed over, and the page works without storage", async ({ page }) => {
  await open(page);
  await page.evaluate(
    () => Object.assign(sessionStorage, { "tirada-trials": '{"version":99,"value":7}', "tirada-places": "{" }) && null,
  );
  await page.reload();
  await expect(headline(page)).toContainText("one in 6");
  await page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new Error("turned off");
      },
    }),
  );
  await page.reload();
  await button(page, "100 times").click();
  await tab(page, "Penney");
  await tab(page, "Dice");
  await expect(page.locator(".trials")).toContainText("100 so far");
});
