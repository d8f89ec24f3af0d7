import { button, commandLine, expect, field, headline, open, saved, test } from "./helpers";

test("patterns are built by tapping, for each kind of game", async ({ page }) => {
  await open(page, "penney/odds");
  await expect(headline(page)).toHaveText("THH wins, 7 to 1");
  await page.getByRole("group", { name: "Player 1" }).getByRole("button", { name: "Letter 3" }).click();
  await expect(headline(page)).toHaveText("THH wins, 3 to 1");
  await page.getByRole("radio", { name: "Cards" }).check();
  await page.reload();
  await expect(page.getByRole("row", { name: "RBB" })).toContainText("93.5355 %");
  await page.getByRole("radio", { name: "Roulette" }).check();
  await field(page, "Green is").selectOption("wildcard");
  const expected = commandLine("penney odds BBR RBB --roulette european --green wildcard --format csv".split(" "));
  expect(await saved(page, "Save as CSV")).toBe(expected);
});

test("the best reply, the table, the heat map and the cycle", async ({ page }) => {
  await open(page, "penney/reply?pattern=HTH");
  await expect(headline(page)).toHaveText("HHT, 2 to 1");
  await page.getByRole("link", { name: "Table" }).click();
  await page.locator(".heat td", { hasText: "7/8" }).first().hover();
  await expect(page.locator(".readout")).toContainText("THH beats HHH");
  await expect(page.locator(".cycle li")).toHaveCount(4);
});

test.describe("in Spanish", () => {
  test.use({ locale: "es" });
  test("a match against the computer, going first and second", async ({ page }) => {
    await open(page, "penney/play");
    await button(page, "Jugar una partida").click();
    await expect(page.locator(".verdict")).toContainText(/Ganas tú con CCC|Gana el ordenador con XCC/);
    await button(page, "Jugar 100").click();
    await expect(page.getByRole("heading", { name: "El marcador tras 101 partidas" })).toBeVisible();
    await expect(page.getByRole("row", { name: "Ordenador (XCC)" })).toContainText("87,5000 %");
    await page.getByRole("radio", { name: "El ordenador" }).check();
    await expect(page.locator(".note")).toContainText("El ordenador abre con");
    await button(page, "Jugar una partida").click();
    await expect(page.getByRole("heading", { name: "El marcador tras una partida" })).toBeVisible();
  });
});

test("a link may spell its patterns as the command line does", async ({ page }) => {
  for (const [query, answer] of [
    ["pattern=c+c+x&pattern=cruz-cara-Heads", "THH wins, 3 to 1"],
    ["pattern=nnv&pattern=rojo,n,n&roulette=european", "RBB wins"],
  ]) {
    await open(page, `penney/odds?${query}`);
    await expect(headline(page)).toContainText(answer);
    await expect(page.locator(".form .token")).toHaveCount(6);
  }
});

test("with motion, the score waits for the last throw, and a new language does not replay the game", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, "penney/play?pattern=HHTHT");
  // Read inside the page at the first throw, since a short game can end before the test gets to look.
  const atFirstThrow = await button(page, "Play a game").evaluate(
    (play) =>
      new Promise((resolve) => {
        new MutationObserver(
          () => document.querySelector(".felt .token") && resolve(document.querySelector(".answer").textContent),
        ).observe(document.body, { childList: true, subtree: true });
        play.click();
      }),
  );
  expect(atFirstThrow).toContain("The score so far");
  await expect(page.getByRole("heading", { name: "The score after one game" })).toBeVisible();
  const throws = await page.locator(".felt .token").count();
  await button(page, "Español").click();
  await expect(page.locator(".answer h2").first()).toContainText("Ordenador");
  expect(await page.locator(".felt .token").count()).toBe(throws);
});
