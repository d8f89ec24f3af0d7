// No turn is lost or given to another by an absence, a change of list or the next morning.

import { readFileSync } from "node:fs";
import axe from "axe-core";
import { button, expect, field, LIST, open, openText, saved, tap, test } from "./helpers";

const CLASS = ["Ana", "Luis", "Eva", "Mar", "Pau"];

const called = (page) => page.locator(".called p");
const standing = (page) => page.locator(".answer .headline");
const ticked = (page) => page.locator(".attendance .done bdi");
const question = (page) => page.locator(".whose");
const warning = (page, name) => page.getByRole("alertdialog").getByRole("button", { name, exact: true });
const stored = (page) => page.evaluate(() => JSON.parse(localStorage["tirada-lists"]).value[0]);
const sample = (name) => JSON.parse(readFileSync(`tests/${name}`, "utf8"));

const openTurns = (page, ...names) =>
  field(page, "Open turns…").setInputFiles({
    name: "turns.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(["round,name", ...names.map((name) => `1,${name}`)].join("\n")),
  });

/** Opens 3B, where Ana and Luis had their turns on another day. */
async function openClass(page) {
  await open(page, "turns");
  const value = [{ title: "3B", names: CLASS, called: ["Ana", "Luis"].map((name) => ({ round: 1, name })) }];
  await page.evaluate((text) => localStorage.setItem("tirada-lists", text), JSON.stringify({ version: 1, value }));
  await page.reload();
  await tap(button(page, "Open 3B"));
  await expect(ticked(page)).toHaveText(["Ana", "Luis"]);
}

/** Calls on somebody, which must leave so many, and gives their name. */
async function next(page, left) {
  await tap(button(page, "Next"));
  await expect(standing(page)).toContainText(left);
  return called(page).textContent();
}

test("only a turn of this sitting is shown as called or taken back, and that can be undone", async ({ page }) => {
  await openClass(page);
  await expect(called(page)).toHaveCount(0);
  await expect(button(page, "Not here today")).toHaveCount(0);
  const first = await next(page, "2 are left");
  const second = await next(page, "1 is left");
  await tap(button(page, "Not here today"));
  await expect(page.locator(".taken-back p")).toHaveText(`${second} is absent, and the turn was taken back.`);
  await expect(called(page)).toHaveCount(0);
  await tap(button(page, "Take back the one before too"));
  await expect(ticked(page)).toHaveText(["Ana", "Luis"]);
  await expect(page.locator(".taken-back button")).toHaveText(["Undo"]);

  await page.reload();
  for (const name of [first, second]) await tap(button(page, `Undo: give ${name} the turn again`));
  await expect(called(page)).toHaveText(second);
  await expect(page.locator(".attendance .absent")).toHaveCount(0);
  expect((await stored(page)).called.map(({ name }) => name)).toEqual(["Ana", "Luis", first, second]);
});

test("in a tab left open overnight, yesterday's turn stays, and nobody is still absent", async ({ page }) => {
  await page.clock.install();
  await openClass(page);
  await tap(page.locator(".attendance").getByRole("button", { name: "Pau" }));
  await expect(standing(page)).toContainText("2 are left");
  await next(page, "1 is left");
  await page.clock.fastForward("16:00:00");
  await expect(standing(page)).toContainText("2 are left");
  await expect(ticked(page)).toHaveCount(3);
  await expect(page.locator(".called, .attendance .absent")).toHaveCount(0);
});

test("a turn drawn in another tab cannot be taken back in this one", async ({ page, context }) => {
  await openClass(page);
  await next(page, "2 are left");
  const other = await context.newPage();
  await open(other, "turns");
  await tap(button(other, "Open 3B"));
  await next(other, "1 is left");
  await expect(standing(page)).toContainText("1 is left");
  await expect(button(page, "Take the turn back")).toHaveCount(0);
});

