// Questions of several lines, of cards, and of results that are words or tuples.

import {
  button,
  commandLine,
  expect,
  expectText,
  field,
  headline,
  open,
  openText,
  press,
  saved,
  test,
} from "./helpers";

const ROLL = "Or write the roll";
const MOVE = 'let total = 2d6 + 1;\nif(total <= 6, "miss", total <= 9, "partial", "full")';

const ask = (page, question) => open(page, `dice?roll=${encodeURIComponent(question)}`);
const height = async (page) => (await page.locator(".editor, .line-box").boundingBox()).height;
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test.use({ viewport: { width: 360, height: 740 } });

test("the box grows with a question that is typed line by line, which survives a reload", async ({ page }) => {
  await open(page);
  const low = await height(page);
  await field(page, ROLL).fill("");
  await field(page, ROLL).pressSequentially(MOVE);
  await expect(headline(page)).toHaveText(/^most often partial, 44.4444.%$/);
  expect(await height(page)).toBeGreaterThan(1.5 * low);
  await page.reload();
  await expectText(field(page, ROLL), MOVE);
  await expect(page.locator(".plot text").filter({ hasText: /^[a-z]+$/ })).toHaveText(["miss", "partial", "full"]);
  expect(await saved(page, "Save chart")).toMatch(/>miss<.*>partial<.*>full</);
  expect(await saved(page, "Save as CSV")).toBe(commandLine(["odds", MOVE, "--format", "csv"]));
});

test("a slip far down a question is marked and explained beside it, with its line and column", async ({ page }) => {
  const lines = Array.from({ length: 30 }, (_, i) => `let a${i} = ${i};`);
  await ask(page, [...lines, "highest(d6, d8)"].join("\r\n"));
  await expect(page.locator(".form .problem")).toContainText("Line 31, column 13");
  await expect(page.locator(".form .problem > p").first()).toBeInViewport();
  await expect(page.locator(".editor .wrong").first()).toBeInViewport();
  await press(page, "Show it in the question");
  await expect(field(page, ROLL)).toBeFocused();
  expect(await field(page, ROLL).evaluate((box) => String(box.getRootNode().getSelection()))).toBe("d8");
  await press(page, "max(d6, d8)");
  await expect(headline(page)).toContainText("5.2292 on average");
  await expect(page.locator(".problem")).toHaveCount(0);
});

test("a question is opened as Windows saves it, is saved again, and its opening can be undone", async ({ page }) => {
  await open(page, "dice?roll=3d6&at-least=10");
  await openText(page, `\ufeff${MOVE.replaceAll("\n", "\r\n")}\r\n`, "move.txt", "utf16le");
  await expectText(field(page, ROLL), MOVE);
  await expect(headline(page)).toContainText("most often partial");
  expect(await saved(page, "Save the question")).toBe(`${MOVE}\n`);
  await press(page, "Undo");
  await expect(page.locator(".headline")).toContainText("3d6, at least 10");
});

test("a file that is no question replaces nothing, and the page says why", async ({ page }) => {
  await open(page, "dice?roll=3d6");
  await page.locator("main [type=file]").setInputFiles("tests/sheets.xlsx");
  await expect(page.getByRole("alert")).toContainText("not a text file");
  await openText(page, "d6 + ".repeat(30_000));
  await expect(page.getByRole("alert")).toContainText("up to 100 kB");
  await expect(field(page, ROLL)).toHaveValue("3d6");
});

test("a pair is a grid whose first column stays in sight, and one set of buttons rolls it", async ({ page }) => {
  await ask(page, "let a = d6; let b = d8; (a, a + b)");
  await expect(page.getByRole("row", { name: /^Total/ })).toContainText("12.5000");
  await page.getByRole("columnheader", { name: "Total" }).scrollIntoViewIfNeeded();
  await expect(page.getByRole("columnheader", { name: /a.↓/ })).toBeInViewport({ ratio: 0.9 });
  expect(await overflow(page)).toBe(0);
  await expect(page.locator(".plot")).toHaveCount(2);
  await expect(button(page, "100 times")).toHaveCount(1);
});

test("two sweeps are a grid, and a line for each column in the picture", async ({ page }) => {
  await ask(page, "let n = (1..6); # Dice\nlet t = (3..6); # Target\ncount((n)d6 >= t) >= 2");
  await expect(page.getByRole("row", { name: /^3 / })).toContainText("25.9259");
  await expect(page.locator(".plot .line")).toHaveCount(4);
  await expect(page.getByRole("radio")).toHaveCount(0);
  expect(await saved(page, "Save chart")).toMatch(/>Dice<.*>Target = 3<.*>Target = 6</);
  expect(await overflow(page)).toBe(0);
});

test("rolling deals the cards, and says whether the hand is one that was asked for", async ({ page }) => {
  await ask(page, "largest_set(suits(draw(5, cards(52)))) >= 2");
  await button(page, "Roll it and show each die or card").click();
  await expect(page.locator(".roller .headline strong")).toHaveText("yes");
  await expect(page.locator(".roller .report > p").first()).toHaveText(/^(([AJQK]|\d+)[♣♦♥♠] ?){5}$/);
});
