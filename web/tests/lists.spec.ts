// A list is shown as a table, and what the table shows is what is drawn.

import axe from "axe-core";
import {
  button,
  commandLine,
  entered,
  expect,
  field,
  LIST,
  names,
  open,
  openText,
  pasteMany,
  press,
  saved,
  tab,
  test,
} from "./helpers";

const RAFFLE = "Rifa;;\r\nNº;Socio;Nº de papeletas\r\n1;Peña;2\r\n2;Eva;1\r\n;Total;3\r\n";
const SAMPLES = "../crates/tirada-cli/tests/cli/lists";

const rows = (page) => page.locator(".rows tbody tr");
const cell = (page, text) => page.locator(".rows").getByRole("button", { name: text, exact: true });
const chance = (page, name) => page.locator(".entries").getByRole("row", { name });
const editor = (page) => page.getByRole("dialog");

test.beforeEach(({ page }) => open(page, "pick"));

test("a club's file shows as a table, whose header, columns and rows are chosen", async ({ page }) => {
  await openText(page, RAFFLE, "rifa.csv", "latin1");
  await expect(rows(page)).toHaveText([
    "1Rifaa title",
    "2NºSocioNº de papeletas",
    "31Peña2",
    "42Eva1",
    "5Totala total3",
  ]);
  await expect(field(page, "Header row")).toHaveValue("2");
  await expect(field(page, "Names")).toHaveValue("2");
  await field(page, "Weights or tickets").selectOption("3");
  await expect(chance(page, "Peña")).toContainText("2/3");
  await page.reload();
  await expect(chance(page, "Eva")).toContainText("1/3");
  await expect(page.locator(".count")).toHaveText("2 entries · 2 rows left out");
  await field(page, "Line 5 enters").check();
  await expect(chance(page, "Total")).toContainText("1/2");
  await field(page, "Header row").selectOption("3");
  await expect(entered(page)).toHaveText(["Eva", "Total"]);
});

test("a header that is shown as one is dealt into no team", async ({ page }) => {
  await field(page, LIST).fill("Nombre\tApellidos\nAna\tRuiz\nEva\tSol");
  await page.getByRole("radio", { name: "Teams" }).check();
  await expect(field(page, "Header row")).toHaveValue("1");
  await button(page, "Draw").click();
  await expect(names(page)).toHaveCount(2);
  expect((await names(page).allTextContents()).toSorted()).toEqual(["Ana Ruiz", "Eva Sol"]);

  await field(page, LIST).fill("Nombre\nLuis\nSol");
  await expect(entered(page)).toHaveText(["Luis", "Sol"]);
  await field(page, "Line 1 enters").check();
  await expect(entered(page)).toHaveText(["Nombre", "Luis", "Sol"]);
});

test("choices end with their list, and can be had back with it", async ({ page }) => {
  await field(page, LIST).fill("a\t1\nb\t2\nc\t3\nd\t4");
  await field(page, "Header row").selectOption("1");
  await field(page, "Weights or tickets").selectOption("2");
  await field(page, "Line 3 enters").uncheck();
  await field(page, LIST).fill("Ana\nLuis\nEva");
  await expect(entered(page)).toHaveText(["Ana", "Luis", "Eva"]);
  await press(page, "Undo the last change to the list");
  await expect(entered(page)).toHaveText(["b", "d"]);
  await expect(chance(page, "d")).toContainText("2/3");
  await press(page, "Redo");
  await expect(entered(page)).toHaveText(["Ana", "Luis", "Eva"]);
  await press(page, "Undo the last change to the list");
  await openText(page, "x;1\ny;1\nz;1");
  await expect(entered(page)).toHaveText(["x", "y", "z"]);
});

test("an unticked row stays the same row while the text is typed in", async ({ page }) => {
  const box = field(page, LIST);
  await box.fill("Ana\nLuis\nEva");
  await field(page, "Line 2 enters").uncheck();
  await box.press("ControlOrMeta+Home");
  await box.press("Enter");
  await box.press("ArrowUp");
  await box.pressSequentially("Sol");
  await expect(entered(page)).toHaveText(["Sol", "Ana", "Eva"]);
  await box.fill("Sol\nAna\nLuisa\nEva");
  await expect(rows(page).nth(2)).toHaveText("3Luisa");
  await expect(field(page, "Line 3 enters")).not.toBeChecked();
  await box.fill("Sol\nAna\nEva");
  await expect(page.locator(".count")).toHaveText("3 entries");
});

test("the surnames may be chosen before the names", async ({ page }) => {
  await field(page, LIST).fill("1º;2º;3º\nRuiz;Ana;4\nSol;Eva;5");
  await expect(entered(page)).toHaveText(["Ruiz", "Sol"]);
  await field(page, "Joined with").selectOption("1");
  await field(page, "Names").selectOption("2");
  await expect(entered(page)).toHaveText(["Ana Ruiz", "Eva Sol"]);
});

