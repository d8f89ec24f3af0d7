// An answer on the page means what was asked: fractions, what is known, and a figure that comes soon.

import { button, expect, field, headline, open, settled, test } from "./helpers";

test.use({ viewport: { width: 360, height: 740 } });

const ask = (page, roll, more = "") => open(page, `dice?roll=${encodeURIComponent(roll)}${more}`);

test("a bet keeps its cents, and a target may be a decimal with either mark", async ({ page }) => {
  await ask(page, "if(chance(70%), 0.40, -0.50)");
  await expect(headline(page)).toContainText("0.1300");
  await field(page, "The total is").selectOption("at-least");
  for (const [target, chance] of [
    ["0.4", "70.0000"],
    ["-0,5", "100"],
    ["1/3", "70.0000"],
  ]) {
    await field(page, "Target").fill(target);
    await expect(headline(page)).toContainText(chance);
  }
  await expect(page.locator(".plot .mark-whole")).toHaveCount(1);
});

test("a division of dice offers to round", async ({ page }) => {
  await ask(page, "d6/2");
  await expect(headline(page)).toContainText("1.7500");
  await page.getByRole("button", { name: /floor/ }).click();
  await expect(headline(page)).toContainText("1.5000");
});

test("a perfect medical test is charted, but for the values at which its result cannot happen", async ({ page }) => {
  await open(page, "odds?example=medical-test&set=prevalence=0..100&set=sensitivity=100&set=specificity=100");
  await expect(settled(page)).toContainText("cannot happen");
  const lines = await page.locator(".plot path.line").evaluateAll((all) => all.map((one) => one.getAttribute("d")));
  expect(lines.map((line) => line.split("L").length)).toEqual([100, 100, 101]);
});

test("the largest damage and a bulky sum get a figure, and the sum can be worked out exactly", async ({ page }) => {
  await open(page, "odds?example=damage&set=attacks=20&set=dice=20&set=sides=20");
  await expect(settled(page)).toContainText("2553");
  await ask(page, "5000d100");
  await expect(headline(page)).toContainText("252");
  await expect(button(page, "Work it out exactly")).toBeVisible();
});
