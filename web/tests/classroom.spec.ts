// The working, searches and counted throws, on a phone.

import { button, expect, field, fitsTheScreen, headline, open, settled, test } from "./helpers";
import { printed } from "./paper";

const PHONE = { width: 360, height: 740 };

test.describe("in Spanish", () => {
  test.use({ locale: "es", viewport: PHONE });

  test("three machines go from the form to one printed sheet, with Bayes' theorem worked", async ({ page }) => {
    await open(page, "odds?example=two-stages");
    for (const [cause, name, share, rate] of [
      [1, "M1", "300", "5"],
      [2, "M2", "450", "2,5"],
      [3, "M3", "250", "4"],
    ]) {
      await field(page, `Causa ${cause}: su nombre`).fill(name);
      await field(page, `Causa ${cause}: su parte del total`).fill(share);
      await page.getByRole("textbox", { name: `Causa ${cause}: cuánto ocurre` }).fill(rate);
    }
    await expect(page.locator(".problem")).toContainText("no suman el 100");
    await field(page, "Las partes son").selectOption({ label: "cantidades" });
    await expect(headline(page)).toContainText("3,6250");
    await expect(page.locator(".picture svg .struck").first()).toBeAttached();
    expect(await fitsTheScreen(page)).toBe(true);
    expect(await page.locator(".picture").evaluate((box) => box.scrollWidth <= box.clientWidth)).toBe(true);
    const sheets = await printed(page);
    expect(sheets).toHaveLength(1);
    for (const piece of ["Teorema de Bayes", "0,03625", "12/29", "Tabla de contingencia", "M3"])
      expect(sheets[0]).toContain(piece);
  });

  for (const link of [
    "dice?roll=d6%2Bd6&at-least=9&tree=",
    "dice?roll=d6%2Bd6&tree=",
    "dice?roll=d20>d10&tree=",
    "dice?roll=dc%2Bdc%2Bdc%2Bdc%2Bdc&exactly=3&tree=",
    "odds?example=three-chances",
    "odds?example=binomial",
    "odds?example=fair-die&observed=7&observed=12&observed=8&observed=15&observed=11&observed=7",
  ])
    test(`${link} fits a phone and one sheet`, async ({ page }) => {
      await open(page, link);
      await expect(settled(page).locator(".formula, table").first()).toBeAttached();
      expect(await fitsTheScreen(page)).toBe(true);
      expect(await printed(page, 4.5)).toHaveLength(1);
    });
});

test.describe("in English", () => {
  test.use({ viewport: PHONE });

  test("a value is found, for any answer, and the search survives a reload", async ({ page }) => {
    await open(page, "odds?example=birthdays");
    await button(page, "Find: People in the group").click();
    await expect(field(page, "It must reach")).toBeFocused();
    await field(page, "It must reach").fill("50");
    await expect(page.locator(".problem")).toContainText("90%");
    await field(page, "It must reach").fill("50%");
    await expect(headline(page)).toHaveText("23");
    await field(page, "The answer that matters").selectOption({ index: 1 });
    await page.reload();
    await expect(headline(page)).toHaveText("254");
    await button(page, "Find: People in the group").click();
    await expect(headline(page)).toContainText("50.7297");
  });

  test("the tries for at least some successes are found", async ({ page }) => {
    await open(page, "odds?example=binomial&set=success%3D25&set=number%3D6");
    await button(page, "Find: Tries").click();
    await field(page, "It must reach").fill("90%");
    await expect(headline(page)).toHaveText("35");
  });

  test("throws are tapped in and undone, and outlast a reload, another die and another language", async ({ page }) => {
    await open(page, "odds?example=fair-die");
    for (const face of [6, 6, 6, 2, 5]) await button(page, `Add a throw: ${face}`).click();
    await page.reload();
    await button(page, "Undo “5”").click();
    await expect(page.locator(".headline")).toContainText("4 throws");
    await field(page, "What you throw").selectOption({ label: "a coin" });
    await button(page, "Add a throw: heads").click();
    await expect(page.locator(".headline")).toContainText("1 throw");
    await field(page, "What you throw").selectOption({ label: "a die of 6 sides" });
    await expect(field(page, "Count: 6")).toHaveValue("3");
    await expect.poll(() => new URLSearchParams(page.url().split("?")[1]).getAll("observed").join("")).toBe("010003");
    await button(page, "Clear the throws").click();
    await expect(page.locator(".note")).toContainText("No throws");
    await page.waitForTimeout(600);
    await page.locator(".throw-pad").getByRole("button", { name: "Undo" }).click();
    await button(page, "Español").click();
    await expect(page.locator(".headline")).toContainText("4 lanzamientos");
  });

  test("any roll has its percentiles, and can be set beside real throws", async ({ page }) => {
    await open(page, "dice?roll=2d2");
    await field(page, "Percentiles").pressSequentially("10, 90");
    await expect(page.locator(".facts div", { hasText: "Percentile 90" })).toContainText("4");
    await field(page, "Compare with real throws").check();
    await field(page, "Count: 2").fill("20");
    await expect(headline(page)).toContainText("very unusual");
  });
});
