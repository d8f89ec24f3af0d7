import { readFileSync } from "node:fs";
import {
  answerWarning,
  button,
  commandLine,
  copied,
  doubleTap,
  entered,
  expect,
  field,
  headline,
  LIST,
  names,
  open,
  openOverHttp,
  pasteMany,
  pause,
  press,
  saved,
  tab,
  test,
} from "./helpers";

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
  expect(await saved(page, "Save as CSV")).toContain(",'=Ana,");
  await button(page, "Español").click();
  await expect(page.locator(".names h2")).toHaveText(["Equipo 1", "Equipo 2"]);
  await expect(names(page)).toHaveText(drawn);
  await expect(page).toHaveURL(/#1\/pick$/);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "tirada-language": "es" });
});

test("a hundred thousand names are shuffled, and a result that a reload would take says so", async ({ page }) => {
  await open(page, "pick");
  await pasteMany(page, 100_000);
  await expect(page.locator(".entries")).toContainText("100000 entries");
  await page.getByRole("radio", { name: "An order" }).check();
  await button(page, "Draw").click();
  await expect(names(page)).toHaveCount(2000);
  expect((await saved(page, "Save as CSV")).split("\n")).toHaveLength(100_002);
  await expect(page.locator(".result")).toContainText("no room to keep this result");
  await page.getByRole("radio", { name: "Teams" }).check();
  await expect(page.locator(".earlier")).toContainText("no room to keep 1 of them");
  await page.reload();
  await expect(page.locator(".earlier")).toContainText("One draw did not fit");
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

test.describe("in Spanish, on a phone", () => {
  test.use({ locale: "es-ES", timezoneId: "Europe/Madrid", viewport: { width: 360, height: 740 } });
  const type = (page, text) => field(page, "Nombres u opciones, uno por línea").fill(text);

  test("a real coin's buttons stay put, slips are undone, and its table stays at the end", async ({ page }) => {
    await open(page, "pick");
    await type(page, "Ana\nLuis\nEva");
    await field(page, "Se sortea con").selectOption("real");
    await button(page, "Empezar").click();
    const place = await button(page, "Cruz").boundingBox();
    for (const [name, asked] of [
      ["Cruz", "2"],
      ["Cruz", "3"],
      ["Cruz", "4"],
      ["Deshacer", "3"],
      ["Cara", "4"],
    ]) {
      await press(page, name);
      await expect(page.locator(".ask")).toContainText(asked);
      expect(await button(page, "Cruz").boundingBox()).toEqual(place);
    }
    await expect(page.locator(".turns s")).toHaveText("XX");
    await expect(page.locator(".combinations mark")).toHaveText(["CC", "CX"]);
    await press(page, "Cruz");
    await expect(names(page)).toHaveText(["Luis"]);
    await expect(page.locator(".combinations mark")).toHaveText(["CX"]);
    expect(await button(page, "Cruz").boundingBox()).toEqual(place);
    await press(page, "Deshacer");
    await expect(names(page)).toHaveCount(0);
    await expect(page.locator(".earlier")).toHaveCount(0);
  });

  test("a result is saved and copied as a record of its draw, over plain http too", async ({ page }) => {
    await page.clock.setFixedTime(new Date("2026-12-01T19:30:00Z"));
    await openOverHttp(page, "pick");
    await type(page, "Ana\nPeña, Luis\nEva");
    await field(page, "Suplentes").fill("2");
    await field(page, "Se sortea con").selectOption("seed");
    await field(page, "Semilla").fill("rifa");
    await button(page, "Sortear").click();
    const order = commandLine(["pick", "--reserves", "2", "--seed", "rifa"], "Ana\nPeña, Luis\nEva");
    const [first, second, third] = order.split("\n").filter(Boolean);
    const how =
      "Sorteo entre 3 con la semilla «rifa». La misma lista y la misma semilla dan siempre el mismo resultado.";
    expect((await saved(page, "Guardar en CSV")).split("\n")).toEqual([
      "Resultado;Puesto;Nombre;Fecha y hora;Método",
      `Ganador;1;${first};2026-12-01 20:30:00;${how}`,
      `Suplente;1;${second};;`,
      `Suplente;2;${third};;`,
      "",
    ]);
    expect(await copied(page, "Copiar el resultado")).toContain(
      `\n1. ${second}\n2. ${third}\n\n${how}\n1 de diciembre de 2026`,
    );
  });

  test("an entry's name keeps to one line", async ({ page }) => {
    await open(page, "pick");
    await type(page, "María del Carmen Fernández de la Vega\nEva\nEva");
    await expect(entered(page)).toHaveCount(2);
    const lines = await entered(page)
      .first()
      .evaluate((cell) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getClientRects().length;
      });
    expect(lines).toBe(1);
    await type(page, "Ana\nEva");
    await expect(page.locator(".entries th")).toHaveText(["#", "Nombre"]);
  });
});

test.describe("in Mexico", () => {
  test.use({ locale: "es-MX" });
  test("a saved result is parted by commas", async ({ page }) => {
    await open(page, "pick");
    await page.locator("textarea").fill("Ana\nEva");
    await button(page, "Sortear").click();
    expect(await saved(page, "Guardar en CSV")).toMatch(/^Resultado,Puesto,Nombre,/);
  });
});

async function startThrowing(page, tool = "coin") {
  await open(page, "pick");
  await field(page, LIST).fill([..."abcdefghi"].join("\n"));
  await field(page, "Drawn by").selectOption("real");
  await field(page, "Throwing").selectOption(tool);
  await button(page, "Start").click();
}

test("throws outlast a reload, a changed setting, a changed list and a tap on Start again", async ({ page }) => {
  const asked = page.locator(".ask");
  await startThrowing(page);
  await press(page, "Heads", "Tails");
  await page.reload();
  await expect(asked).toContainText("Flip 3");

  await page.getByRole("radio", { name: "Teams" }).check();
  await expect(page.locator(".aside")).toContainText("Its 2 throws are kept");
  await field(page, "Drawn by").selectOption("system");
  await press(page, "Go back to it");
  await expect(asked).toContainText("Flip 3");

  await field(page, "Line 2 enters").uncheck();
  await expect(page.locator(".aside")).toContainText("The list has changed");
  await press(page, "Undo the last change to the list");
  await expect(asked).toContainText("Flip 3");

  await press(page, "Start again");
  await pause(page);
  await answerWarning(page, "Cancel");
  await pause(page);
  await doubleTap(page, button(page, "Heads"));
  await expect(asked).toContainText("Flip 4");
  await press(page, "Heads");
  await expect(names(page)).toHaveText(["e"]);
  await page.reload();
  await expect(page.locator(".result")).toContainText("with a coin: HTHH");
  await expect(page.locator(".stamp")).toContainText("Draw 1:");
  await press(page, "Start again");
  await expect(asked).toContainText("Flip 1");
  await expect(page.getByText("Earlier draws (1)")).toBeVisible();
});

test("a mistyped roll stays in its field, and is not thrown", async ({ page }) => {
  await startThrowing(page, "d100");
  const box = field(page, "What came up");
  await box.fill("120");
  await box.press("Enter");
  await expect(page.locator(".guide .slip")).toContainText("no face “120”");
  await expect(box).toHaveValue("120");
  await expect(box).toBeFocused();
  await box.fill("12");
  await box.press("Enter");
  await expect(names(page)).toHaveText(["b"]);
  await expect(page.locator(".slip")).toHaveCount(0);
});

test("a reload keeps the settings and the result", async ({ page }) => {
  await open(page, "pick");
  await field(page, LIST).fill("1..1000");
  await page.getByRole("textbox", { name: "Winners" }).fill("3");
  await field(page, "Reserves").fill("2");
  await button(page, "Draw").click();
  await expect(names(page)).toHaveCount(5);
  const drawn = await names(page).allTextContents();
  await page.reload();
  await expect(names(page)).toHaveText(drawn);
  await field(page, "Drawn by").selectOption("seed");
  await field(page, "Seed").fill("club");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Winners" })).toHaveValue("3");
  await expect(field(page, "Reserves")).toHaveValue("2");
  await expect(field(page, "Seed")).toHaveValue("club");
});

test("a double tap draws once, and no earlier draw drops off", async ({ page }) => {
  await open(page, "pick");
  await field(page, LIST).fill("Ana\nEva");
  await expect(button(page, "Draw")).toBeEnabled();
  await doubleTap(page, button(page, "Draw"));
  await pause(page);
  await expect(page.locator(".stamp")).toContainText("Draw 1:");
  for (let number = 2; number <= 23; number++) {
    await press(page, "Draw again");
    await expect(page.locator(".stamp")).toContainText(`Draw ${number}:`);
  }
  await page.reload();
  await expect(page.getByText("Earlier draws (22)")).toBeVisible();
});

test("the coin's tally outlasts another tab and a reload, and a double tap flips once", async ({ page }) => {
  await open(page, "flip");
  await doubleTap(page, button(page, "Flip"));
  await press(page, "Flip", "Flip");
  await expect(page.locator(".tokens .token")).toHaveCount(2);
  const tally = await page.locator(".late").textContent();
  await tab(page, "Dice");
  await page.reload();
  await tab(page, "Draw");
  await expect(page.locator(".late")).toHaveText(tally);
  await press(page, "Clear");
  await pause(page);
  await answerWarning(page, "Clear");
  await expect(page.locator(".coin")).toHaveText("?");
});

test("a field keeps what is typed, and a button that cannot be pressed says why", async ({ page }) => {
  await open(page, "pick");
  const winners = page.getByRole("textbox", { name: "Winners" });
  await field(page, LIST).fill("Ana\nEva\nSol");
  await winners.pressSequentially(".5");
  await expect(page.locator(".slip")).toHaveText("Type a whole number, from 1 up.");
  await expect(page.locator(".start")).toContainText("First mend the number");
  await winners.fill("2");
  await field(page, "Reserves").fill("");
  await button(page, "Draw").click();
  await expect(names(page)).toHaveCount(2);
  await field(page, "Drawn by").selectOption("seed");
  await expect(button(page, "Draw")).toBeDisabled();
  await expect(page.locator(".start")).toContainText("Now type a seed.");

  await tab(page, "Plans and costs");
  const options = field(page, "Number of options");
  await options.fill("");
  await options.pressSequentially("2.5");
  await page.reload();
  await expect(options).toHaveValue("2.5");
  await expect(page.locator(".slip")).toBeVisible();
  await expect(headline(page)).toHaveCount(0);
  await options.fill("Ana");
  expect(page.url()).not.toContain("Ana");
});

test("advice is the page's own", async ({ page }) => {
  await open(page, "pick");
  await field(page, LIST).fill("Ana, Luis");
  await expect(page.locator(".note")).toHaveText(/put each on its own line\.$/);
});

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
  await pause(page);
  await answerWarning(page, "Forget");
  await expect(page.locator(".earlier")).toHaveCount(0);
  expect(await page.evaluate(() => sessionStorage.getItem("tirada-draws"))).not.toContain("names");
});

