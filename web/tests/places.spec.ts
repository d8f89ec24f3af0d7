// Things, seats, tournaments and new partners, on a phone.

import { readFileSync } from "node:fs";
import {
  answerWarning,
  button,
  copied,
  expect,
  field,
  fitsTheScreen,
  LIST,
  names,
  open,
  pause,
  press,
  saved,
  tab,
  test,
} from "./helpers";
import { printed } from "./paper";

const SAMPLES = "../crates/tirada-cli/tests/cli/arrangements";
const pupils = (count) => Array.from({ length: count }, (_, i) => `Alejandra Ruiz${i + 1}`);
const inWords = (page) => page.locator(".result .picture li");

test.use({ viewport: { width: 360, height: 740 } });

async function start(page, path, list) {
  await open(page, path);
  await field(page, LIST).fill(list);
}

async function draw(page, label = "Draw") {
  await expect(button(page, label)).toBeEnabled();
  await press(page, label);
  await expect(page.locator(".result .stamp")).toBeVisible();
}

async function ways(page) {
  const details = page.locator("details", { hasText: "See the exact odds" });
  if ((await details.getAttribute("open")) === null) await details.locator("summary").click();
  return details.locator(".headline strong");
}

test("chores keep a tapped rule through a reload, and a saved result is not repeated", async ({ page }) => {
  await start(page, "assign", "Ana\nPérez, Luis\n=Eva");
  await expect(page.locator(".start")).toContainText("First type what there is to give out");
  await field(page, "What to give out, one a line").fill("Dishes\nFloor\n\nBins\n");
  await press(page, "+ What someone may get");
  await field(page, "Who").selectOption("Ana");
  await page.getByRole("dialog").getByRole("button", { name: "Floor" }).click();
  await press(page, "Add the rule");
  await field(page, "+ Avoid repeating a saved result…").setInputFiles(`${SAMPLES}/assigned-on-the-page-1.csv`);
  await expect(page.locator(".held")).toHaveCount(2);
  await page.reload();
  await draw(page);
  await expect(names(page)).toHaveText(["Ana — Bins", "Pérez, Luis — Dishes", "=Eva — Floor"]);
  await pause(page);
  expect(await saved(page, "Save as CSV")).toContain("'=Eva,Floor");
  await press(page, "+ Avoid repeating draw 1");
  await expect(page.locator(".trial .problem")).toContainText("Ana is barred from everything");
  await expect(button(page, "Draw")).toBeDisabled();
});

test("topics have places", async ({ page }) => {
  await start(page, "assign", "A\nB\nC");
  await field(page, "What to give out, one a line").fill("x\ny");
  await field(page, "Each has a number of places").check();
  await expect(page.locator(".trial .problem")).toContainText("there are 3 people, and 2 places");
  await field(page, "Places: y").fill("2");
  await expect(await ways(page)).toHaveText("3");
});

test("a pasted table of places is not taken for names", async ({ page }) => {
  await start(page, "assign", "A\nB\nC");
  await field(page, "What to give out, one a line").fill("topic\tplaces\nx\t1\ny\t2");
  await expect(button(page, "Draw")).toBeDisabled();
  await press(page, "The numbers are places");
  await expect(await ways(page)).toHaveText("3");
});

test("whoever must sit at the front does so when the room grows", async ({ page }) => {
  await start(page, "seats", "Ana\nBea");
  await field(page, "Rows").fill("2");
  await field(page, "Desks in a row").fill("2");
  await press(page, "+ Where someone may sit");
  await field(page, "Who").selectOption("Bea");
  await field(page, "one of these").check();
  await button(page, "A1").click();
  await press(page, "Add the rule");
  await field(page, "Rows").fill("3");
  await expect(await ways(page)).toHaveText("5");
});

test("a plan leaves out the desks that were tapped, prints on one sheet, and moves everyone next time", async ({
  page,
}) => {
  await start(page, "seats", pupils(28).join("\n"));
  for (const desk of ["A1", "C3", "E6"]) await button(page, `Take out ${desk}`).click();
  await expect(page.locator(".trial .problem")).toContainText("there are 28 people, and 27 places");
  await button(page, "Put back E6").click();
  await draw(page);
  const first = await inWords(page).allTextContents();
  expect(first).toHaveLength(28);
  expect(first.filter((line) => /^(A1|C3):/.test(line))).toEqual([]);
  expect(await fitsTheScreen(page)).toBe(true);
  expect(await copied(page, "Copy result")).toContain(first[0]);
  const [sheet, ...others] = await printed(page);
  expect([others, sheet.match(/Ruiz\d+/g).length]).toEqual([[], 28]);

  await press(page, "+ Avoid repeating draw 1");
  await expect(page.locator(".held")).toContainText("draw 1");
  await draw(page);
  expect((await inWords(page).allTextContents()).filter((line) => first.includes(line))).toEqual([]);
});

