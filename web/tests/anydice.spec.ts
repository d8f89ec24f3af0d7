import { button, commandLine, expect, expectText, field, headline, linked, open, pause, saved, test } from "./helpers";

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
    await expect(page.locator(".editor .wrong")).toHaveText("4d6kh3");
    await button(page, "output [highest 3 of 4d6]").click();
    await expect(headline(page)).toContainText("12,2446");
  });
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
]) {
  test(`a mistake far down a program is in sight with its line and its fix, at ${viewport.width} px`, async ({
    page,
  }) => {
    const program = `${"X: 1 \\ a remark, long enough to go on to a second line on a phone \\\n".repeat(70)}output 4d6kh3\n\n`;
    await page.setViewportSize(viewport);
    await open(page, "anydice");
    await field(page, "Program").fill(program);
    const fix = button(page, "output [highest 3 of 4d6]");
    for (const part of [page.getByText("Line 71, column 8"), page.locator(".wrong").first(), fix]) {
      await expect(part).toBeInViewport();
    }
    await expect(page.locator(".cm-lineNumbers .at-fault")).toHaveText("71");
    await fix.click();
    await expect(headline(page)).toContainText("12.2446");
    await expect(field(page, "Program")).toBeFocused();
    await page.keyboard.press("ControlOrMeta+Z");
    await expect.poll(() => linked(page, "program")).toBe(program);
  });
}

test("examples can be undone, and what was typed into one is not lost by that", async ({ page }) => {
  await open(page, link("output d7"));
  await field(page, "Examples").selectOption({ index: 2 });
  await expectText(field(page, "Program"), /^loop/);
  await field(page, "Examples").selectOption({ index: 3 });
  await expectText(field(page, "Program"), /^function/);
  await field(page, "Program").fill("output d9");
  for (const [name, program] of [
    ["Undo", /^loop/],
    ["Undo", "output d7"],
    ["Redo", /^loop/],
    ["Redo", "output d9"],
  ]) {
    await pause(page);
    await button(page, name).click();
    await expectText(field(page, "Program"), program);
  }
});
