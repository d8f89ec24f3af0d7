// Ctrl+Z gives the step before, whatever replaced the question and wherever the focus is.

import { button, expect, expectText, field, open, press, test } from "./helpers";

const ROLL = "Or write the roll";
const undo = (page) => page.keyboard.press("ControlOrMeta+Z");

test("several lines that are pasted over a roll are undone and redone, and typing goes on", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  await open(page, "dice?roll=3d8");
  await field(page, ROLL).selectText();
  await page.evaluate(() => navigator.clipboard.writeText("let a = d6;\na + a"));
  await page.keyboard.press("ControlOrMeta+V");
  await expectText(field(page, ROLL), "let a = d6;\na + a");
  await undo(page);
  await expect(field(page, ROLL)).toHaveValue("3d8");
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await expectText(field(page, ROLL), "let a = d6;\na + a");
  await undo(page);
  await expect(field(page, ROLL)).toBeFocused();
  await page.keyboard.type("+1");
  await expect(field(page, ROLL)).toHaveValue("3d8+1");
});

test("an example is undone from its link, and after what was typed into it", async ({ page }) => {
  await open(page, "dice?roll=3d8");
  await page.getByRole("link", { name: "Fate" }).click();
  await expect(field(page, ROLL)).toHaveValue("4dF + 2");
  await undo(page);
  await expect(field(page, ROLL)).toHaveValue("3d8");
  await page.keyboard.press("ControlOrMeta+Y");
  await field(page, ROLL).press("End");
  await page.keyboard.type("0");
  await expect(field(page, ROLL)).toHaveValue("4dF + 20");
  for (const roll of ["4dF + 2", "3d8"]) {
    await undo(page);
    await expect(field(page, ROLL)).toHaveValue(roll);
  }
});

test("a removed roll comes back in its own box", async ({ page }) => {
  const [second, third] = ["let b = d4; b", "let c = d6; c"];
  await open(page, `dice?roll=d2&roll=${second}&roll=${third}`);
  await press(page, "Remove roll 2");
  await expectText(field(page, "Roll 2"), third);
  await field(page, "Roll 2").focus();
  // The second finds no step left, and must not fall to the editor's own history.
  for (const _ of ["the removal", "nothing"]) {
    await undo(page);
    await expectText(field(page, "Roll 2"), second);
    await expectText(field(page, "Roll 3"), third);
  }
  await press(page, "Remove roll 3");
  await expect(button(page, "Remove roll 3")).toHaveCount(0);
  await undo(page);
  await expectText(field(page, "Roll 3"), third);
});
