import {
  button,
  commandLine,
  copied,
  expect,
  field,
  headline,
  linked,
  open,
  pause,
  saved,
  savedFile,
  settled,
  tab,
  test,
} from "./helpers";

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
  await expect(page).toHaveURL(({ hash }) => hash === "#1/dice?roll=d20+%2B+5&at-least=10");
});

test("a mistake is marked, and its fix is one click away", async ({ page }) => {
  await open(page, "dice?roll=2d6+d8");
  await expect(page.locator(".problem mark")).toHaveText("d8");
  await button(page, "2d6 + d8").click();
  await expect(headline(page)).toContainText("11.5000 on average");
});

test("a fix comes with its reading, keeps the focus in the roll, and can be undone", async ({ page }) => {
  await open(page, "dice?roll=d4&roll=5d10cs>7");
  await expect(page.locator(".note .offers")).toContainText(/5d10cs>=7Roll five ten-sided dice.*7/);
  await button(page, "5d10cs>=7").click();
  await expect(field(page, "Roll 2")).toHaveValue("5d10cs>=7");
  await expect(field(page, "Roll 2")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(field(page, "Roll 2")).toHaveValue("5d10cs>7");
});

test("a roll is compared with a plain number", async ({ page }) => {
  await open(page, "dice?roll=2d6&roll=7");
  await expect(page.getByRole("row", { name: "2d6 is higher" })).toContainText("5/12");
});

const ROLL = "Or write the roll";

test("the opening's target goes with its roll, and no target hides the chance of a test", async ({ page }) => {
  await open(page);
  await page.getByRole("radio", { name: "At least" }).check();
  await field(page, ROLL).fill("d20+5 >= 15");
  await expect(page.locator(".headline")).toHaveText(/^d20\+5 >= 15 55.0000.%/);
  expect(await saved(page, "Save chart")).not.toContain("exactly");
  await field(page, "Target").fill("7");
  await expect(page.locator(".note")).toContainText("the chance shown for a test is that of yes");
  await expect(page.locator(".headline")).toHaveText(/^d20\+5 >= 15 55.0000.%/);
});

test("the plain fields take what is typed, and say what is wrong with it", async ({ page }) => {
  await open(page, "dice?roll=4d6kh3");
  await field(page, "Bonus").pressSequentially("1d4");
  await expect(field(page, "Bonus")).toHaveValue("1d4");
  await expect(field(page, ROLL)).toHaveValue("4d6kh3 + 1d4");
  await field(page, "Sides").fill("");
  await field(page, "Sides").pressSequentially("10");
  await expect(field(page, ROLL)).toHaveValue("4d10kh3 + 1d4");
  await field(page, "Dice").pressSequentially(".5");
  await page.reload();
  await expect(field(page, "Dice")).toHaveValue(/^(4\.5|\.54)$/);
  await expect(page.getByRole("alert")).toContainText("The number of dice is a whole number");
  await expect(page.locator(".headline")).toHaveCount(0);
  await field(page, "Dice").fill("5");
  await expect(page.locator(".headline")).toContainText("5d10kh3 + 1d4");
  await field(page, "The total is").selectOption("exactly");
  await field(page, "Target").fill("ten");
  await expect(page.getByRole("alert")).toContainText("Type a number");
});

test("with no roll, a field holds only what is typed into it", async ({ page }) => {
  await open(page, "dice?roll=");
  await field(page, "Dice").pressSequentially("12");
  await expect(field(page, ROLL)).toHaveValue("12d6");
  await field(page, "Sides").click();
  await page.keyboard.type("100");
  await expect(field(page, ROLL)).toHaveValue("12d100");
});

test("files are named after what they hold, in a way that any system takes", async ({ page }) => {
  await open(page, `dice?roll=${encodeURIComponent("d20/2 >= 5")}`);
  for (const [label, ending] of [
    ["Save the question", "txt"],
    ["Save chart", "svg"],
    ["Save as CSV", "csv"],
  ]) {
    await pause(page);
    expect((await savedFile(page, label)).name).toBe(`d20 2 ≥ 5.${ending}`);
  }
});

test("throws are not blamed for a mistake in the condition", async ({ page }) => {
  await open(page, "dice?roll=2d6&between=3&between=5");
  await button(page, "100 times").click();
  await field(page, "From").fill("9");
  await expect(settled(page).locator(".problem")).toBeVisible();
  // This is answered after whatever the refusal led the page to ask.
  await button(page, "Roll it and show each die or card").click();
  await expect(page.locator(".roller .headline")).toBeVisible();
  await expect(page.locator(".answer")).not.toContainText("throws");
});

test("a roll that the plain fields or an example replace can be had back", async ({ page }) => {
  await open(page, "dice?roll=duel(3d6,2d6)");
  await field(page, "Bonus").fill("2");
  await expect(page.getByRole("alert")).toContainText("write the bonus in the roll itself");
  await expect(field(page, ROLL)).toHaveValue("duel(3d6,2d6)");
  await field(page, "Dice").fill("3");
  await expect(field(page, ROLL)).toHaveValue("3d6 + 2");
  await page.getByRole("link", { name: "Fate" }).click();
  await expect(field(page, ROLL)).toHaveValue("4dF + 2");
  await page.reload();
  for (const [name, roll] of [
    ["Undo", "3d6 + 2"],
    ["Undo", "duel(3d6,2d6)"],
    ["Redo", "3d6 + 2"],
  ]) {
    await pause(page);
    await button(page, name).click();
    await expect(field(page, ROLL)).toHaveValue(roll);
  }
});

test("the dot for one throw stands at 100 %", async ({ page }) => {
  await open(page);
  await button(page, "once").click();
  await expect(page.locator(".plot .dot")).toHaveCount(11);
  const highest = Math.min(
    ...(await page.locator(".plot .dot").evaluateAll((dots) => dots.map((dot) => dot.cy.baseVal.value))),
  );
  await expect(page.locator(".plot g", { hasText: /^100 %$/ })).toHaveAttribute("transform", `translate(0 ${highest})`);
});

test("on a sweep, each control does something or is not there, and a missing chart is explained", async ({ page }) => {
  await open(page, "dice?roll=(1..41)d6");
  await expect(page.locator(".answer")).toContainText("More than 40 rolls cannot be told apart");
  await field(page, "The total is").selectOption("at-least");
  await field(page, "Target").fill("70");
  await button(page, "100 times").click();
  await expect(page.locator(".plot .dot")).toHaveCount(41);
  await expect(page.getByRole("radio")).toHaveCount(0);
  await field(page, ROLL).fill("(1..3)d10cs>7");
  await button(page, "(1..3)d10cs>=7").click();
  await expect(field(page, ROLL)).toHaveValue("(1..3)d10cs>=7");
});

test("a real roll keeps to the depth, and is still there after a reload", async ({ page }) => {
  await open(page, "dice?roll=40d2!&depth=0");
  await button(page, "Roll it and show each die or card").click();
  const dice = page.locator(".roller .report > p").first();
  await expect(dice).toHaveText(/^[12]( [12]){39}$/);
  const rolled = await dice.textContent();
  await tab(page, "Penney");
  await page.reload();
  await tab(page, "Dice");
  await expect(dice).toHaveText(rolled);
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
  expect(await copied(page, "Copy table")).toContain("1\t50.0000 %\t1 / 2");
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
  await expect(page.locator(".gallery a:has(.code)")).toHaveCount(10);
  for (const entry of await page.locator(".gallery a:has(.code)").all()) {
    await entry.click();
    await expect.poll(() => linked(page, "roll")).toBe(await entry.locator(".code").textContent());
    await expect(page.locator(".answer .report[aria-busy=false] .plot")).toBeVisible();
  }
  await expect(headline(page)).toHaveText("0.0772 %, one in 1296");
  await expect(page.locator(".answer")).toContainText("the most that are alike");
  await button(page, "Roll it and show each die or card").click();
  await expect(page.locator(".roller")).toContainText(/[1-6]( [1-6]){4}/);
});

test("pools come out as on the command line", async ({ page }) => {
  const roll = "40d10kh20 + 6d{1..5,6:3}!!kh3 + 12d6! + largest_set(30d10)";
  await open(page, `dice?roll=${encodeURIComponent(roll)}&depth=3`);
  expect(await saved(page, "Save as CSV")).toBe(commandLine(["dice", roll, "--depth", "3", "--format", "csv"]));
});
