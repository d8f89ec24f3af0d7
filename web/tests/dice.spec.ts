import { button, commandLine, expect, field, headline, open, saved, test } from "./helpers";

test("the form and the notation keep each other up to date, and the address keeps the question", async ({ page }) => {
  await open(page);
  await expect(headline(page)).toHaveText("16.6667 %, one in 6");
  await field(page, "Dice").fill("3");
  await field(page, "Target").fill("10");
  await expect(field(page, "Or write the roll")).toHaveValue("3d6");
  await expect(headline(page)).toHaveText("12.5000 %, one in 8");
  await field(page, "Or write the roll").fill("d20 + 5");
  await expect(field(page, "Sides")).toHaveValue("20");
  await expect(field(page, "Bonus")).toHaveValue("+5");
  await field(page, "The total is").selectOption("at-least");
  await page.reload();
  await expect(headline(page)).toHaveText("80.0000 %, one in 1.25");
  expect(page.url()).toContain("#1/dice?roll=d20+%2B+5&at-least=10");
});

test("a mistake is marked, and its fix is one click away", async ({ page }) => {
  await open(page, "dice?roll=2d6+d8");
  await expect(page.locator(".problem mark")).toHaveText("d8");
  await button(page, "2d6 + d8").click();
  await expect(headline(page)).toContainText("11.5000 on average");
});

test("a note's other reading, and the joining of two rolls, are each one click away", async ({ page }) => {
  await open(page, "dice?roll=d4&roll=5d10cs>7");
  await button(page, "5d10cs>=7").click();
  await expect(field(page, "Roll 2")).toHaveValue("5d10cs>=7");
  await field(page, "Roll 2").fill("7");
  await expect(page.locator(".problem")).toContainText("to compare a roll with a number, use “The total is”.");
  await button(page, "d4 + 7").click();
  await expect(headline(page)).toHaveText("9.5000 on average, from 8 to 11");
});

test("the notes follow the reading, and the chart follows the main figures", async ({ page }) => {
  await open(page, "dice?roll=d6/2&at-least=2");
  await expect(page.locator(".answer .report > :is(h2, p, .note, .facts, .chart)")).toHaveClass([
    "headline",
    "faint",
    "note",
    "facts",
    /chart/,
    "facts",
  ]);
});

test("the chart marks the favourable totals and gives exact values to the keyboard", async ({ page }) => {
  await open(page, "dice?roll=2d6&at-least=10");
  await expect(page.locator(".plot .mark-whole")).toHaveCount(3);
  await page.getByRole("slider").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /^Total 9: 2d6 11.1111.% \(4\/36\)$/);
  await page.getByRole("radio", { name: "At most" }).check();
  await expect(page.locator(".readout")).toContainText("83.3333 % (30/36)");
  expect(await saved(page, "Save chart")).toMatch(/^<svg.*>2d6, at least 10</);
});

test("the table and the chart can be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "dice?roll=d2");
  await button(page, "Copy table").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("1\t50.0000 %\t1 / 2");
  await button(page, "Copy chart").click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0].types))
    .toEqual(["image/png"]);
});

test("throws add up beside the exact bars", async ({ page }) => {
  await open(page);
  for (const times of ["once", "100 times", "10,000 times"]) await button(page, times).click();
  await expect(page.locator(".readout")).toContainText("/10101)");
  await expect(page.locator(".plot .dot")).toHaveCount(11);
});

test("the page and the command line give the same counts", async ({ page }) => {
  await open(page, "dice?roll=60d6%2B40d20-7&roll=200d10");
  expect(await saved(page, "Save as CSV")).toBe(commandLine(["dice", "60d6+40d20-7", "200d10", "--format", "csv"]));
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });
  test("the page is in Spanish until it is switched", async ({ page }) => {
    await open(page);
    await field(page, "Objetivo").fill("2");
    await expect(headline(page)).toHaveText("2,7778 %, uno entre 36");
    await button(page, "English").click();
    await page.reload();
    await expect(headline(page)).toHaveText("2.7778 %, one in 36");
  });
});

test("each entry of the gallery is one click from its answer, and the dice can be rolled", async ({ page }) => {
  await open(page);
  await expect(page.locator(".gallery a")).toHaveCount(9);
  for (const entry of await page.locator(".gallery a").all()) {
    await entry.click();
    await expect(field(page, "Or write the roll")).toHaveValue(await entry.locator(".code").textContent());
    await expect(page.locator(".answer .report[aria-busy=false] .plot")).toBeVisible();
  }
  await expect(headline(page)).toHaveText("0.0772 %, one in 1296");
  await expect(page.locator(".answer")).toContainText("the most dice that show one face");
  await button(page, "Roll it and show each die").click();
  await expect(page.locator(".roller")).toContainText(/[1-6]( [1-6]){4}/);
});

test("pools come out as on the command line", async ({ page }) => {
  const roll = "40d10kh20 + 6d{1..5,6:3}!!kh3 + 12d6! + largest_set(30d10)";
  await open(page, `dice?roll=${encodeURIComponent(roll)}&depth=3`);
  expect(await saved(page, "Save as CSV")).toBe(commandLine(["dice", roll, "--depth", "3", "--format", "csv"]));
});
