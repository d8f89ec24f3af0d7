// An answer on paper and in a saved picture is the answer on the screen.

import { button, expect, headline, open, saved, test } from "./helpers";
import { printed } from "./paper";

const counted = (text) => {
  const counts = new Map();
  for (const figure of text.match(/\d[\d/.,…]*/g) ?? []) counts.set(figure, (counts.get(figure) ?? 0) + 1);
  return counts;
};

for (const [locale, width] of [
  ["en", 1280],
  ["es", 360],
] as const) {
  test.describe(`${locale}, ${width} px`, () => {
    test.use({ locale, viewport: { width, height: 800 } });
    for (const link of [
      "dice?roll=(1..12)d10cs>=8",
      "dice?roll=34d6&roll=26d10&roll=40d4&view=at-least",
      "penney/odds?roulette=american&pattern=RRBRBBRRB&pattern=BRRBRRBBB&explain=",
      "penney/table?length=4&heads=0.37",
      "plan?options=30",
      "dice?roll=let a = d12; let b = d10; (a, a - b)",
      "dice?roll=let n = (1..6); let t = (2..14); (n)d6 >= t",
      "odds?example=risk&set=attackers=1..12&set=defenders=1..12",
    ]) {
      test(`every figure in the tables of ${link} is printed whole`, async ({ page }) => {
        await open(page, link);
        await expect(page.locator(".chart, .heat").first()).toBeVisible();
        // One toggle opens the tables of all the charts.
        for (const toggle of (await page.locator(".chart [aria-expanded]").all()).slice(0, 1)) await toggle.click();
        await expect(page.locator(".chart [aria-expanded=false]")).toHaveCount(0);
        const shown = await page.locator(".scroller :is(td, th):not(.heat td)").allTextContents();
        const onPaper = counted((await printed(page)).join(" "));
        const lost = [...counted(shown.join(" "))].filter(([figure, count]) => (onPaper.get(figure) ?? 0) < count);
        expect(lost).toEqual([]);
        expect(shown.length).toBeGreaterThan(50);
      });
    }
  });
}

test("a question of several lines is printed with its answer", async ({ page }) => {
  await open(page, `dice?roll=${encodeURIComponent("let n = 3; # Dice in the pool\nhas((n)d6, 6)")}`);
  await expect(headline(page)).toContainText("42.1296");
  expect((await printed(page)).join(" ")).toMatch(/42\.1296.*#\s+Dice\s+in\s+the\s+pool/);
});

test("a heat map too wide for a sheet prints every pair", async ({ page }) => {
  await open(page, "penney/table?length=5");
  await expect(page.locator(".heat")).toBeVisible();
  const figures = (await printed(page))
    .join(" ")
    .split("Every pair")[1]
    .match(/\d[\d/.]*/g);
  expect(figures.length).toBeGreaterThanOrEqual(32 * 31);
});

test("the first sheet has the chart and the start of an open table", async ({ page }) => {
  await open(page, "dice?roll=12d6");
  await button(page, "Show table").click();
  const [first] = await printed(page);
  expect(first).toContain("Total");
  expect(first).toContain("12/2176782336");
});

test("a program is printed with its answer", async ({ page }) => {
  await open(page, `anydice?program=${encodeURIComponent("X: 3\noutput [highest X of 4d6]")}`);
  await expect(headline(page)).toBeVisible();
  expect((await printed(page)).join(" ").replace(/\s+/g, " ")).toMatch(/12\.2446.*X: 3 output \[highest X of 4d6\]/);
});

/** The words of a saved picture that lie wholly inside it. */
async function picturedWords(page) {
  return page.evaluate(
    (svg) => {
      const picture = document.body.appendChild(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
      const frame = picture.getBoundingClientRect();
      const isInside = ({ left, right, top, bottom }) =>
        left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
      const texts = [...picture.querySelectorAll("text")].filter((text) => isInside(text.getBoundingClientRect()));
      picture.remove();
      return texts.map((text) => text.textContent);
    },
    await saved(page, "Save chart"),
  );
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });
  test("a saved picture has its whole title, its legend and its remarks", async ({ page }) => {
    const long = `d6! + ${Array(30).fill("d4").join("+")}`;
    await open(page, `dice?roll=${encodeURIComponent(long)}&roll=20d6`);
    const words = (await picturedWords(page)).join("");
    expect(words).toContain(`${long} and 20d6Chance`);
    expect(words).toContain(`Total${long}20d6`);
    expect(words).toContain("The rarest outcomes are folded");
  });

  test("a saved picture names every bar", async ({ page }) => {
    await open(page, "dice?roll=(1..60)d10cs>=8&at-least=3");
    const names = Array.from({ length: 60 }, (_, i) => `${i + 1}d10cs>=8`);
    expect(await picturedWords(page)).toEqual(expect.arrayContaining(names));
  });
});

test("a calculator prints its title, its values and its answers, and none of its controls", async ({ page }) => {
  await open(page, "odds?example=urn&set=back=1&set=taken=4");
  await expect(headline(page)).toContainText("34.5600");
  const [sheet] = (await printed(page)).map((text) => text.replace(/\s+/g, " "));
  expect(sheet).toMatch(
    /Balls from an urn.*Balls that you take ?: 4 .*is put back.*Exactly that many red balls 34.5600/,
  );
  expect(sheet).not.toMatch(/All calculators|Show the text|let /);
});
