import { readFileSync } from "node:fs";
import { button, commandLine, expect, field, headline, names, open, saved, test } from "./helpers";

const LIST = "Names or options, one a line";

test("a seeded draw is the command line's", async ({ page }) => {
  const list = Array.from({ length: 300 }, (_, i) => `José ${i % 280}`).join("\n");
  await open(page, "pick");
  await field(page, LIST).fill(list);
  await expect(page.locator(".entries")).toContainText("280 entries");
  await page.getByRole("textbox", { name: "Winners" }).fill("3");
  await field(page, "Reserves").fill("2");
  await field(page, "Drawn by").selectOption("seed");
  await field(page, "Seed").fill("Añora");
  await button(page, "Draw").click();
  const expected = commandLine(["pick", "--winners", "3", "--reserves", "2", "--seed", "Añora"], list);
  await expect(names(page)).toHaveText(expected.split("\n").filter(Boolean));
});

test("names are text, stay in the tab, and keep their draw when the language changes", async ({ page }) => {
  const list = ["<img src=x onerror=alert(1)>", "=Ana", ..."bcdefghijk"];
  await open(page, "pick");
  await field(page, LIST).fill(list.join("\n"));
  await page.reload();
  await expect(field(page, LIST)).toHaveValue(list.join("\n"));
  await page.getByRole("radio", { name: "Teams" }).check();
  await button(page, "Draw").click();
  await expect(names(page)).toHaveCount(12);
  const drawn = await names(page).allTextContents();
  expect(drawn.toSorted()).toEqual(list.toSorted());
  expect(await saved(page, "Save as CSV")).toContain(",'=Ana\n");
  await button(page, "Español").click();
  await expect(page.locator(".names h2")).toHaveText(["Equipo 1", "Equipo 2"]);
  await expect(names(page)).toHaveText(drawn);
  expect(page.url()).toMatch(/#1\/pick$/);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "tirada-language": "es" });
});

test("a file's columns are chosen, and what was read shows before any draw", async ({ page }) => {
  await open(page, "pick");
  const buffer = Buffer.from("Rifa;;\r\nNombre;Curso;Papeletas\r\nPeña;3B;1,5\r\nEva;3A;1\r\n", "latin1");
  await page.locator("input[type=file]").setInputFiles({ name: "rifa.csv", mimeType: "text/csv", buffer });
  await expect(button(page, "Draw")).toBeDisabled();
  await field(page, "Names").selectOption({ label: "Nombre" });
  await field(page, "Weights or tickets").selectOption({ label: "Papeletas" });
  await expect(page.getByRole("row", { name: "Peña" })).toContainText("60.0000 %");
  await page.reload();
  await expect(page.getByRole("row", { name: "Eva" })).toContainText("2/5");
});

test("a hundred thousand names are pasted and shuffled without holding the page up", async ({ page }) => {
  await open(page, "pick");
  await field(page, LIST).evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", Array.from({ length: 100_000 }, (_, i) => `Name ${i}`).join("\n"));
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(page.locator(".entries")).toContainText("100000 entries");
  await page.getByRole("radio", { name: "An order" }).check();
  await button(page, "Draw").click();
  await expect(names(page)).toHaveCount(2000);
  expect((await saved(page, "Save as CSV")).split("\n")).toHaveLength(100_002);
});

test("a workbook is read", async ({ page }) => {
  await open(page, "pick");
  await page.locator("input[type=file]").setInputFiles("../crates/tirada-cli/tests/cli/lists/raffle.xlsx");
  await field(page, "Names").selectOption({ index: 1 });
  await expect(page.locator(".entries tbody tr")).not.toHaveCount(0);
});

test("shortcuts, plans and the coin", async ({ page }) => {
  await open(page, "shortcut");
  await expect(headline(page)).toHaveText("unfair, by 8 to 1");
  await button(page, "100 times").click();
  await expect(page.locator(".plot .dot")).toHaveCount(5);
  await page.getByRole("link", { name: "Plans and costs" }).click();
  await expect(page.getByRole("row", { name: "Cheapest round 4" })).toContainText("64/15");
  await expect(page.getByRole("slider")).toBeVisible();
  await page.getByRole("link", { name: "Flip a coin" }).click();
  await button(page, "Flip").click();
  await expect(page.locator(".coin")).toHaveText(/^(Heads|Tails)$/);
});

test.describe("in Spanish", () => {
  test.use({ locale: "es" });
  test("a real coin is guided, with repeats struck out and slips undone", async ({ page }) => {
    await open(page, "pick");
    await field(page, "Nombres u opciones, uno por línea").fill("Ana\nLuis\nEva");
    await field(page, "Se sortea con").selectOption("real");
    await button(page, "Empezar").click();
    for (const name of ["Cruz", "Cruz", "Cruz", "Deshacer", "Cara"]) await button(page, name).click();
    await expect(page.locator(".turns s")).toHaveText("XX");
    await expect(page.locator(".result mark")).toHaveText(["CC", "CX"]);
    await button(page, "Cruz").click();
    await expect(names(page)).toHaveText(["Luis"]);
    await button(page, "Deshacer").click();
    await expect(names(page)).toHaveCount(0);
  });
});

const file = (page, text, encoding = "utf8") =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(text, encoding) });
const entered = (page) => page.locator(".entries tbody td:nth-child(2)");

