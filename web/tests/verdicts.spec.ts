// Who enters is settled before the draw, by taps, on a phone.

import axe from "axe-core";
import { button, commandLine, entered, expect, field, LIST, names, open, openText, saved, tap, test } from "./helpers";

const CLUB = "../crates/tirada-cli/tests/cli/lists/club.xlsx";
const MEMBERS = "Name,Paid,Age,Phone\nAna,yes,20,555 01\nBea,no,31,555 02\nCruz,Yes,12,555 03\nDani,yes,45,555 04\n";

const doubt = (page) => page.locator(".doubt");
const answer = (page, reading) => tap(page.locator(".doubt[aria-busy=false]").getByRole("button", { name: reading }));
const row = (page, name) => page.locator(".rows").getByRole("row", { name });

test.use({ viewport: { width: 360, height: 740 } });
test.beforeEach(({ page }) => open(page, "pick"));

test("a club's filtered workbook gives a draw among those who paid, after its questions", async ({ page }) => {
  await field(page, "Open a file…").setInputFiles(CLUB);
  await expect(doubt(page)).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Draw")).toBeDisabled();
  await answer(page, "Read “Members”");
  await expect(doubt(page)).toContainText("“Tickets”");
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  await answer(page, "Count the numbers as tickets");
  await expect(entered(page)).toHaveText(["Ana", "Cruz", "Dani", "Fran"]);
  await expect(row(page, "Bea")).toContainText("hidden in the sheet");
  await expect(row(page, "Sold")).toContainText("a total");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await field(page, "Drawn by").selectOption("seed");
  await field(page, "Seed").fill("x");
  await tap(button(page, "Draw"));
  const flags = ["--sheet", "Members", "--column", "Name", "--weight-column", "Tickets", "--seed", "x"];
  await expect(names(page)).toHaveText([commandLine(["pick", "--from", CLUB, ...flags]).trim()]);
  await field(page, "Line 3 enters").check();
  await page.reload();
  await expect(entered(page)).toHaveText(["Bea", "Ana", "Cruz", "Dani", "Fran"]);
});

for (const [text, reading, entrants] of [
  ["Ana\nEva\nTOTAL", "Leave out line 3", ["Ana", "Eva"]],
  ["Ana\nEva\nSuma", "Let line 3 enter", ["Ana", "Eva", "Suma"]],
  ["Thursday\n1. Ana\n2. Bea\n3. Eva\nSee you", "Leave them out", ["Ana", "Bea", "Eva"]],
  ["Who is coming?\nAna\nEva", "It is a header", ["Ana", "Eva"]],
  ["Ana, Bea, Eva", "Read it as Ana; Bea; Eva", ["Ana", "Bea", "Eva"]],
  ["1-2\n5-6", "Read it as 1..2; 5..6", ["1", "2", "5", "6"]],
  ["1-2\n5-6", "Read it as it is written", ["1-2", "5-6"]],
  ["Ana x2\nEva", "They are not", ["Ana x2", "Eva"]],
  ["Ana <a@x.es>; Eva <a@x.es>", "They are different people", ["Ana", "Eva"]],
  ["Ana <a@x.es>; Anita <a@x.es>", "They are one person", ["Ana"]],
  ["Name;Email\nAna;a@x.es\nAna;b@x.es", "They are different people", ["Ana", "Ana"]],
]) {
  test(`${JSON.stringify(text)} is settled by “${reading}”`, async ({ page }) => {
    await field(page, LIST).fill(text);
    await expect(page.locator(".start")).toContainText("First answer the question");
    await answer(page, reading);
    await expect(entered(page)).toHaveText(entrants);
    await tap(button(page, "Undo the last change to the list"));
    await expect(doubt(page)).toBeVisible();
  });
}

test("rows are chosen by what their columns say, and a cell is shown beside the winner", async ({ page }) => {
  await openText(page, MEMBERS);
  await field(page, "Only the rows where").selectOption("2");
  await expect(entered(page)).toHaveCount(0);
  await field(page, "Value").selectOption({ index: 0 });
  await expect(entered(page)).toHaveText(["Ana", "Cruz", "Dani"]);
  await field(page, "And where").selectOption("3");
  await field(page, "Test").last().selectOption(">=");
  await field(page, "Value").last().fill("30");
  await expect(entered(page)).toHaveText(["Dani"]);
  await expect(field(page, "Line 3 enters")).toBeDisabled();
  await field(page, "Show beside each name drawn").selectOption("4");
  await page.reload();
  await tap(button(page, "Draw"));
  await expect(names(page)).toHaveText(["Dani · 555 04"]);
});

test("the winners of a saved result are left out of the next draw", async ({ page }) => {
  await field(page, LIST).fill("Ana\nBea\nCruz");
  await tap(button(page, "Draw"));
  const winner = await names(page).textContent();
  const buffer = Buffer.from(await saved(page, "Save as CSV"));
  await page
    .getByLabel("Leave out the people of a file")
    .setInputFiles({ name: "won.csv", mimeType: "text/csv", buffer });
  await expect(entered(page)).toHaveText(["Ana", "Bea", "Cruz"].filter((name) => name !== winner));
  await expect(row(page, winner)).toContainText("left out by name");
});

test("teams do not inherit the tickets of a raffle, which are still there for the next one", async ({ page }) => {
  await field(page, LIST).fill("Nombre;Tiras\nAna;3\nBea;0\nCruz;1\nEva;1");
  await answer(page, "Count the numbers as tickets");
  await tap(page.getByRole("radio", { name: "Teams" }));
  await expect(page.locator(".entries .headline")).toContainText("1/4 each");
  await tap(button(page, "Draw"));
  await expect(names(page)).toHaveCount(4);
  await tap(page.getByRole("radio", { name: "Winners" }));
  await expect(page.locator(".entries").getByRole("row", { name: "Ana" })).toContainText("3/5");
});

test("a row that is no entry is not remembered as somebody who is away", async ({ page }) => {
  await open(page, "turns");
  await field(page, LIST).fill("Class 3A\n1. Ana\n2. Bea\n3. Eva");
  await answer(page, "Leave out line 1");
  await field(page, "Line 3 enters").uncheck();
  await expect(page.locator(".count")).toHaveText("2 entries · 2 rows left out");
  await tap(button(page, "+ Remember this list…"));
  await field(page, "A name for the list").fill("3A");
  await tap(button(page, "Remember it"));
  await expect.poll(() => page.evaluate(() => localStorage["tirada-lists"])).toContain('"names":["Ana","Bea","Eva"]');
});
