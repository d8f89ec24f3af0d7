import {
  answerWarning,
  button,
  commandLine,
  doubleTap,
  expect,
  field,
  headline,
  open,
  pause,
  saved,
  tab,
  test,
} from "./helpers";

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
  await expect(page.locator(".readout")).toContainText("The chance that THH beats HHH:");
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
    await expect(page.getByRole("group", { name: "Ordenador" }).locator(".token")).toHaveCount(3);
    await pause(page);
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
  await expect(page.locator(".answer")).toContainText("Ordenador");
  expect(await page.locator(".felt .token").count()).toBe(throws);
});

const letter = (page, player, number) => page.getByRole("group", { name: player }).getByLabel(`Letter ${number}`);
const score = (page) => page.getByRole("heading", { name: "The score" });

test("two people play the patterns that they set, and no tab, edit, reload or double tap changes the score", async ({
  page,
}) => {
  await open(page, "penney/odds");
  await letter(page, "Player 2", 2).click();
  await tab(page, "Play");
  await doubleTap(page, button(page, "Play a game"));
  await expect(page.locator(".verdict")).toContainText(/Player 1 wins with HHH|Player 2 wins with TTH/);
  await expect(score(page)).toHaveText("The score after one game");
  const table = await page.locator(".table").textContent();
  await letter(page, "Player 1", 1).click();
  await expect(score(page)).toHaveText("The score so far");
  await letter(page, "Player 1", 1).click();
  await tab(page, "Dice");
  await page.reload();
  await tab(page, "Penney");
  await expect(page.locator(".table")).toHaveText(table);
  await button(page, "New match").click();
  await answerWarning(page, "Cancel");
  await expect(score(page)).toHaveText("The score after one game");
  await pause(page);
  await button(page, "New match").click();
  await answerWarning(page, "New match");
  await expect(score(page)).toHaveText("The score so far");
});

test("a link from the first release still plays the computer, and says what became of its second pattern", async ({
  page,
}) => {
  await open(page, "penney/play?pattern=HTH&pattern=TTT");
  await expect(page.getByRole("row", { name: "Computer (HHT)" })).toBeVisible();
  await expect(page.getByText("To play the link's second one")).toBeVisible();
  await page.getByRole("radio", { name: "Two people" }).check();
  await expect(page.getByRole("row", { name: "Player 2 (TTT)" })).toBeVisible();
});

for (const locale of ["en", "es"]) {
  test.describe(`on a phone, in ${locale}`, () => {
    test.use({ locale, viewport: { width: 360, height: 640 } });
    for (const query of [
      "opponent=person",
      "opponent=person&cards=",
      "opponent=person&pattern=HHTHHHT&pattern=TTHTT&heads=0.6",
      "opponent=person&sides=20",
      "opponent=person&symbols=sun=1+rain=2",
      "roulette=american",
      "second=",
    ]) {
      test(`the last throw and the winner of ${query} are in sight`, async ({ page }) => {
        await open(page, `penney/play?${query}`);
        await expect(page.locator(".primary")).toBeInViewport({ ratio: 1 });
        await page.locator(".primary").click();
        await expect(page.locator(".verdict")).toContainText(/win|tie|gana|empate/i);
        for (const part of [".primary", ".felt .token", ".verdict"]) {
          await expect(page.locator(part).last()).toBeInViewport({ ratio: 0.99 });
        }
        await expect(page.locator(".pattern").first()).toBeInViewport();
      });
    }
  });
}

test("the computer opens at the player's length, keeps its opening, and never opens on an error", async ({ page }) => {
  const theirs = page.getByRole("group", { name: "Computer" }).locator(".tokens");
  // The best openings are HTH, HTT and their mirrors, and with this coin only HHH.
  for (const query of ["pattern=HTH", "pattern=HTT", "pattern=THT", "pattern=THH", "heads=0.95", "pattern=HHTHT"]) {
    await open(page, `penney/play?second=&${query}`);
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await expect(button(page, "Play a game")).toBeVisible();
  }
  await expect(theirs).toHaveText(/^[HT]{5}$/);
  const opening = await theirs.textContent();
  await open(page, `penney/play?second=&pattern=${opening}`);
  await page.reload();
  await expect(page.locator(".note")).toContainText("Change one of your letters");
  await letter(page, "Your pattern", 1).click();
  await expect(page.getByRole("row", { name: `Computer (${opening})` })).toBeVisible();
});

test("games that are refused leave the match as it was", async ({ page }) => {
  await open(page, `penney/play?opponent=person&pattern=${"H".repeat(21)}&pattern=${"T".repeat(21)}`);
  await button(page, "Play 10,000").click();
  await expect(page.locator(".problem")).toContainText("too long for a page");
  await button(page, "Play a game").click();
  await expect(score(page)).toHaveText("The score after one game");
});

test("a die and symbols are played as on the command line, and each game keeps what was typed for it", async ({
  page,
}) => {
  await open(page, "penney/odds?pattern=HHT&pattern=THT&heads=0.6");
  await page.getByRole("radio", { name: "Die" }).check();
  await field(page, "Sides").fill("12");
  await letter(page, "Player 2", 1).selectOption("11");
  expect(await saved(page, "Save as CSV")).toBe(commandLine("penney odds 1,1 11,1 --sides 12 --format csv".split(" ")));
  await page.getByRole("radio", { name: "Other" }).check();
  await field(page, "Symbols and their weights").fill("sun=1 rain=2");
  await expect(page.locator(".headline")).toContainText("SUN,SUN against RAIN,SUN");
  await page.getByRole("radio", { name: "Coin" }).check();
  await expect(field(page, "Chance of heads")).toHaveValue("0.6");
  await expect(page.locator(".headline")).toContainText("HHT against THT");
  await page.getByRole("radio", { name: "Die" }).check();
  await expect(page.locator(".headline")).toContainText("1,1 against 11,1");
});

test("each new player has a pattern of their own, green keeps its readings, and a trick is explained", async ({
  page,
}) => {
  await open(page, "penney/odds?pattern=BB&pattern=RR&roulette=european&green=skip");
  await expect(page.getByRole("columnheader", { name: "Wildcard" })).toBeVisible();
  await expect(page.locator(".how")).toContainText("that is a trick");
  for (let added = 0; added < 3; added++) {
    await pause(page);
    await button(page, "+ Add a player").click();
  }
  await expect(page.locator(".pattern")).toHaveCount(5);
  expect(new Set(await page.locator(".pattern .tokens").allTextContents()).size).toBe(5);
});
