// The library of calculators, and questions as forms.

import axe from "axe-core";
import {
  button,
  commandLine,
  doubleTap,
  expect,
  expectText,
  field,
  headline,
  linked,
  open,
  openText,
  pause,
  press,
  saved,
  savedFile,
  settled,
  tab,
  test,
} from "./helpers";

const PEOPLE = "People in the group";
const TEXT = "The question's text";

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => (await window.axe.run()).violations);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test.use({ viewport: { width: 360, height: 740 } });

test("a newcomer finds a calculator in one tap and a search, and its link holds the values", async ({ page }) => {
  await open(page);
  await expect(headline(page)).toBeVisible();
  await expect(page.locator(".editor")).toHaveCount(0);
  await tab(page, "Calculators");
  await expect(page.getByRole("heading", { name: "Board games" })).toBeVisible();
  await expectAccessible(page);
  await field(page, "Search the calculators").fill("zzz");
  await expect(page.getByText("No calculator matches")).toBeVisible();
  await field(page, "Search the calculators").fill("Birthdays");
  await page.getByRole("link", { name: "The birthday problem" }).click();
  await expect(page.locator(".headline").first()).toHaveText(/^Two share a birthday 50.7297/);
  await field(page, PEOPLE).fill("30");
  await page.reload();
  await expect(headline(page)).toContainText("70.6316");
  await expect(page).toHaveTitle("The birthday problem · Tirada");
  await expect(page).toHaveURL(/#1\/odds\?example=birthdays&set=people%3D30$/);
  const words = ["odds", "--example", "birthdays", "--set", "people=30", "--format", "csv"];
  expect(await saved(page, "Save the exact counts")).toBe(commandLine(words));
  await press(page, "Español");
  await expect(page.locator(".headline").first()).toHaveText(/^Dos cumplen el mismo día 70,6316/);
  await expect(field(page, "Personas en el grupo")).toHaveValue("30");
});

for (const [locale, colorScheme] of [
  ["en", "light"],
  ["es", "dark"],
] as const) {
  test.describe(locale, () => {
    test.use({ locale, colorScheme });
    test("every calculator answers with no notation, and fits a phone", async ({ page }) => {
      test.slow();
      await open(page, "examples");
      const cards = page.locator("a[href*='example=']");
      await expect(cards).toHaveCount(40);
      for (const [hash, title] of await cards.evaluateAll((all) =>
        all.map((a) => [a.hash, a.firstChild.textContent]),
      )) {
        await open(page, hash.slice(3));
        await expect(page.locator(".about h2")).toHaveText(title);
        await expect(page.locator(".report[aria-busy=false] .headline").first()).toBeVisible();
        // Some dice or tiles to choose are shown as a set, such as {4, 4}.
        // The working has a textbook's P(A), C(n, k), B(n, p) and np, with what they equal.
        const allowed = /\{[\d,; ]+\}|\b[PCB]\([^)]*\)(?: =)?|\bn[pq] =|^=$/gm;
        const text = (await page.locator(".bench").innerText()).replace(allowed, "");
        expect(text, hash).not.toMatch(/\blet |[=[\]{}]|\w\(/);
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), hash).toBe(0);
      }
      await page.locator(".tools [aria-expanded]").click();
      await page.locator(".input input").first().fill("x");
      await expect(page.getByRole("alert")).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test("a slip is explained beside its field, is kept through a reload, and holds the answer back", async ({ page }) => {
  await open(page, "odds?example=urn");
  const taken = field(page, "Balls that you take");
  for (const [typed, words] of [
    ["three", "Type a whole number"],
    ["", "Type a whole number"],
    ["2,5", "Type a whole number"],
    ["0", "It must be at least 1."],
    ["11", "It can be at most 10. That comes from “Balls in the urn”."],
  ]) {
    await taken.fill(typed);
    await expect(taken).toHaveAccessibleDescription(new RegExp(`^${words}`));
    await expect(page.getByRole("alert")).toHaveCount(1);
    await expect(page.locator(".answer :is(.headline, .problem)")).toHaveCount(0);
  }
  await page.reload();
  await expect(taken).toHaveValue("11");
  await field(page, "Balls in the urn").fill("11");
  await expect(page.getByText("always 4")).toBeVisible();
  await press(page, "Reset the values");
  await expect(taken).toHaveValue("3");
  await press(page, "Undo");
  await expect(taken).toHaveValue("11");
});

test("a percentage takes a comma, a sign or a fraction, and what cannot happen is said plainly", async ({ page }) => {
  await open(page, "odds?example=medical-test&set=sensitivity=100&set=specificity=0");
  await expect(settled(page)).toContainText("no answer, since what it is given cannot happen");
  await open(page, "odds?example=two-events&set=second=100");
  for (const [typed, chance] of [
    ["12,5", "12.5000"],
    ["40 %", "40.0000"],
    ["1/6", "16.6667"],
  ]) {
    await field(page, "Chance of A (%)").fill(typed);
    await expect(headline(page)).toContainText(chance);
  }
});

test("a field becomes a range by keyboard, a second makes a grid, and each goes back", async ({ page }) => {
  await open(page, "odds?example=birthdays&set=people=20");
  await field(page, PEOPLE).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(field(page, `${PEOPLE}, to`)).toHaveValue("40");
  await expect(button(page, `Range: ${PEOPLE}`)).toBeFocused();
  await expect(page.getByRole("row", { name: /^23 / })).toContainText("50.7297");
  await expect(page.locator(".plot .line")).toHaveCount(2);
  await field(page, "Days in the year").fill("");
  await page.keyboard.type("365..366");
  await expect(page.getByRole("row", { name: /^23 / }).first()).toContainText(/50.7297.*50.6323/);
  await doubleTap(page, button(page, `Range: ${PEOPLE}`));
  await expect(field(page, PEOPLE)).toHaveValue("20");
});

test("the options of a menu are compared under their own words", async ({ page }) => {
  await open(page, "odds?example=damage");
  await field(page, "You roll").selectOption("Compare them all");
  await expect(page.getByRole("row", { name: "with advantage" }).last()).toContainText("79.7500");
});

test("the text has the values, a change makes it one's own, and another calculator does not lose it", async ({
  page,
}) => {
  await open(page, "odds?example=three-doors&set=doors=4");
  await press(page, "Show the text");
  await expectText(field(page, TEXT), /let doors = 4;/);
  await field(page, TEXT).press("ControlOrMeta+End");
  await page.keyboard.type('; "Mine": d(doors) = 1');
  await expect(page.locator(".headline").last()).toHaveText(/^Mine 25.0000/);
  await expect.poll(() => linked(page, "roll")).toMatch(/doors = 4;.*= 1$/s);
  await field(page, "Doors").fill("5");
  expect(await saved(page, "Save the question")).toMatch(/doors = 5;.*"Mine"/s);
  await tab(page, "← All calculators");
  await page.getByRole("link", { name: "Craps" }).click();
  await expect(headline(page)).toContainText("49.2929");
  await press(page, "Undo");
  await expect(page.locator(".headline").last()).toHaveText(/^Mine 20.0000/);
});

test("anyone's question has fields, beside the plain calculator and as a calculator", async ({ page }) => {
  await open(page);
  await openText(page, "let n = 2; # How many\nlet t = 7;\n(n)d6 >= t");
  await field(page, "How many").fill("1");
  await field(page, "t").fill("6");
  await expect(headline(page)).toContainText("16.6667");
  await expectText(field(page, "Or write the roll"), "let n = 1; # How many\nlet t = 6;\n(n)d6 >= t");
  await field(page, "t").fill("six");
  await expect(page.getByRole("alert")).toContainText("Type a number");
  await field(page, "t").fill("4");
  await tab(page, "Open it as a calculator");
  await expect(page.locator(".about h2")).toHaveText("Your question");
  await expect(headline(page)).toContainText("50.0000");
});

test("a slow calculator is estimated first, and the best play and trials are a tap away", async ({ page }) => {
  await open(page, `odds?roll=${encodeURIComponent('# Many\nlet n = 2000;\n"Best": (n)d6kh1000')}`);
  await expect(headline(page)).toContainText("≈");
  await expect(button(page, "Work it out exactly")).toBeVisible();
  await open(page, "odds?example=five-dice&set=throws=2");
  await field(page, "Show the best play").check();
  await expect(page.getByRole("heading", { name: "The best play for “You get it”" })).toBeVisible();
  await open(page, "odds?example=three-doors");
  await press(page, "100 times");
  await expect(page.getByRole("row", { name: "You win by switching 100" })).toContainText("66.6667");
});

test("a link to a calculator or an input that does not exist says so, and has a way on", async ({ page }) => {
  await open(page, "odds?example=tarot");
  await expect(page.locator(".problem")).toContainText("no calculator named “tarot”");
  await open(page, "odds?example=craps&set=luck=7");
  await expect(page.locator(".problem")).toContainText("no input named “luck”");
  await press(page, "Reset the values");
  await expect(headline(page)).toContainText("49.2929");
});

test("a search gives the closest, and Back returns to the card that was chosen", async ({ page }) => {
  await open(page, "examples?search=same birthday");
  await expect(page.getByText("This is the closest.")).toBeVisible();
  await expect(page.locator("a[href*='example=']")).toHaveText([/^The birthday problem/]);
  await field(page, "Search the calculators").fill("");
  const card = page.getByRole("link", { name: "Dice with symbols" });
  for (const goBack of [() => page.goBack(), () => tab(page, "← All calculators")]) {
    await card.press("Enter");
    await expect(headline(page)).toBeVisible();
    await pause(page);
    await goBack();
    await expect(card).toBeFocused();
    await expect(card).toBeInViewport();
  }
});

test("a range has its table once, and saves it under the calculator's title", async ({ page }) => {
  await open(page, "odds?example=birthdays&set=people=22..23");
  await expect(page.getByRole("table")).toHaveCount(1);
  await expect(button(page, "Show table")).toHaveCount(0);
  const { name, text } = await savedFile(page, "Save as CSV");
  expect(name).toBe("The birthday problem.csv");
  expect(text.split("\n").slice(1)).toEqual([
    `${PEOPLE},Two share a birthday,Someone else in the group shares yours`,
    "22,47.5695%,5.5985%",
    "23,50.7297%,5.8571%",
    "",
  ]);
});

test("a question is saved under its title with what its fields hold, or else not at all", async ({ page }) => {
  await open(page, "odds?example=urn");
  await press(page, "Show the text");
  await field(page, "Balls that you take").fill("11");
  await expect(page.getByRole("alert")).toBeVisible();
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await press(page, "Save the question");
  await expect(page.getByText("Not saved, since")).toBeVisible();
  await pause(page);
  await field(page, "Balls that you take").fill("7");
  await expect(page.getByText("Not saved, since")).toHaveCount(0);
  expect(await saved(page, "Save the question")).toContain("let taken = 7;");
  expect(names).toEqual(["Balls from an urn.txt"]);
});

test("ends may have decimals, and brackets that are no rule say so", async ({ page }) => {
  const text = "let a = 1; # Rate [0.5..3]\nlet b = 1; # Size [1..dekc]\nd6 > a + b";
  await open(page, `odds?roll=${encodeURIComponent(text)}&set=a=0.4`);
  await expect(field(page, "Rate")).toHaveAccessibleDescription("It must be at least 0.5.");
  await expect(field(page, "Size [1..dekc]")).toHaveAccessibleDescription(/is not a rule/);
});
