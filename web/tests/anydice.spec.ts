import { button, commandLine, expect, field, headline, open, saved, test } from "./helpers";

const link = (program) => `anydice?program=${encodeURIComponent(program)}`;

test("a program runs as it is typed, lives in the link, and agrees with the command line", async ({ page }) => {
  const program = 'function: gap R:s { result: 1@R - 2@R }\nloop N over {2..5} { output [gap Nd8] named "[N] <b>" }';
  await open(page, "anydice");
  await field(page, "Program").fill(program);
  await page.reload();
  await expect(page.getByRole("row", { name: "5 <b>" })).toBeVisible();
  await expect(page.locator(".syntax-keyword").first()).toHaveText("function");
  expect(await saved(page, "Save as CSV")).toBe(commandLine(["anydice", "-", "--format", "csv"], program));
});

test("endless recursion ends with a message, not a crash", async ({ page }) => {
  await open(
    page,
    link('set "maximum function depth" to 99999999 function: f N:n { result: 1 + [f d2] } output [f 1]'),
  );
  await expect(page.locator(".problem")).toContainText("Calls are nested");
});

test.describe("in Spanish", () => {
  test.use({ locale: "es" });
  test("a slip is marked in place, and mended with a click", async ({ page }) => {
    await open(page, link("X: 1\noutput 4d6kh3"));
    await expect(page.locator(".problem")).toContainText("Línea 2, columna 8");
    await expect(page.locator(".editor .wrong")).toHaveText(["4", "d", "6", "kh", "3"]);
    await button(page, "output [highest 3 of 4d6]").click();
    await expect(headline(page)).toContainText("12,2446");
  });
});
