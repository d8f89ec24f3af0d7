// Rules about particular people stay with those people.

import { button, expect, field, LIST, names, open, tap, test } from "./helpers";

const CLASS = "Name\tAlias\nAna\tLynx\nBea\tOtter\nCruz\tHeron\nDani\tWolf";

const rule = (page) => page.locator(".name-rules .held > span");
const refusal = (page) => page.locator(".trial .problem");

async function addRule(page, kind, ...people) {
  await tap(button(page, kind));
  for (const name of people) await tap(page.getByRole("dialog").getByRole("button", { name, exact: true }));
  await tap(button(page, "Add the rule"));
}

async function keepApart(page, ...people) {
  await open(page, "pick");
  await field(page, LIST).fill(CLASS);
  await field(page, "Teams").check();
  await addRule(page, "+ Keep people apart", ...people);
}

test("a rule shrinks while one of its people is unticked, and is whole again when they are back", async ({ page }) => {
  await keepApart(page, "Ana", "Bea", "Cruz");
  await expect(refusal(page)).toContainText("takes 3 teams");
  await field(page, "Line 3 enters").uncheck();
  await expect(rule(page)).toContainText("Bea is not in this draw. The rule holds for the rest.");
  await page.getByText("See the exact odds").click();
  await expect(page.locator("details .headline strong")).toHaveText("2");

  await field(page, "Line 2 enters").uncheck();
  await expect(rule(page)).toContainText("Ana and Bea are not in this draw, so the rule does nothing.");
  await tap(button(page, "Draw"));
  await expect(names(page)).toHaveCount(2);

  await page.reload();
  await field(page, "Line 2 enters").check();
  await field(page, "Line 3 enters").check();
  await expect(refusal(page)).toContainText("Ana, Bea and Cruz must be apart");
  await field(page, LIST).fill(CLASS.replace("Bea\tOtter\n", ""));
  await expect(rule(page)).toContainText("Bea is not in this draw");
  await expect(button(page, "Draw")).toBeEnabled();
});

test("a rule follows a corrected name and other name columns, and stops the draw when in doubt", async ({ page }) => {
  await keepApart(page, "Ana", "Bea", "Cruz");
  await expect(refusal(page)).toContainText("takes 3 teams");
  await field(page, "Joined with").selectOption("2");
  await expect(refusal(page)).toContainText("Ana Lynx, Bea Otter and Cruz Heron must be apart");
  await field(page, "Joined with").selectOption("");
  await field(page, "Names").selectOption("2");
  await page.reload();
  await expect(rule(page)).toHaveText("Apart: Lynx, Otter, and Heron");
  await field(page, "Names").selectOption("1");

  await field(page, LIST).fill(CLASS.replace("Ana", "Anna"));
  await expect(refusal(page)).toContainText("Anna, Bea and Cruz must be apart");
  await field(page, LIST).fill(CLASS.replace("Ana", "Nina"));
  await expect(refusal(page)).toContainText("“Ana”");
  await expect(button(page, "Draw")).toBeDisabled();
});

test("the rules of a Secret Santa shrink and follow too", async ({ page }) => {
  await open(page, "santa");
  await field(page, LIST).fill(CLASS);
  await addRule(page, "+ A couple or a household", "Ana", "Bea", "Cruz");
  await addRule(page, "+ Someone must not give to someone", "Dani", "Ana");
  await expect(refusal(page)).toBeVisible();
  await field(page, "Names").selectOption("2");
  await expect(rule(page)).toHaveText([/^Lynx, Otter, and Heron do not/, "Wolf does not give to Lynx"]);
  await field(page, "Line 2 enters").uncheck();
  await expect(refusal(page)).toContainText("Otter and Heron can only give to Wolf");
  await field(page, "Line 3 enters").uncheck();
  await tap(button(page, "Draw"));
  await expect(page.locator(".sealed .people button")).toHaveText(["Heron", "Wolf"]);
});