for (const text of ["Ana, 3\nEva, 1", "Ana; 3\nEva; 1", "Ana;3\nEva;1"]) {
  test(`the numbers of ${JSON.stringify(text)} are offered as tickets`, async ({ page }) => {
    await field(page, LIST).fill(text);
    await button(page, "Count the numbers as tickets").click();
    await expect(entered(page)).toHaveText(["Ana", "Eva"]);
    await expect(chance(page, "Ana")).toContainText("3/4");
  });
}

test("ranges are numbers, as on the command line", async ({ page }) => {
  await field(page, LIST).fill("1..50\n101..130");
  await expect(page.locator(".count")).toHaveText("80 entries");
  await field(page, "Drawn by").selectOption("seed");
  await field(page, "Seed").fill("x");
  await button(page, "Draw").click();
  await expect(names(page)).toHaveText([commandLine(["pick", "1..50", "101..130", "--seed", "x"]).trim()]);
});

test("a list that was saved and opened again can be typed in", async ({ page }) => {
  await field(page, LIST).fill("Ana\nLuis\nEva");
  await field(page, "Line 2 enters").uncheck();
  await expect(entered(page)).toHaveCount(2);
  const text = await saved(page, "Save the list");
  await field(page, LIST).fill("");
  await openText(page, text, "list.txt");
  await expect(field(page, LIST)).toHaveValue("Ana\nEva\n");
  await field(page, LIST).press("ControlOrMeta+End");
  await field(page, LIST).pressSequentially("Sol");
  await expect(entered(page)).toHaveText(["Ana", "Eva", "Sol"]);
});

