import { readFileSync } from "node:fs";
import axe from "axe-core";
import {
  answerWarning,
  button,
  commandLine,
  copied,
  doubleTap,
  expect,
  field,
  LIST,
  names,
  open,
  pause,
  press,
  saved,
  tab,
  tap,
  test,
} from "./helpers";

const CLASS_FILE = "../docs/reference/arrangements.in/class.csv";
const CLASS = readFileSync(CLASS_FILE, "utf8");
const SAMPLES = "../crates/tirada-cli/tests/cli/arrangements";
const THREE = "Ana\nPérez, Luis\n=Eva";

const ofClass = (verb, ...flags) => commandLine([verb, "--from", CLASS_FILE, "--column", "name", ...flags]);
const lines = (text) => text.split("\n").filter(Boolean);
const called = (page) => page.locator(".called p");
const standing = (page) => page.locator(".answer .headline").first();

async function draw(page, label = "Draw") {
  await expect(button(page, label)).toBeEnabled();
  await press(page, label);
}

/** The list has a button for each name too. */
async function tapName(page, name) {
  await pause(page);
  await page.locator(".answer").getByRole("button", { name, exact: true }).click();
}

async function addRule(page, kind, ...people) {
  await press(page, kind);
  await pause(page);
  for (const name of people) await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await page.getByRole("dialog").locator(".primary").click();
}

async function agree(page, label, yes = label) {
  await press(page, label);
  await pause(page);
  await answerWarning(page, yes);
}

async function savedPairs(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), agree(page, "Save the pairs")]);
  return readFileSync(await download.path(), "utf8").replace("\ufeff", "");
}

async function seeded(page, list) {
  await open(page, "pick");
  await field(page, LIST).fill(list);
  await field(page, "Drawn by").selectOption("seed");
  await field(page, "Seed").fill("s");
}

test("teams under tapped rules are the command line's, and impossible rules say why at once", async ({ page }) => {
  await seeded(page, CLASS);
  await field(page, "Teams").check();
  await field(page, "sex").check();
  await field(page, "Balance the sums of").selectOption("skill");
  await field(page, "Greatest difference between teams").fill("4");
  await addRule(page, "+ Keep people apart", "Ana", "Bea", "Gil");
  await expect(page.locator(".trial .problem")).toContainText("Ana, Bea and Gil must be apart, which takes 3 teams");
  await expect(button(page, "Draw")).toBeDisabled();
  await press(page, "Remove: Apart: Ana, Bea, and Gil");
  await addRule(page, "+ Keep people together", "Gil", "Hugo");
  await page.reload();
  await draw(page);
  const flags = "--count 2 --spread-column sex --balance-column skill --within 4 --together Gil Hugo".split(" ");
  await expect(names(page)).toHaveText(lines(ofClass("teams", ...flags, "--seed", "s")));
  await pause(page);
  expect(await saved(page, "Save as CSV")).toContain("Spread evenly by “sex”.");
  await page.getByText("See the exact odds").click();
  const { arrangements } = JSON.parse(ofClass("teams", ...flags, "--odds", "--json"));
  await expect(page.locator("details .headline strong")).toHaveText(arrangements);
});

test("a column that a rule reads stops being part of the names", async ({ page }) => {
  await open(page, "santa");
  await field(page, LIST).fill("Ana\tRuiz\nEva\tRuiz\nLuis\tSanz\nMar\tSanz");
  await field(page, "No gifts within the same").selectOption("2");
  await draw(page);
  await expect(page.locator(".sealed .people button")).toHaveText(["Ana", "Eva", "Luis", "Mar"]);
  expect(await savedPairs(page)).toMatch(/^giver,receiver\nAna,(Luis|Mar)\nEva,(Luis|Mar)\n/);
});