test("a result is neither redrawn nor lost by another tab, an edit or a reload", async ({ page }) => {
  await open(page, "pick");
  await field(page, LIST).fill([..."abcdefghijklmnopa"].join("\n"));
  await page.getByRole("textbox", { name: "Winners" }).fill("16");
  await button(page, "Draw").click();
  await expect(names(page)).toHaveCount(16);
  await expect(page.locator(".note")).toHaveText([/tick “Count a repeated name only once”\.$/]);
  const drawn = await names(page).allTextContents();
  await page.getByRole("link", { name: "Dice", exact: true }).click();
  await expect(headline(page)).toHaveText("16.6667 %, one in 6");
  await page.getByRole("link", { name: "Draw", exact: true }).click();
  await expect(button(page, "Draw again")).toBeEnabled();
  await expect(names(page)).toHaveText(drawn);
  await page.getByRole("radio", { name: "Teams" }).check();
  await expect(names(page)).toHaveCount(0);
  // In teams, a repeated name keeps each of its places.
  await expect(entered(page)).toHaveText([..."abcdefghijklmnopa"]);
  await page.reload();
  await page.getByText("Earlier draws (1)").click();
  await expect(names(page)).toHaveText(drawn);
  await button(page, "Forget the earlier draws").click();
  await expect(page.locator(".earlier")).toHaveCount(0);
  expect(await page.evaluate(() => JSON.parse(sessionStorage.getItem("tirada-draws")).draws)).toEqual([]);
});

test("the list and the draws that the first release left in a tab still open", async ({ page }) => {
  await open(page, "pick");
  const stored = JSON.parse(readFileSync("tests/tab-storage-1.json", "utf8"));
  await page.evaluate((items) => Object.assign(sessionStorage, items) && null, stored);
  await page.reload();
  await expect(entered(page)).toHaveText(["Ana", "Luis", "Eva"]);
  await page.getByText("Earlier draws (1)").click();
  await expect(page.locator(".earlier")).toContainText("with the seed “first”");
  expect(await saved(page, "Save as CSV")).toBe(
    commandLine(["shuffle", "--seed", "first", "--format", "csv"], "Ana\nLuis\nEva"),
  );
  await button(page, "Español").click();
  await expect(page.locator(".names h2")).toHaveText("Orden");
});

test("a lone column's title and heading do not enter", async ({ page }) => {
  await open(page, "pick");
  await file(page, "Class 3B\nName\nAna\nEva\n");
  await expect(entered(page)).toHaveText(["Ana", "Eva"]);
  await field(page, "The table has a row of headings").uncheck();
  await expect(entered(page)).toHaveCount(4);
});

for (const [start, encoding] of [
  ["", "utf8"],
  ["\ufeff", "utf8"],
  ["\ufeff", "utf16le"],
  ["", "utf16le"],
]) {
  test(`a doubtful comma can be read either way, in ${encoding}${start && " with a mark"}`, async ({ page }) => {
    const text = `${start}Pérez, Luis\nRuiz, Ana\n`;
    await open(page, "pick");
    await file(page, text, encoding);
    await button(page, "Each line is one name").click();
    await expect(entered(page)).toHaveText(["Pérez, Luis", "Ruiz, Ana"]);
    await file(page, text, encoding);
    await button(page, "They are columns").click();
    await expect(page.locator(".problem")).toContainText("Choose the column of names under “Names”.");
    await field(page, "Names").selectOption("1");
    await expect(entered(page)).toHaveText(["Pérez", "Ruiz"]);
  });
}

test("choices made for a table stay in sight when a plain list replaces it", async ({ page }) => {
  await open(page, "pick");
  await field(page, LIST).fill("a\t1\nb\t2\nc\t3");
  await field(page, "The table has a row of headings").check();
  await field(page, "Weights or tickets").selectOption({ index: 2 });
  await field(page, LIST).fill("Ana\nLuis\nEva");
  await field(page, "Weights or tickets").selectOption("");
  await field(page, "The table has a row of headings").click();
  await expect(entered(page)).toHaveText(["Ana", "Luis", "Eva"]);
});