test("unticking is an absence, and no change to a remembered list", async ({ page }) => {
  await openClass(page);
  for (const line of [1, 2, 5]) await field(page, `Line ${line} enters`).uncheck();
  await expect(page.locator(".attendance button")).toHaveText(["Eva", "Mar"]);
  await expect(button(page, "In use")).toBeVisible();
  await next(page, "1 is left");
  expect(await stored(page)).toMatchObject({ names: CLASS, called: { length: 3 } });

  await field(page, LIST).fill([...CLASS, "Sol"].join("\n"));
  await expect(standing(page)).toContainText("2 are left");
  await next(page, "1 is left");
  expect(await stored(page)).toMatchObject({ names: CLASS, called: { length: 4 } });
  await tap(button(page, "Update “3B”"));
  await tap(warning(page, "Replace it"));
  await expect(button(page, "In use")).toBeVisible();
  expect((await stored(page)).names).toEqual([...CLASS, "Sol"]);

  for (const line of [1, 2, 5]) await field(page, `Line ${line} enters`).check();
  await expect(ticked(page)).toHaveCount(4);
  await expect(button(page, "In use")).toBeVisible();
});

test("a second class that shares two names is asked about, and takes nothing from the first", async ({ page }) => {
  await openClass(page);
  const before = await stored(page);
  await field(page, LIST).fill("Iker\nAna\nLuis\nNoa\nLeo");
  await expect(question(page)).toContainText("Eva; Mar; Pau. Is this another group?");
  await expect(button(page, "Next")).toBeDisabled();
  await expect(button(page, "Update “3B”")).toHaveCount(0);
  await tap(button(page, "Another group: start afresh"));
  await expect(standing(page)).toContainText("5 are left");
  const name = await next(page, "4 are left");
  expect(await stored(page)).toEqual(before);

  await field(page, LIST).fill(`${name}\nRosa\nTomás`);
  await tap(button(page, "The same group: keep the turns"));
  await expect(ticked(page)).toHaveText([name]);
  await field(page, LIST).fill(`${name}\nVera\nZoe`);
  await tap(button(page, "Another group: start afresh"));
  await expect(page.getByRole("alertdialog")).toContainText("will be lost");
});

test("a file of other people's turns replaces nothing until that is agreed", async ({ page }) => {
  await openClass(page);
  const before = await stored(page);
  await openTurns(page, "Iker", "Noa");
  await tap(warning(page, "Replace the turns"));
  await expect(question(page)).toContainText("Iker; Noa. Is it another group's file?");
  await expect(button(page, "Next")).toBeDisabled();
  await page.reload();
  await tap(button(page, "Another group: do not use it"));
  await expect(ticked(page)).toHaveText(["Ana", "Luis"]);
  expect(await stored(page)).toEqual(before);

  await field(page, LIST).fill("Iker\nNoa\nLeo");
  await expect(question(page)).toBeVisible();
  await openTurns(page, "Iker", "noa");
  await tap(warning(page, "Replace the turns"));
  await expect(ticked(page)).toHaveText(["Iker", "Noa"]);
  expect(await stored(page)).toEqual(before);
});

test("near names in a file of turns are asked about, with a button for each reading", async ({ page }) => {
  await open(page, "turns");
  await openTurns(page, "Ana", "Mar", "Luis", "Eva");
  await expect(page.getByText("Turns so far: 4")).toBeVisible();
  await field(page, LIST).fill("Ana Ruiz\nAna Sanz\nMar Gil\nLuis Paz\nEva Sol");
  await expect(question(page).getByRole("button")).toHaveText([
    "It is Ana Ruiz",
    "It is Ana Sanz",
    "Somebody who has left",
    "These 3 are the same people",
  ]);
  await expect(button(page, "Next")).toBeDisabled();
  await tap(button(page, "It is Ana Sanz"));
  await expect(question(page)).toContainText("“Mar”");
  await tap(button(page, "Somebody who has left"));
  await tap(button(page, "These 2 are the same people"));
  await expect(ticked(page)).toHaveText(["Ana Sanz", "Luis Paz", "Eva Sol"]);
  await expect(standing(page)).toContainText("2 are left");
  expect(await saved(page, "Save the turns")).toBe("round,name\n1,Ana Sanz\n1,Mar\n1,Luis Paz\n1,Eva Sol\n");
});

