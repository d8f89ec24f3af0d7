// The worker remembers what it has worked out. These count its steps, and time nothing.

import { button, expect, field, headline, names, open, RECEIPT, saved, test } from "./helpers";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    Object.assign(window, { steps: [], workers: 0 });
    window.Worker = class extends Worker {
      constructor(source) {
        super(source);
        window.workers++;
        this.addEventListener("message", ({ data }) => window.steps.push(...(data.reply?.worked_out ?? [])));
      }
    };
  }),
);

/** A worker that is ended reports nothing, so there must have been only one. */
async function expectSteps(page, steps) {
  expect(await page.evaluate("({ steps, workers })")).toEqual({ steps, workers: 1 });
}

test("a view, a target, a throw, a real roll, an export and a language solve no dice again", async ({ page }) => {
  await open(page, "dice?roll=3d6&at-least=17");
  await expect(headline(page)).toHaveText("1.8519 %, one in 54");
  await page.getByRole("radio", { name: "At least" }).check();
  await expect(page.locator(".readout")).toContainText("At least 17");
  await field(page, "Target").fill("18");
  await expect(headline(page)).toContainText("one in 216");
  await button(page, "100 times").click();
  await expect(page.locator(".plot .dot")).toHaveCount(16);
  await button(page, "Roll it and show each die").click();
  await expect(page.locator(".roller .headline")).toBeVisible();
  expect(await saved(page, "Save as CSV")).toContain(",observed\n");
  await button(page, "Español").click();
  await expect(page.locator(".answer .headline")).toContainText("uno entre 216");
  await expectSteps(page, ["solution", "trials", "aside"]);
});

test("a view that is changed during long work waits for it", async ({ page }) => {
  await open(page, "dice?roll=2d6");
  await expect(headline(page)).toBeVisible();
  // The worker holds back its next reply until it is released, as if the work were long.
  await page.workers()[0].evaluate(() => {
    const send = postMessage;
    self.postMessage = (message) => {
      self.release = () => send(message);
      self.postMessage = send;
    };
  });
  await field(page, "Dice").fill("3");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("radio", { name: "At most" }).check();
  // Well past the moment at which an unwanted worker is ended.
  await page.waitForTimeout(400);
  await page.workers()[0].evaluate("release()");
  await expect(page.locator(".readout")).toContainText("At most 18");
  await expectSteps(page, ["solution", "solution"]);
});

test("a list is read once, however often its coin is thrown", async ({ page }) => {
  await open(page, "pick");
  await field(page, "Names or options, one a line").fill("Ana\nLuis\nEva");
  await field(page, "Drawn by").selectOption("real");
  await button(page, "Start").click();
  for (const name of ["Tails", "Tails", "Heads", "Tails"]) await button(page, name).click();
  await expect(names(page)).toHaveText(["Luis"]);
  await expectSteps(page, ["file", "aside"]);
});

test("a receipt is verified once, however it is searched", async ({ page }) => {
  await open(page, "verify");
  await page.locator("[type=file]").setInputFiles(RECEIPT);
  await field(page, "Find your name").pressSequentially("luis j");
  await expect(page.locator("tbody tr")).toHaveCount(1);
  await expectSteps(page, ["solution"]);
});
