// The worker remembers what it has worked out. These count its steps, and time nothing.

import { readFileSync } from "node:fs";
import { button, expect, field, headline, names, open, press, RECEIPT, saved, test } from "./helpers";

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

/** The worker holds back its next reply until it is released, as if the work were long. */
const holdNextReply = (page) =>
  page.workers()[0].evaluate(() => {
    const send = postMessage;
    self.postMessage = (message) => {
      self.release = () => send(message);
      self.postMessage = send;
    };
  });

test("a view, a target, a throw, a real roll, an export and a language solve no dice again", async ({ page }) => {
  await open(page, "dice?roll=3d6&at-least=17");
  await expect(headline(page)).toHaveText("1.8519 %, one in 54");
  await page.getByRole("radio", { name: "At least" }).check();
  await expect(page.locator(".readout")).toContainText("At least: 17");
  await field(page, "Target").fill("18");
  await expect(headline(page)).toContainText("one in 216");
  await button(page, "100 times").click();
  await expect(page.locator(".plot .dot")).toHaveCount(16);
  await button(page, "Roll it and show each die or card").click();
  await expect(page.locator(".roller .headline")).toBeVisible();
  expect(await saved(page, "Save as CSV")).toContain(",observed\n");
  await button(page, "Español").click();
  await expect(page.locator(".answer .headline")).toContainText("uno entre 216");
  await expectSteps(page, ["solution", "trials", "aside"]);
});

test("a view that is changed during long work waits for it", async ({ page }) => {
  await open(page, "dice?roll=2d6");
  await expect(headline(page)).toBeVisible();
  await holdNextReply(page);
  await field(page, "Dice").fill("3");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("radio", { name: "At most" }).check();
  // Well past the moment at which an unwanted worker is ended.
  await page.waitForTimeout(400);
  await page.workers()[0].evaluate("release()");
  await expect(page.locator(".readout")).toContainText("At most: 18");
  await expectSteps(page, ["solution", "solution"]);
});

test("cancelling an exact answer or some throws brings back the answer without them", async ({ page }) => {
  await open(page, "dice?roll=2000d6kh1000");
  await expect(headline(page)).toContainText("≈");
  await holdNextReply(page);
  await press(page, "Work it out exactly", "Cancel");
  await expect(headline(page)).toContainText("≈");
  await expect(button(page, "Work it out exactly")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);

  await field(page, "Or write the roll").fill("d6");
  await expect(headline(page)).toContainText("from 1 to 6");
  await holdNextReply(page);
  await press(page, "100 times", "Cancel", "Answer without the throws");
  await expect(headline(page)).toContainText("from 1 to 6");
});

test("a long save can be cancelled", async ({ page }) => {
  await open(page);
  await expect(headline(page)).toBeVisible();
  await holdNextReply(page);
  await button(page, "Save as CSV").click();
  await button(page, "Cancel the save").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await field(page, "Target").fill("2");
  await expect(headline(page)).toContainText("one in 36");
});

test("a long save holds up no question, and is not lost to one", async ({ page }) => {
  await open(page);
  await expect(headline(page)).toBeVisible();
  const [saver] = page.workers();
  await holdNextReply(page);
  await button(page, "Save as CSV").click();
  await field(page, "Dice").fill("3");
  await expect(headline(page)).toContainText("from 3 to 18");
  const [download] = await Promise.all([page.waitForEvent("download"), saver.evaluate("setTimeout(release, 50)")]);
  expect(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).toContain("2d6,12,");
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(page.locator(".saves")).toBeEmpty();
});

test("a list is read once, however often its coin is thrown", async ({ page }) => {
  await open(page, "pick");
  await field(page, "Names or options, one a line").fill("Ana\nLuis\nEva");
  await field(page, "Drawn by").selectOption("real");
  await button(page, "Start").click();
  await press(page, "Tails", "Tails", "Heads", "Tails");
  await expect(names(page)).toHaveText(["Luis"]);
  await expectSteps(page, ["table", "file", "aside"]);
});

test("a receipt is verified once, however it is searched or compared", async ({ page }) => {
  await open(page, "verify");
  await page.locator("main [type=file]").setInputFiles(RECEIPT);
  await field(page, "Find your name").pressSequentially("luis j");
  await expect(page.locator("tbody tr")).toHaveCount(1);
  const { commitment } = JSON.parse(readFileSync(RECEIPT, "utf8")).announcement;
  await field(page, "The text that was posted").fill(commitment);
  await expect(headline(page)).toContainText("matches the commitment");
  await expectSteps(page, ["solution"]);
});