test("a refused row is mended and another added by keyboard, and the text follows", async ({ page }) => {
  await field(page, LIST).fill("Name;Tickets\nAna;2\nEva;two");
  await field(page, "Weights or tickets").selectOption("2");
  await expect(page.locator(".start")).toContainText("First mend the list");
  await button(page, "Edit line 3").press("Enter");
  await expect(editor(page).getByLabel("Name")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.type("6");
  await page.reload();
  await editor(page).getByLabel("Tickets").press("Enter");
  await expect(chance(page, "Eva")).toContainText("3/4");
  await button(page, "+ Add a row").press("Enter");
  await expect(editor(page)).toBeVisible();
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  await page.keyboard.type("Sol");
  await page.keyboard.press("Tab");
  await page.keyboard.type("8\n");
  await expect(button(page, "+ Add a row")).toBeFocused();
  await expect(field(page, LIST)).toHaveValue("Name;Tickets\nAna;2\nEva;6\nSol;8");
  await field(page, LIST).press("ControlOrMeta+End");
  await page.keyboard.type("0");
  await expect(chance(page, "Sol")).toContainText("10/11");
  await cell(page, "Ana").press("Enter");
  await page.keyboard.type("x");
  await page.keyboard.press("Escape");
  await expect(cell(page, "Ana")).toBeFocused();
});

for (const ending of ["xlsx", "xls", "xlsb", "ods"]) {
  test(`a workbook in .${ending} has the command line's entries, and its cells can be changed`, async ({ page }) => {
    const path = `${SAMPLES}/raffle.${ending}`;
    await field(page, "Open a file…").setInputFiles(path);
    await button(page, "They are not: everyone has the same chance").click();
    const columns = [await field(page, "Names").inputValue(), await field(page, "Joined with").inputValue()];
    const flags = columns.filter(Boolean).flatMap((column) => ["--column", column]);
    const read = JSON.parse(commandLine(["list", "--from", path, ...flags, "--equal", "--format", "json"]));
    await expect(entered(page)).toHaveText(read.entries.map(({ name }) => name));
    await page.locator(".rows tr:not(.title, .header) .used button").first().click();
    await editor(page).locator("input:focus").fill("Zoe");
    await press(page, "Save the row");
    await expect(entered(page).first()).toContainText("Zoe");
  });
}

test("the first visible sheet is read, and another has choices of its own", async ({ page }) => {
  await field(page, "Open a file…").setInputFiles("tests/sheets.xlsx");
  await expect(field(page, "Sheet")).toHaveValue("Adults");
  await field(page, "Weights or tickets").selectOption("2");
  await field(page, "Line 3 enters").uncheck();
  await expect(entered(page)).toHaveText(["Ana", "Eva"]);
  await field(page, "Sheet").selectOption("Children");
  await expect(entered(page)).toHaveText(["Pau", "Sol", "Iker"]);
});

test("a formula that was never calculated is refused, and its row is offered for editing", async ({ page }) => {
  await field(page, "Open a file…").setInputFiles(`${SAMPLES}/uncalculated.xls`);
  await field(page, "Weights or tickets").selectOption("2");
  await expect(page.locator(".problem")).toContainText("never been calculated");
  await expect(button(page, "Draw")).toBeDisabled();
  await page.getByRole("button", { name: /^Edit line/ }).click();
  await expect(editor(page)).toBeVisible();
});

test("a wrong guess of the encoding is settled, and the text can then be typed in", async ({ page }) => {
  await openText(page, "Ana\n\xa3ukasz\nPawe\xb3\n", "list.txt", "latin1");
  await expect(entered(page)).toHaveText(["Ana", "Łukasz", "Paweł"]);
  await field(page, "Encoding").selectOption("windows-1252");
  await expect(field(page, LIST)).toHaveValue("Ana\n£ukasz\nPawe³\n");
  await field(page, LIST).press("ControlOrMeta+End");
  await page.keyboard.type("Iñigo");
  await expect(entered(page)).toHaveText(["Ana", "£ukasz", "Pawe³", "Iñigo"]);
});

test("a text that no guess reads can be given its encoding", async ({ page }) => {
  await openText(page, "José\nPeña\n", "list.txt", "utf16le");
  await expect(page.locator(".problem")).toContainText("NUL");
  await field(page, "Encoding").selectOption("UTF-16LE");
  await expect(entered(page)).toHaveText(["José", "Peña"]);
});

test("a lone column's title and heading do not enter", async ({ page }) => {
  await openText(page, "Class 3B\nName\nAna\nEva\n");
  await expect(entered(page)).toHaveText(["Ana", "Eva"]);
  await field(page, "Header row").selectOption("");
  await expect(entered(page)).toHaveCount(4);
});

for (const [start, encoding] of [
  ["", "utf8"],
  ["\ufeff", "utf16le"],
]) {
  test(`a doubtful comma can be read either way, in ${encoding}${start && " with a mark"}`, async ({ page }) => {
    const text = `${start}Pérez, Luis\nRuiz, Ana\n`;
    await openText(page, text, "list.csv", encoding);
    await press(page, "Each line is one name");
    await expect(entered(page)).toHaveText(["Pérez, Luis", "Ruiz, Ana"]);
    await openText(page, text, "list.csv", encoding);
    await press(page, "They are columns");
    await field(page, "Joined with").selectOption("");
    await expect(entered(page)).toHaveText(["Pérez", "Ruiz"]);
  });
}

test("of two people with one name, the winner's line is given", async ({ page }) => {
  await field(page, LIST).fill("Name;Email\nAna;a@x.es\nAna;b@x.es");
  await field(page, "Identifier").selectOption("2");
  await expect(page.locator(".count")).toHaveText("2 entries");
  await button(page, "Draw").click();
  await expect(names(page)).toHaveText([/^Ana \(line [23]\)$/]);
  expect(await saved(page, "Save as CSV")).toMatch(/on line [23] of the list/);
});

test("a hundred thousand rows are paged, searched, unticked and changed", async ({ page }) => {
  await pasteMany(page, 100_000, "\t2");
  await expect(rows(page)).toHaveCount(10);
  await button(page, "Last rows").click();
  await field(page, "Line 100000 enters").uncheck();
  await field(page, "Find a row").fill("name 77777");
  await expect(rows(page)).toHaveCount(1);
  await cell(page, "Name 77777").click();
  await editor(page).getByLabel("Column 1").fill("Name 1");
  await press(page, "Save the row");
  await expect(page.locator(".count")).toHaveText("99998 entries · 1 row left out");
  await page.reload();
  await expect(page.locator(".count")).toHaveText("99998 entries · 1 row left out");
});

test("a file may be dropped anywhere, and every screen that draws has the same table", async ({ page }) => {
  await page.locator("h1").evaluate((target, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "rifa.csv"));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, RAFFLE);
  await tab(page, "Public draw");
  await field(page, "Weights or tickets").selectOption("3");
  await field(page, "Date").fill("2031-01-01");
  await field(page, "Time of day").fill("20:00");
  await press(page, "Announce");
  const { entries } = JSON.parse(await saved(page, "Save the private file"));
  expect(JSON.stringify(entries)).toMatch(/^[^T]*Peña\D*2\D*Eva\D*1\D*$/);
  await tab(page, "RFC 3797");
  await field(page, "Line 3 enters").uncheck();
  await page.getByLabel("The published numbers").fill("9319");
  await expect(names(page)).toHaveText(["Eva"]);
});

test("on a phone, the names of a wide table are in sight", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const row = (name) => `2026-12-01 20:30:00,somebody.or.other@example.org,Yes of course,${name}\n`;
  await openText(page, `Timestamp,Email,Coming?,Name\n${row("Ana Ruiz")}${row("Eva Sol")}`);
  await expect(cell(page, "Eva Sol")).toBeInViewport({ ratio: 1 });
  await expect(field(page, "Line 3 enters")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