test("prizes and tiers stand beside the names, and are copied and saved", async ({ page }) => {
  await seeded(page, CLASS);
  await field(page, "Name the prizes").check();
  await field(page, "Prizes, one a line, the best first").fill("<b>Bike</b>\n\nBook\n");
  await draw(page);
  const [first, second] = lines(ofClass("pick", "--winners", "2", "--seed", "s"));
  await expect(names(page)).toHaveText([`${first} — <b>Bike</b>`, `${second} — Book`]);
  expect(await copied(page, "Copy result")).toContain(`2. ${second} — Book`);
  await pause(page);
  expect(await saved(page, "Save as CSV")).toContain(`winner,2,${second},Book`);

  await field(page, "An order").check();
  await field(page, "Priority, lower numbers first").selectOption("level");
  await draw(page);
  const { order, tiers } = JSON.parse(ofClass("shuffle", "--tier-column", "level", "--seed", "s", "--json"));
  await expect(names(page)).toHaveText(order.map((name, i) => `${name} — tier ${tiers[i]}`));
  await pause(page);
  expect(await saved(page, "Save as CSV")).toContain(`8,${order[7]},3`);
});

test("a Secret Santa goes round a phone, and no slip of a finger or reload tells or loses it", async ({ page }) => {
  await open(page, "santa");
  await field(page, LIST).fill(THREE);
  await addRule(page, "+ Someone must not give to someone", "Ana", "Pérez, Luis");
  await expect(page.locator(".trial .note")).toContainText("leave Ana only one");
  await pause(page);
  await doubleTap(page, button(page, "Draw"));
  await expect(page.locator(".sealed")).toContainText("Opened: 0 of 3");
  await expect(page.getByRole("alertdialog")).toHaveCount(0);

  await pause(page);
  await doubleTap(page, page.locator(".sealed").getByRole("button", { name: "Ana" }));
  const envelope = page.getByRole("dialog");
  await expect(envelope).not.toContainText("Eva");
  await pause(page);
  await doubleTap(page, button(page, "Open it"));
  await expect(envelope.locator("strong")).toHaveText("=Eva");
  await page.reload();
  await expect(page.locator(".sealed")).toContainText("Opened: 1 of 3");
  await expect(envelope).toHaveCount(0);
  await press(page, "Ana ✓");
  await expect(envelope).toContainText("opened once already");
  await press(page, "Cancel");

  await field(page, LIST).fill(`${THREE}\nMar`);
  await expect(page.locator(".sealed p.note")).toContainText("have changed");
  await agree(page, "Draw again", "Cancel");
  expect(await savedPairs(page)).toBe(`giver,receiver\nAna,'=Eva\n"Pérez, Luis",Ana\n'=Eva,"Pérez, Luis"\n`);
  await tab(page, "Draw from a list");
  await expect(page.getByText("Earlier draws")).toHaveCount(0);
  expect(await page.evaluate(() => [location.hash, localStorage.length])).toEqual(["#1/pick", 0]);
});

test("last year's pairs are avoided, and envelopes and slips tell each giver alone", async ({
  page,
  context,
}, info) => {
  await page.addInitScript("window.print = () => { window.printed = document.querySelector('.slips').textContent }");
  await open(page, "santa");
  await field(page, LIST).fill(THREE);
  await field(page, "+ Avoid an earlier year's pairs…").setInputFiles(CLASS_FILE);
  await expect(page.getByRole("alert")).toContainText("not a table of two columns");
  await field(page, "+ Avoid an earlier year's pairs…").setInputFiles(`${SAMPLES}/pairs-1.csv`);
  await expect(page.locator(".held")).toContainText("The 3 pairs in pairs-1.csv");
  await draw(page);

  await field(page, "Paper slips").check();
  await expect(page.locator(".slips")).toHaveCount(0);
  await agree(page, "Print the slips");
  await expect.poll(() => page.evaluate("window.printed")).toMatch(/Only for Ana.*?gift is for =Eva/);
  await expect(page.locator(".slips")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".slips > div")).toHaveCount(3);
  await expect(page.locator(".entries")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  await field(page, "Files to send").check();
  await expect(page.locator(".slips")).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent("download"), tapName(page, "Pérez, Luis")]);
  expect(download.suggestedFilename()).toBe("Pérez Luis.html");
  await download.saveAs(info.outputPath("envelope.html"));
  const reader = await context.newPage();
  await reader.setContent(readFileSync(info.outputPath("envelope.html"), "utf8"));
  await expect(reader.locator("details strong")).toBeHidden();
  await reader.getByText("If that is you").click();
  await expect(reader.locator("details strong")).toHaveText("Ana", { useInnerText: true });
});

