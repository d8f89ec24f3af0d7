import axe from "axe-core";
import { button, commandLine, doubleTap, expect, field, LIST, names, open, pause, press, test } from "./helpers";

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
  await expect(page.locator(".called p")).toHaveText(first);
});
