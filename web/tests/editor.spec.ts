// The editor of questions and programs.

import axe from "axe-core";
import { expect, expectText, field, headline, open, settled, test } from "./helpers";

const ROLL = "Or write the roll";

/** CodeMirror takes no choice while its list is greyed for catching up, nor in the first moment after it opens. */
async function choose(page, name) {
  await expect(page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)")).toBeVisible();
  await expect(page.getByRole("option", { name, selected: true })).toBeVisible();
  await page.waitForTimeout(150);
  await page.keyboard.press("Enter");
}

test("a function is completed with its help, its arguments are filled in by Tab, and it can be undone", async ({
  page,
}) => {
  await open(page, "dice?roll=");
  await field(page, ROLL).pressSequentially("let hand = 4d6;\nhig");
  await expect(page.locator(".cm-lineNumbers .cm-gutterElement:visible")).toHaveText(["1", "2"]);
  await expect(page.getByRole("option", { name: "highest(H, N)" })).toContainText("The N highest of hand H");
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => (await window.axe.run()).violations);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  await choose(page, "highest");
  await page.keyboard.type("han");
  await choose(page, "hand");
  await page.keyboard.press("Tab");
  await page.keyboard.type("2");
  await expect(headline(page)).toContainText("9.3441");
  await expect(page.locator(".syntax-keyword")).toHaveText(["let", "highest"]);
  await page.keyboard.press("ControlOrMeta+Z");
  await expectText(field(page, ROLL), "let hand = 4d6;\nhighest(hand, 3)");
});

test("nothing is offered in a comment, a word or a new name, and Tab leaves the editor", async ({ page }) => {
  const text = 'let dr = 2; # dr\n"dr": dr\n';
  await open(page, "dice?roll=");
  await field(page, ROLL).pressSequentially(text, { delay: 200 });
  await expectText(field(page, ROLL), text);
  await expect(field(page, "dr")).toBeEnabled();
  await page.keyboard.press("Tab");
  await expect(field(page, "dr")).toBeFocused();
});

test.describe("in Spanish", () => {
  test.use({ locale: "es" });
  test("a function of AnyDice is completed inside its bracket", async ({ page }) => {
    await open(page, "anydice?program=");
    await field(page, "Programa").pressSequentially("output [mid");
    await choose(page, "La suma de los N dados centrales");
    await page.keyboard.type("1");
    await page.keyboard.press("Tab");
    await page.keyboard.type("3d6");
    await expectText(field(page, "Programa"), "output [middle 1 of 3d6]");
    await expect(headline(page)).toContainText("3,5000");
  });
});

for (const width of [360, 1280]) {
  test(`the answer stays in view while a text far down the form is typed in, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 500 });
    await open(page, "odds?example=damage");
    await page.getByRole("button", { name: "Show the text" }).click();
    await field(page, "The question's text").click();
    // The answer lies below the editor on a phone, and beside the top of the form on a desktop.
    await page
      .locator(".editor")
      .evaluate((editor, block) => editor.scrollIntoView({ block }), width < 800 ? "end" : "start");
    await expect(page.locator(".peek > :visible")).toContainText("8.7000");
    await expect(page.locator(".peek > :visible")).toBeInViewport();
  });
}

/** Sets the editor's text, and lists what can follow it. */
async function offered(page, label, text) {
  await field(page, label).fill(text);
  await expectText(field(page, label), text);
  await page.keyboard.press("Control+Space");
  const options = page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) .cm-completionLabel");
  await expect(options.first()).toBeVisible();
  return options;
}

for (const { link, label, count, place } of [
  {
    link: "dice?roll=let a = 1; a",
    label: ROLL,
    count: 31,
    // What goes before and after each, to make a whole question of it.
    place: (option) =>
      /^(cards|deck)\b/.test(option)
        ? ["draw(1, ", ")"]
        : ["let zz = d6;\n", /^(let|given) /.test(option) ? " zz" : ""],
  },
  {
    link: "anydice",
    label: "Program",
    count: 19,
    place: (option) => (option.startsWith("[") ? ["output ", ""] : ["output 1 ", ""]),
  },
]) {
  test(`every completion in “${label}” gives a text that has an answer`, async ({ page }) => {
    test.slow();
    await open(page, link);
    const listed = await (await offered(page, label, place("")[0])).allTextContents();
    const all = listed.filter((option) => option !== "zz");
    expect(all.length).toBeGreaterThanOrEqual(count);
    for (const option of all) {
      const [before, after] = place(option);
      await (await offered(page, label, before)).getByText(option, { exact: true }).click();
      await page.keyboard.press("ControlOrMeta+End");
      await page.keyboard.type(after);
      await expect.soft(settled(page).locator("> h2").first(), option).toBeVisible();
      await expect.soft(page.locator(".problem"), option).toHaveCount(0);
    }
  });
}

test("a completed until is answered", async ({ page }) => {
  await open(page, "dice?roll=let a = 1; a");
  await field(page, ROLL).fill("let hit = d20 u");
  await page.keyboard.type("n");
  await page.getByRole("option", { name: "until" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("; hit + 0");
  await expect(headline(page)).toContainText("from 2 to 20");
});

test("a pack has its number, and a word that only fits one place is offered there with an example", async ({
  page,
}) => {
  await open(page, "dice?roll=let a = 1; a");
  for (const [typed, name, added] of [
    ["let a = 1; car", "cards", "ds(52)"],
    ["let hit = d20 un", "until", "til hit > 1"],
    ["best(k for k in su", "subsets", "bsets(3d6)"],
  ]) {
    await field(page, ROLL).fill(typed.slice(0, -1));
    await page.keyboard.type(typed.slice(-1));
    await page.getByRole("option", { name }).click();
    await expectText(field(page, ROLL), typed + added);
    await expect(page.locator(".syntax-keyword").last()).toHaveText(name);
  }
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(")");
  await expect(headline(page)).toContainText("10.5000");
});