test("saved pairs open as sealed envelopes, and are not shown as a list unasked", async ({ page }) => {
  const csv = `\ufeffgiver,receiver\nAna,'=Eva\n"Pérez, Luis",Ana\n'=Eva,"Pérez, Luis"\n`;
  const file = { name: "pairs-2026.csv", mimeType: "text/csv", buffer: Buffer.from(csv) };
  await open(page, "santa");
  await field(page, "Open a file…").setInputFiles(file);
  await expect(page.getByRole("alertdialog")).toContainText("as a list it shows every pair");
  await answerWarning(page, "Cancel");
  await field(page, "Open saved pairs as envelopes…").setInputFiles(file);
  await expect(page.locator(".sealed .people button")).toHaveText(lines(THREE));
  await expect(page.locator(".rows")).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".sealed .report")).toHaveText(/3 envelopes, sealed.*pairs-2026.csv/);
  await tap(button(page, "Ana"));
  await tap(button(page, "Open it"));
  await expect(page.getByRole("dialog").locator("strong")).toHaveText("=Eva");
  await page.keyboard.press("Escape");

  await field(page, LIST).fill("A\nB");
  await tap(button(page, "Draw"));
  await tap(page.getByRole("alertdialog").getByRole("button", { name: "Draw" }));
  await expect(page.locator(".sealed .people button")).toHaveText(["A", "B"]);
  await field(page, "Open saved pairs as envelopes…").setInputFiles(file);
  await tap(page.getByRole("alertdialog").getByRole("button", { name: "Cancel" }));
  await field(page, "Open saved pairs as envelopes…").setInputFiles(CLASS_FILE);
  await expect(page.getByRole("alert")).toContainText("not a table of two columns");
  await expect(page.locator(".sealed .people button")).toHaveText(["A", "B"]);
});

test("turns call on everyone once, pass over the absent, and are the command line's file", async ({ page }) => {
  await open(page, "turns");
  await field(page, LIST).fill("A\nB\nC\nD");
  await tapName(page, "D");
  await expect(standing(page)).toHaveText("Round 1 3 are left");
  await pause(page);
  await doubleTap(page, button(page, "Next"));
  await expect(standing(page)).toHaveText("Round 1 2 are left");
  const first = await called(page).textContent();
  await draw(page, "Next");
  await expect(standing(page)).toHaveText("Round 1 1 is left");
  const away = await called(page).textContent();
  await press(page, "Not here today");
  await page.reload();
  await draw(page, "Next");
  await expect(standing(page)).toHaveText("Round 1 nobody is left");
  const last = ["A", "B", "C"].find((name) => name !== first && name !== away);
  await pause(page);
  expect(await saved(page, "Save the turns")).toBe(`round,name\n1,${first}\n1,${last}\n`);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await field(page, LIST).fill(THREE);
  await field(page, "Open turns…").setInputFiles(`${SAMPLES}/turns-1.csv`);
  await answerWarning(page, "Replace the turns");
  await expect(standing(page)).toHaveText("Round 2 1 is left");
  await draw(page, "Next");
  await expect(called(page)).toHaveText("Pérez, Luis");
  await draw(page, "Next");
  await expect(standing(page)).toHaveText("Round 3 2 are left");
});

