// Estimates, processes and best play.

import { button, expect, headline, open, press, test } from "./helpers";

const ask = (page, question, more = "") => open(page, `dice?roll=${encodeURIComponent(question)}${more}`);

test.use({ viewport: { width: 360, height: 740 } });

test("an endless roll has its true mean and an exact chance", async ({ page }) => {
  await ask(page, "d6!", "&at-least=8");
  await expect(headline(page)).toHaveText(/^13.8889.%, one in 7.20$/);
  await expect(page.getByText("4.2000 (21/5)")).toBeVisible();
});

test("a slow roll is estimated, until its exact answer is asked for", async ({ page }) => {
  await ask(page, "2000d6kh1000");
  await expect(page.locator(".note")).toContainText("The exact answer would be slow");
  await expect(headline(page)).toContainText("≈");
  await press(page, "Work it out exactly");
  await expect(button(page, "Work it out exactly")).toHaveCount(0, { timeout: 120_000 });
  await expect(headline(page)).not.toContainText("≈", { timeout: 120_000 });
});

test("deep calls overflow no stack, and a game that sticks says where", async ({ page }) => {
  await ask(page, "let up(n) = if(n = 0, 0, max(0, up(n - 1)) + 1); up(20000)");
  await expect(headline(page)).toContainText("20000 on average");
  await press(page, "Roll it and show each die or card");
  await expect(page.locator(".roller .problem")).toContainText("deep");
  await ask(page, "let f(n) = if(n = 3, f(3), n = 1, 0, f(n + d{1, -1})); f(2)");
  await expect(page.locator(".problem")).toContainText("once it reaches f(3)");
});

test("best play has its strategy, and a played game its steps", async ({ page }) => {
  await ask(page, "let game(n) = (let r = d6; if(n = 1, r, best(r, game(n - 1)))); game(3)", "&explain");
  await expect(headline(page)).toContainText("4.6667 on average");
  await expect(page.getByRole("row", { name: /^3 1 to 4 game\(n - 1\) 4.2500/ })).toBeVisible();
  const map = page.locator(".strategy-map");
  await map.getByRole("combobox", { name: "n", exact: true }).selectOption({ label: "2" });
  await map.getByRole("combobox", { name: "r", exact: true }).selectOption({ label: "4" });
  await expect(map.getByRole("status")).toHaveText("Choose: r");
  await map.getByRole("img").click({ position: { x: 5, y: 5 } });
  await expect(map.getByRole("status")).toHaveText("Choose: game(n - 1)");
  await press(page, "Roll it and show each die or card");
  await expect(page.locator(".roller")).toContainText("game(3)");
});

test("throws that are too many can be dropped, and the answer comes back", async ({ page }) => {
  await ask(page, "1000000d6");
  await page.locator(".trials button").nth(2).click();
  await expect(page.getByText("throws that were asked for are the cause")).toBeVisible();
  await press(page, "Answer without the throws");
  await expect(headline(page)).toContainText("3500000 on average");
});

test("a roll comes into view above the bar", async ({ page }) => {
  await ask(page, "let wait(n) = if(n = 2, 0,\n  1 + wait(if(d6 = 6, n + 1, 0)));\nwait(0)");
  await press(page, "Roll it and show each die or card");
  await expect(page.locator(".roller .headline")).toBeInViewport({ ratio: 1 });
});