test("a bracket has its seeds and byes, and prints 32 to a sheet", async ({ page }) => {
  const entrants = (count) =>
    `Name,Seed,Club\n${pupils(count)
      .map((name, i) => `${name},${i < 2 ? i + 1 : ""},c${i % 5}`)
      .join("\n")}`;
  await start(page, "tournament", entrants(30));
  await field(page, "Seeded by").selectOption({ label: "Seed" });
  await field(page, "No first match within the same").selectOption({ label: "Club" });
  await draw(page);
  await expect(inWords(page).filter({ hasText: "(bye)" })).toHaveText([
    "1. (1) Alejandra Ruiz1 – (bye)",
    "9. (2) Alejandra Ruiz2 – (bye)",
  ]);
  expect(await fitsTheScreen(page)).toBe(true);
  expect(await printed(page)).toHaveLength(1);
  await field(page, LIST).fill(entrants(64));
  await draw(page);
  expect((await printed(page)).map((sheet) => sheet.match(/Ruiz\d+/g)?.length).slice(0, 2)).toEqual([32, 32]);
});

test("a league has its rounds, and says who rests", async ({ page }) => {
  await start(page, "tournament", "A\nB\nC");
  await field(page, "League").check();
  await field(page, "With return games").check();
  await draw(page);
  await expect(page.locator(".result table")).toHaveCount(6);
  expect(await copied(page, "Copy result")).toMatch(/Round 6 \([ABC] rests\)\n\n[ABC] – [ABC]/);
});

test("teams avoid the last partners and are as close as can be, and each class has a winner", async ({ page }) => {
  await start(page, "pick", "Name,Skill,Class\nA,1800,x\nB,1500,x\nC,1420,y\nD,1210,y");
  await field(page, "Winners for each").selectOption({ label: "Class" });
  await draw(page);
  await expect(names(page)).toHaveText([/^[AB]$/, /^[CD]$/]);
  await expect(page.locator(".answer")).not.toContainText("1/4");
  await field(page, "Teams").check();
  await field(page, "Balance the sums of").selectOption({ label: "Skill" });
  await draw(page);
  await expect(page.locator(".result")).toContainText("differ by 90, and no teams are closer");
  await press(page, "+ Avoid the partners of draw 2");
  await expect(page.locator(".held")).toContainText("draw 2");
  await draw(page);
  await expect(page.locator(".result")).toContainText("differ by 510");
});

test("an envelope has the message and the receiver's wishes, also from saved pairs", async ({ page }) => {
  const opened = async (giver) => {
    await pause(page);
    await page.locator(".sealed").getByRole("button", { name: giver, exact: true }).click();
    await pause(page);
    await page.getByRole("dialog").locator(".primary").click();
    return page.getByRole("dialog").locator(".enclosed");
  };
  await start(page, "santa", "Name,Wish,Phone\nAna,tea,111\nBea,<b>socks</b>,222");
  await field(page, "Wish").check();
  await field(page, "A message for every envelope").fill("Friday");
  await expect(button(page, "Draw")).toBeEnabled();
  await press(page, "Draw");
  await expect(await opened("Ana")).toHaveText(["Wish: <b>socks</b>", "Friday"]);
  await page.reload();
  await field(page, "Open saved pairs as envelopes…").setInputFiles(`${SAMPLES}/pairs-with-wishes-1.csv`);
  await pause(page);
  await answerWarning(page, "Open");
  await expect(await opened("=Eva")).toHaveText(["Wish: tea", "Up to 20 €"]);
});

test("what a tab stored of things, rooms, tournaments and counted throws opens whole", async ({ page }) => {
  await open(page, "assign");
  const stored = JSON.parse(readFileSync("tests/tab-places-1.json", "utf8"));
  await page.evaluate((items) => Object.assign(sessionStorage, items) && null, stored);
  await page.reload();
  await expect(field(page, "Places: y")).toHaveValue("2");
  await expect(page.locator(".held")).toContainText("Ana does not get x");
  await tab(page, "Seats");
  await expect(button(page, "Put back A2")).toBeVisible();
  await expect(page.locator(".held")).toContainText("draw 1");
  await tab(page, "Tournament");
  await expect(field(page, "With return games")).toBeChecked();
  await open(page, "odds?example=fair-die");
  await expect(page.locator(".throw-pad input").nth(4)).toHaveValue("2");
});