test("lists are remembered only when asked, with their own turns and no other column", async ({ page, context }) => {
  await open(page, "turns");
  await page.evaluate(
    (items) => Object.assign(localStorage, items),
    JSON.parse(readFileSync("tests/remembered-1.json", "utf8")),
  );
  await page.reload();
  await field(page, LIST).fill(CLASS);
  await draw(page, "+ Remember this list…");
  await expect(page.getByRole("dialog")).toContainText("Anyone who uses this browser can read them");
  await field(page, "A name for the list").fill("4A");
  await press(page, "Remember it");
  await draw(page, "Next");
  await expect(standing(page)).toHaveText("Round 1 7 are left");
  expect(await page.evaluate(() => localStorage["tirada-lists"])).not.toMatch(/skill|"f"|,f,/);

  const other = await context.newPage();
  await open(other, "turns");
  await press(other, "Open 3.º B");
  await draw(other, "Next");
  await expect(called(other)).toHaveText("Pérez, Luis");
  await press(other, "Open 4A");
  await expect(standing(other)).toHaveText("Round 1 7 are left");
  await draw(other, "Next");
  await expect(standing(page)).toHaveText("Round 1 6 are left");

  await agree(page, "Forget 4A");
  await agree(page, "Forget 3.º B");
  await expect(button(page, "Open 3.º B")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await expect(standing(page)).toHaveText("Round 1 6 are left");
});

for (const [locale, words] of [
  [
    "en-GB",
    {
      teams: "Teams",
      apart: "+ Keep people apart",
      draw: "Draw",
      open: "Open it",
      next: "Next",
      keep: "+ Remember this list…",
    },
  ],
  [
    "es-ES",
    {
      teams: "Equipos",
      apart: "+ Separar a personas",
      draw: "Sortear",
      open: "Abrirlo",
      next: "Siguiente",
      keep: "+ Recordar esta lista…",
    },
  ],
]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });

    test("each screen fits a phone, and axe finds nothing", async ({ page }) => {
      const look = async () => {
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate("axe.run()");
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
      };
      await open(page, "pick");
      await page.locator("textarea").fill(CLASS);
      await field(page, words.teams).check();
      await addRule(page, words.apart, "Ana", "Bea");
      await look();
      await press(page, words.apart);
      await page.getByRole("dialog").getByRole("button", { name: "Gil" }).waitFor();
      await look();
      await page.keyboard.press("Escape");

      await open(page, "santa");
      await draw(page, words.draw);
      await page.locator(".sealed").waitFor();
      await look();
      await tapName(page, "Ana");
      await press(page, words.open);
      await look();
      await page.keyboard.press("Escape");

      await open(page, "turns");
      await draw(page, words.next);
      await called(page).waitFor();
      await press(page, words.keep);
      await look();
      await page.keyboard.press("Escape");
      await look();
    });
  });
}

test("a rule follows its heading into another list, and stops the draw if it is gone", async ({ page }) => {
  const rows = (...lines) => field(page, LIST).fill(lines.join("\n").replaceAll(" ", "\t"));
  const menu = page.getByLabel("No gifts within the same", { exact: true });
  await open(page, "santa");
  await rows("Name Home", "Ana x", "Bea x", "Cruz y", "Dani y");
  await menu.selectOption({ label: "Home" });
  await rows("Name Email Home", "Eva e x", "Fede f x", "Gil g x", "Hugo h y");
  await expect(page.locator(".trial .problem")).toContainText("Eva, Fede and Gil can only give to Hugo");
  await rows("Name Email Room", "Ana a x", "Bea b x", "Cruz c y", "Dani d y");
  await expect(menu.locator("option:checked")).toHaveText("Home (not in this list)");
  await expect(button(page, "Draw")).toBeDisabled();
  await menu.selectOption({ label: "Room" });
  await expect(button(page, "Draw")).toBeEnabled();
});

test("a changed list of turns can update the remembered one, and another group can start afresh", async ({ page }) => {
  await open(page, "turns");
  await field(page, LIST).fill("A\nB\nC");
  await draw(page, "+ Remember this list…");
  await field(page, "A name for the list").fill("3B");
  await press(page, "Remember it");
  await field(page, LIST).fill("A\nB\nC\nD");
  await expect(standing(page)).toHaveText("Round 1 4 are left");
  await draw(page, "Next");
  await expect(standing(page)).toHaveText("Round 1 3 are left");
  await agree(page, "Update “3B”", "Replace it");
  const stored = () => page.evaluate(() => JSON.parse(localStorage["tirada-lists"]).value[0]);
  await expect.poll(stored).toMatchObject({ names: ["A", "B", "C", "D"], called: [{ round: 1 }] });

  await field(page, LIST).fill("X\nY");
  await press(page, "Another group: start afresh");
  await expect(button(page, "Save the turns")).toBeHidden();
  expect((await stored()).called).toHaveLength(1);
});
