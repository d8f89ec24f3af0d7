import axe from "axe-core";
import { button, commandLine, doubleTap, expect, field, LIST, names, open, pause, press, tap, test } from "./helpers";

const PEOPLE = ["Ana", "Bea", "Cruz", "<b>Dani</b>", "Eva"];

const stage = (page) => page.getByRole("dialog", { name: "The show" });
const title = (page) => stage(page).locator("h2");
const winner = (page) => stage(page).locator(".winner");
const dealt = (page) => stage(page).locator(".dealt bdi");
const drawn = (...words) => JSON.parse(commandLine([...words, "--seed", "s", "--format", "json"]));

async function seeded(page, list) {
  await open(page, "pick");
  await field(page, LIST).fill(list);
  await field(page, "Drawn by").selectOption("seed");
  await field(page, "Seed").fill("s");
}

async function start(page) {
  await expect(button(page, "As a show")).toBeEnabled();
  await press(page, "As a show");
}

/** The names on the slices that lie under some points of the wheel's rim, in turns clockwise from the pointer. */
const under = (page, turns) =>
  page.locator(".wheel").evaluate((wheel, all) => {
    const { x, y, width } = wheel.getBoundingClientRect();
    const at = (turn) => {
      const along = (trig) => width / 2 + 0.465 * width * trig(2 * Math.PI * turn);
      const path = document
        .elementsFromPoint(x + along(Math.cos), y + along(Math.sin))
        .find((one) => one.matches("path"));
      return path?.parentElement.textContent;
    };
    return all.map(at);
  }, turns);

test("places are revealed from the last, each under the pointer, and a reload gives nothing away", async ({ page }) => {
  const { winners } = drawn("pick", ...PEOPLE, "--winners", "3");
  await seeded(page, PEOPLE.join("\n"));
  await field(page, "Winners").last().fill("3");
  await start(page);
  await expect(title(page)).toHaveText("Place 3");
  await expect(winner(page)).toBeEmpty();
  await pause(page);
  await doubleTap(page, button(page, "Spin"));
  await expect(winner(page)).toHaveText(winners[2]);
  expect(await under(page, [0])).toEqual([winners[2]]);

  await press(page, "Next place");
  await page.reload();
  await expect(title(page)).toHaveText("Place 2");
  await expect(winner(page)).toBeEmpty();
  await expect(stage(page).locator("text")).toHaveText(PEOPLE.filter((name) => name !== winners[2]));
  for (const _ of ["spin", "next", "spin"]) {
    await pause(page);
    await page.keyboard.press("Space");
  }
  await expect(title(page)).toHaveText("Place 1");
  await expect(winner(page)).toHaveText(winners[0]);
  await press(page, "See them all");
  await expect(dealt(page)).toHaveText(winners);
  await press(page, "Close");
  await expect(stage(page)).toBeHidden();
  await expect(names(page)).toHaveText(winners);
});

test("slices are as large as the chances, and a long list rolls", async ({ page }) => {
  await seeded(page, "name,tickets\nAna,6\nBea,3\nCruz,1\nDani,0");
  await field(page, "Weights or tickets").selectOption("2");
  await start(page);
  await expect(stage(page).getByRole("img")).toHaveAccessibleName("A wheel with 3 names");
  const rim = await under(
    page,
    Array.from({ length: 100 }, (_, i) => (i + 0.5) / 100),
  );
  expect(["Ana", "Bea", "Cruz"].map((name) => rim.filter((one) => one === name).length)).toEqual([60, 30, 10]);
  await press(page, "Leave the show");

  await field(page, LIST).fill("1..5000");
  await start(page);
  await expect(stage(page).getByRole("img")).toHaveCount(0);
  await press(page, "Reveal");
  await expect(winner(page)).toHaveText(drawn("pick", "1..5000").winners[0]);
});

test("with motion, the wheel turns before it tells, and teams are dealt round", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await seeded(page, PEOPLE.join("\n"));
  await start(page);
  await press(page, "Spin");
  await expect(button(page, "Spin")).toBeDisabled();
  await expect(winner(page)).toBeEmpty();
  const [name] = drawn("pick", ...PEOPLE).winners;
  await expect(winner(page)).toHaveText(name);
  await expect.poll(() => under(page, [0])).toEqual([name]);
  await press(page, "Close");

  await field(page, "Teams").check();
  await start(page);
  await expect(stage(page).locator("h3")).toHaveText(["Team 1", "Team 2"]);
  await expect(dealt(page)).toHaveCount(0);
  await press(page, "Deal");
  await expect(button(page, "Deal the rest")).toBeVisible();
  await expect(dealt(page)).toHaveText(drawn("teams", ...PEOPLE, "--count", "2").teams.flat());
});

test("turns spin among those who are left, on a phone and with no fault for axe", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "turns");
  await field(page, LIST).fill("A\nB\nC");
  await start(page);
  await expect(title(page)).toHaveText("Round 1: 3 are left");
  const next = async () => {
    await pause(page);
    await stage(page).getByRole("button", { name: "Next" }).click();
  };
  await next();
  await expect(title(page)).toHaveText("Round 1: 2 are left");
  const first = await winner(page).textContent();
  expect(await under(page, [0])).toEqual([first]);
  await next();
  await expect(title(page)).toHaveText("Round 1: 1 is left");
  await expect(stage(page).locator("text")).toHaveText(["A", "B", "C"].filter((name) => name !== first));
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  await expect(button(page, "Leave the show")).toBeInViewport({ ratio: 1 });

  await pause(page);
  await stage(page).getByRole("button", { name: "Not here today" }).click();
  await expect(stage(page).locator("text")).toHaveCount(1);
  await press(page, "Leave the show");
  await expect(page.locator(".taken-back p")).toContainText("is absent");
  await expect(page.locator(".attendance .done")).toHaveText([`${first} ✓`]);
});

