import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { ANNOUNCEMENT, button, expect, field, headline, open, RECEIPT, tap, test } from "./helpers";

const LONG_WORK = "dice?roll=10000d6&roll=10000d6";

// A draft of the page is larger, so its tests leave this one out.
test("the file is small", { tag: "@release" }, () => {
  expect(gzipSync(readFileSync("../dist/tirada.html")).length).toBeLessThan(2_700_000);
});

test("the policy allows nothing from the network", () => {
  const policy = /Content-Security-Policy" content="([^"]*)"/.exec(readFileSync("../dist/tirada.html", "utf8"))[1];
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/http|\*|'self'|'unsafe-inline'|'unsafe-eval'/);
});

test("long work shows progress, and can be cancelled or replaced", async ({ page }) => {
  await open(page, LONG_WORK);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d+/);
  await button(page, "Cancel").click();
  await expect(page.locator(".problem")).toContainText("cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, "Try again").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await field(page, "Roll 2").fill("");
  await field(page, "Dice").fill("2");
  await expect(headline(page)).toHaveText("7 on average, from 2 to 12");
});

test("a failure in the worker gives a message and a fresh worker", async ({ page }) => {
  await open(page);
  await expect(headline(page)).toBeVisible();
  await page.workers()[0].evaluate(() => {
    JSON.parse = () => {
      throw new Error("on purpose");
    };
  });
  await field(page, "Target").fill("2");
  await expect(page.locator(".problem")).toContainText("Something went wrong");
  await button(page, "Try again").click();
  await expect(headline(page)).toHaveText("2.7778 %, one in 36");
});

test("a link from a later version says so", async ({ page }) => {
  await open(page, "tarot");
  await expect(page.locator(".problem")).toContainText("newer");
});

const SIGHTS = [
  "dice?roll=2d6&at-least=9&explain=",
  "dice?roll=300d6&roll=100d20&at-least=1100",
  "dice?roll=2d",
  "anydice",
  "odds?example=damage&set=edge=-1..1",
  "odds?example=poker",
  "pick",
  "flip",
  "plan",
  "shortcut",
  "announce",
  "reveal",
  "verify",
  "rfc3797",
  "penney/odds?roulette=american&explain=",
  "penney/table?cards=",
  "penney/play",
  "penney/play?opponent=person&sides=6",
  "anydice?program=output+4d6kh3",
  "dice?roll=let a = d6;%0A(a, a - d8)",
];

for (const [colorScheme, locale, width] of [
  ["light", "en", 1280],
  ["dark", "es", 360],
] as const) {
  test.describe(`${colorScheme}, ${locale}, ${width} px`, () => {
    test.use({ colorScheme, locale, viewport: { width, height: 800 } });
    for (const link of SIGHTS) {
      test(`${link} fits, and axe reports nothing`, async ({ page }) => {
        await open(page, link);
        if (link === "pick") {
          await page
            .locator("textarea")
            .fill(`Rifa;;\nNº;Socio;Papeletas\n${"1;Ana;2\n".repeat(7)}2;Luis;1\n3;Eva;1\n;Total;16`);
          await page.getByRole("button", { name: /^(Count the numbers|Contar los números)/ }).click();
          await page.locator(".rows .tick input:enabled:checked").first().uncheck();
          await page.locator(".primary").click();
          await expect(page.locator(".names li")).toHaveCount(1);
        }
        if (link === "announce") {
          await page.locator("textarea").fill("Ana\nLuis");
          await page.locator("[type=date]").fill("2031-01-01");
          await page.locator("[type=time]").fill("20:00");
          await page.locator(".start .primary").click();
          await page.locator(".steps .primary").click();
          await tap(page.locator(".steps .primary"));
        }
        if (link === "reveal" || link === "verify") {
          await page.locator("main [type=file]").setInputFiles(link === "reveal" ? ANNOUNCEMENT : RECEIPT);
        }
        if (link === "rfc3797") {
          await page.locator("textarea").first().fill("Ana\nLuis");
          await page.locator("textarea").last().fill("9319");
          await expect(page.locator(".names li")).toHaveCount(1);
        }
        await expect(page.locator(".answer, .mistake").locator(".report, .coin, .problem").first()).toBeVisible();
        await page.evaluate(axe.source);
        const violations = await page.evaluate(async () => (await window.axe.run()).violations);
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      });
    }
  });
}

test("a small phone shows an answer that is below the form, and that a table goes on", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 520 });
  await open(page, "penney/odds?cards=");
  await page.locator(".peek button").click();
  await expect(headline(page)).toBeInViewport();
  await expect(page.locator(".peek button")).toHaveCount(0);
  await page.locator(".has-more .scroller").evaluate((box) => box.scrollTo(9999, 0));
  await expect(page.locator(".has-more")).toHaveCount(0);
});