test("a corrected name keeps its turn, here and on the next day", async ({ page }) => {
  await openClass(page);
  const box = field(page, LIST);
  await box.press("ControlOrMeta+Home");
  await box.press("End");
  for (const _ of "Ana") await box.press("Backspace");
  await box.pressSequentially("Anna Ruiz");
  await expect(ticked(page)).toHaveText(["Anna Ruiz", "Luis"]);
  await tap(page.locator(".rows").getByRole("button", { name: "Luis" }));
  await page.getByRole("dialog").getByRole("textbox").fill("Koldo");
  await tap(button(page, "Save the row"));
  await tap(button(page, "It is Koldo"));
  await expect(ticked(page)).toHaveText(["Anna Ruiz", "Koldo"]);

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await tap(button(page, "Open 3B"));
  await expect(ticked(page)).toHaveText(["Anna Ruiz", "Koldo"]);
});

test("a corrected name stays unticked, however it is typed", async ({ page }) => {
  const box = field(page, LIST);
  const expectOut = (name) => expect(page.locator(".rows .left-out td")).toHaveText([name]);
  await open(page, "pick");
  await openText(page, "Ana\r\nPepe\r\nEva\r\nMar\r\n", "class.txt");
  await field(page, "Line 2 enters").uncheck();
  await box.fill("Ana\nJosé\nEva\nMar\n");
  await expectOut("José");
  await box.fill("Ana\n\nEva\nMar\n");
  await expect(page.locator(".count")).toHaveText("3 entries");
  await box.fill("Ana\nKoldo\nEva\nMar\n");
  await expectOut("Koldo");
  await box.fill("Sol\nAna\nKoldo Gil\nEva\nMar Paz\n");
  await expectOut("Koldo Gil");
});

test("a remembered list asks before it replaces a typed one, but not one that is remembered", async ({ page }) => {
  await openClass(page);
  await field(page, LIST).fill("Iker\nNoa");
  await tap(button(page, "Another group: start afresh"));
  await tap(button(page, "Open 3B"));
  await expect(page.getByRole("alertdialog")).toContainText("The list that is here now will be replaced");
  await tap(warning(page, "Cancel"));
  await expect(field(page, LIST)).toHaveValue("Iker\nNoa");

  await field(page, "Line 2 enters").uncheck();
  await tap(button(page, "+ Remember this list…"));
  await expect(page.getByRole("dialog")).toContainText("The unticked name is remembered too");
  await field(page, "A name for the list").fill("1A");
  await tap(button(page, "Remember it"));
  await tap(button(page, "Open 3B"));
  await expect(ticked(page)).toHaveText(["Ana", "Luis"]);
  expect((await stored(page)).names).toEqual(["Iker", "Noa"]);
});

test("the turns and the show that a tab stored are still read", async ({ page }) => {
  await page.clock.setFixedTime(0);
  const load = async (name) => {
    await page.evaluate((items) => {
      sessionStorage.clear();
      Object.assign(sessionStorage, items);
    }, sample(name));
    await page.reload();
  };
  await open(page, "turns");
  await load("tab-turns-1.json");
  await expect(ticked(page)).toHaveText(["Ana"]);
  await expect(page.locator(".attendance .absent bdi")).toHaveText(["Eva"]);
  await expect(called(page)).toHaveCount(0);
  await next(page, "nobody is left");

  await load("tab-turns-sitting-1.json");
  await tap(page.getByRole("button", { name: /^Undo: give/ }));
  await expect(ticked(page)).toHaveCount(1);
  await open(page, "pick");
  await expect(button(page, "Go on with the show")).toBeVisible();
  await expect(page.locator(".name-rules .held > span")).toHaveText("Apart: Anna and Luis");
});

for (const locale of ["en-GB", "es-ES"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 360, height: 740 } });

    test("the question about names fits a phone, and axe finds nothing", async ({ page }) => {
      await open(page, "turns");
      await page.locator("textarea").fill(`Ana ${"Ruiz".repeat(20)}\nEva Sol`);
      const buffer = Buffer.from("round,name\n1,Ana\n1,Eva");
      await page.locator("main .actions [type=file]").setInputFiles({ name: "t.csv", mimeType: "text/csv", buffer });
      await expect(question(page).locator("li")).toHaveCount(2);
      await page.evaluate(axe.source);
      expect((await page.evaluate("axe.run()")).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });
  });
}