test("a show that is left early keeps its result covered, through a reload and a change of list", async ({ page }) => {
  const { winners } = drawn("pick", ...PEOPLE, "--winners", "3");
  await seeded(page, PEOPLE.join("\n"));
  await field(page, "Winners").last().fill("3");
  await tap(button(page, "As a show"));
  await tap(button(page, "Spin"));
  await expect(winner(page)).toHaveText(winners[2]);
  await expect(names(page)).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(button(page, "Go on with the show")).toBeFocused();
  await expect(names(page)).toHaveCount(0);
  await page.keyboard.press("Space");
  await expect(winner(page)).toHaveText(winners[2]);
  await tap(button(page, "Leave the show"));

  await page.reload();
  await expect(page.locator(".covered")).toContainText("Draw 1 is made and kept");
  await field(page, LIST).fill("X\nY\nZ");
  await page.getByText("Earlier draws (1)").click();
  await expect(page.locator(".earlier .covered")).toBeVisible();
  await expect(names(page)).toHaveCount(0);
  await tap(button(page, "Uncover the result"));
  await expect(names(page)).toHaveText(winners);
});

test("teams, and the throws of a real coin, are covered too when their show is left", async ({ page }) => {
  await seeded(page, "Ana\nBea");
  await field(page, "Teams").check();
  await tap(button(page, "As a show"));
  await tap(button(page, "Leave the show"));
  await expect(page.locator(".covered")).toBeVisible();
  await expect(names(page)).toHaveCount(0);

  await page.getByRole("radio", { name: "Winners" }).check();
  await field(page, "Drawn by").selectOption("real");
  for (const label of ["Start", "Heads", "Replay as a show", "Leave the show"]) await tap(button(page, label));
  await expect(page.locator(".covered")).toContainText("Draw 2");
  await expect(page.locator(".names, .guide, .combinations")).toHaveCount(0);
});

test("a turn whose wheel is left while it spins is neither told nor lost", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, "turns");
  await field(page, LIST).fill("A\nB\nC");
  await tap(button(page, "As a show"));
  await tap(stage(page).getByRole("button", { name: "Next" }));
  await expect(page.locator(".covered")).toBeAttached();
  await page.keyboard.press("Escape");
  await expect(button(page, "Uncover the turn")).toBeEnabled();
  await expect(page.locator(".called, .attendance")).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await tap(button(page, "As a show"));
  await tap(stage(page).getByRole("button", { name: "Next" }));
  await expect(winner(page)).toHaveText(/[ABC]/);
  await expect(title(page)).toHaveText("Round 1: 2 are left");
  const name = await winner(page).textContent();
  await page.keyboard.press("Escape");
  await expect(page.locator(".called p")).toHaveText(name);
});

test("a clicker and the space bar run a show wherever it was clicked, and a held key moves it once", async ({
  page,
}) => {
  const { winners } = drawn("pick", ...PEOPLE, "--winners", "3");
  await seeded(page, PEOPLE.join("\n"));
  await field(page, "Winners").last().fill("3");
  await tap(button(page, "As a show"));
  await title(page).click();
  await page.keyboard.press("Space");
  await expect(winner(page)).toHaveText(winners[2]);
  await page.keyboard.down("PageDown");
  await expect(title(page)).toHaveText("Place 2");
  await page.keyboard.down("PageDown");
  await page.keyboard.up("PageDown");
  await page.keyboard.press("PageUp");
  await expect(winner(page)).toHaveText(winners[2]);

  await tap(button(page, "Skip to the end"));
  await page.keyboard.press("PageDown");
  await tap(button(page, "Cancel"));
  await expect(title(page)).toHaveText("Place 3");
  await page.keyboard.press("Space");
  await expect(title(page)).toHaveText("Place 2");
  await page.keyboard.press("ArrowRight");
  await expect(winner(page)).toHaveText(winners[1]);
  await page.keyboard.press("ArrowLeft");
  await expect(winner(page)).toBeEmpty();
});

test("each long prize is nearer to its own winner than to the next, on a phone, paper and a stage", async ({
  page,
}) => {
  const prize = (what) => `${what}, with everything that goes with it, kindly given by the parents' association`;
  const expectApart = async (items) => {
    await expect(items).toHaveCount(3);
    const boxes = await items.evaluateAll((all) => {
      for (const animation of document.getAnimations()) animation.finish();
      return all.map((item) =>
        [...item.querySelectorAll("bdi, .name-label")].map((one) => one.getBoundingClientRect()),
      );
    });
    for (const [i, [name, label]] of boxes.slice(0, 2).entries()) {
      const [nextName] = boxes[i + 1];
      expect(label.top - name.bottom + 4).toBeLessThan(nextName.top - label.bottom);
    }
  };
  await page.setViewportSize({ width: 390, height: 844 });
  await seeded(page, PEOPLE.join("\n"));
  await field(page, "Name the prizes").check();
  await field(page, "Prizes, one a line, the best first").fill(["A bike", "A hamper", "A book"].map(prize).join("\n"));
  await tap(button(page, "Draw"));
  await expectApart(names(page));
  await page.emulateMedia({ media: "print" });
  await expectApart(names(page));
  await page.emulateMedia({ media: "screen" });
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const label of ["Replay as a show", "Skip to the end"]) await tap(button(page, label));
  await tap(page.getByRole("alertdialog").getByRole("button", { name: "Skip to the end" }));
  await expectApart(stage(page).locator("li"));
});