test("the list and the draws that the first release left in a tab still open", async ({ page }) => {
  await open(page, "pick");
  const stored = JSON.parse(readFileSync("tests/tab-storage-1.json", "utf8"));
  await page.evaluate((items) => Object.assign(sessionStorage, items) && null, stored);
  await page.reload();
  await expect(entered(page)).toHaveText(["Ana", "Luis", "Eva"]);
  await page.getByText("Earlier draws (1)").click();
  await expect(page.locator(".earlier")).toContainText("with the seed “first”");
  expect(await saved(page, "Save as CSV")).toMatch(
    /^place,name,time,method\n1,Ana,2026-.*“first”.*\n2,Eva,,\n3,Luis,,\n$/,
  );
  await button(page, "Español").click();
  await expect(page.locator(".names h2")).toHaveText("Orden");
});

test("the list, the settings, the throws and the draws that were stored in the second form still open", async ({
  page,
}) => {
  await open(page, "pick");
  const stored = JSON.parse(readFileSync("tests/tab-storage-2.json", "utf8"));
  await page.evaluate((items) => Object.assign(sessionStorage, items) && null, stored);
  await page.reload();
  await expect(entered(page)).toHaveText(["Ana", "Eva Sol"]);
  await expect(page.locator(".ask")).toContainText("Flip 2");
  await page.getByText("Earlier draws (1)").click();
  await expect(page.locator(".earlier")).toContainText("with the seed “second”");
  await tab(page, "Flip a coin");
  await expect(page.locator(".tokens .token")).toHaveCount(1);
});

test("a draw that may repeat a name points to turns, which have the same list", async ({ page }) => {
  await open(page, "pick");
  await field(page, LIST).fill("Ana\nLuis\nEva");
  await button(page, "Draw").click();
  await page.getByRole("link", { name: "To call on everyone once, use Turns." }).click();
  await expect(page.locator(".attendance button")).toHaveText(["Ana", "Luis", "Eva"]);
});

test("a space at either end of a seed is shown", async ({ page }) => {
  await open(page, "pick");
  await field(page, "Drawn by").selectOption("seed");
  await field(page, "Seed").fill(" May fair\u00a0 ");
  await expect(field(page, "Seed")).toHaveAccessibleDescription(/“␣May fair␣␣”/);
  await field(page, "Seed").fill("May fair");
  await expect(field(page, "Seed")).toHaveAccessibleDescription(/^Any text/);
});
