import { readFileSync } from "node:fs";
import {
  ANNOUNCEMENT,
  answerWarning,
  button,
  commandLine,
  copied,
  doubleTap,
  expect,
  field,
  headline,
  LIST,
  names,
  open,
  openOverHttp,
  pause,
  RECEIPT,
  saved,
  tab,
  tap,
  test,
} from "./helpers";

const POSTED = "The text that was posted";
const REPLY = JSON.stringify({ round: 1000, signature: JSON.parse(readFileSync(RECEIPT, "utf8")).signature });

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "dropped.json"));
    return transfer;
  }, text);
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
}

async function drawAt(page, time) {
  await field(page, "Date").fill(time.slice(0, 10));
  await field(page, "Time of day").fill(time.slice(11));
}

async function drawAtRound(page, round) {
  await page.getByRole("radio", { name: "A round of drand" }).check();
  await field(page, "Number of drand's round").fill(round);
}

test.use({ timezoneId: "Europe/Madrid" });

async function savedForSure(page) {
  const text = await saved(page, "Save the private file");
  await tap(button(page, "I have the file"));
  return text;
}

test("a draw is announced, revealed after a reload, and verified here and by the program", async ({ page }) => {
  await open(page, "announce");
  await field(page, LIST).fill("Ana\nJosé\n<b>Eva</b>\nAna\nLuis");
  await field(page, "Title").fill("<i>Raffle</i>");
  await field(page, "Winners").fill("2");
  await field(page, "Reserves").fill("1");
  await drawAt(page, "2023-08-23T17:59:23");
  await button(page, "Announce").click();
  await expect(page.locator(".problem")).toContainText(/has passed.*draw at round 1000/);
  await drawAtRound(page, "1000");
  await pause(page);
  await button(page, "Announce").click();
  await expect(page.locator(".note")).toContainText(["will prove nothing", "will see every name"]);
  await expect(page.locator(".post")).toHaveCount(0);
  const announcement = await savedForSure(page);
  const posted = await page.locator(".post > div").first().innerText();
  expect(posted.replaceAll("\u00a0", " ")).toMatch(
    /<i>Raffle<\/i>\s+Entries: 4\. Tickets: 5\. Winners: 2\. Reserves: 1\.\s+Time: 2023-08-23 17:59:24 UTC\+02:00/,
  );
  expect(posted).not.toMatch(/Ana|José|Luis/);

  await open(page, "reveal");
  await page.reload();
  await drop(page, announcement);
  await expect(page.locator(".fetch a")).toHaveAttribute("href", /quicknet\/rounds\/1000$/);
  await field(page, "Paste drand's reply").fill(REPLY.replace("1000", "1001"));
  await expect(page.locator(".problem")).toContainText("the reply is of round 1001");
  await field(page, "Paste drand's reply").fill(REPLY);
  await expect(names(page)).toHaveCount(3);
  const drawn = await names(page).allTextContents();
  const receipt = await saved(page, "Save the receipt");
  const { winners, reserves } = JSON.parse(commandLine(["verify", "-", "--json", "--commitment", posted], receipt));
  expect([...winners, ...reserves]).toEqual(drawn);

  await page.getByRole("link", { name: "3. Verify a receipt" }).click();
  await expect(page.locator(".note")).toContainText(`paste it under “${POSTED}”`);
  await field(page, POSTED).fill(posted);
  await expect(headline(page)).toHaveText("the receipt holds, and matches the commitment");
  await expect(names(page)).toHaveText(drawn);
  await field(page, POSTED).fill(posted.replace("2023", "2033"));
  await expect(headline(page)).toHaveText("The posted text has been changed");
  await expect(page.locator(".problem")).toContainText(/^The true time of the draw is 2023-08-23.*“Time: 2033/);
  await expect(names(page)).toHaveCount(0);
  await field(page, POSTED).fill(posted.replace(/Time:.*/, "It is on Friday."));
  await expect(headline(page)).toHaveText("the receipt holds, but not all of the posted text could be compared");
  await expect(page.locator(".facts").first()).toContainText("Not compared“It is on Friday.”Not foundthe time");
  await expect(page.locator(".receipt.partial .headline")).toContainText(/^Public draw of 2023-08-23 17:59:24/);
});

test("only the button makes an announcement, and no edit, tab or language changes it", async ({ page }) => {
  await open(page, "announce");
  await field(page, LIST).fill("Ana\nLuis");
  for (const time of ["2031-03-30T02:30", "2031-10-26T02:30"]) {
    await drawAt(page, time);
    await expect(page.getByText("comes twice or never")).toBeVisible();
  }
  await drawAt(page, "2031-01-15T20:00");
  await button(page, "Announce").click();
  const first = await savedForSure(page);
  await expect(page.locator(".post")).toContainText("2031-01-15 20:00:00 UTC+01:00");
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("main").innerText()).toMatch(/^Public draw\s.*against it\.$/s);
  await page.emulateMedia({ media: "screen" });
  await field(page, "Winners").fill("9");
  await button(page, "Make a new announcement").click();
  await expect(page.locator(".problem")).toContainText("asks for 9");
  await field(page, "Winners").fill("1");
  await field(page, LIST).fill("Ana\nLuis\nEva");
  await expect(page.getByText("The form has changed")).toBeVisible();
  await page.getByRole("link", { name: "Reveal the draw" }).click();
  await expect(page.locator(".post")).toContainText(JSON.parse(first).commitment);
  await page.goBack();
  await button(page, "Español").click();
  expect(await saved(page, "Guardar el archivo privado")).toBe(first);
  await pause(page);
  await button(page, "Hacer un anuncio nuevo").click();
  await expect(page.locator(".post")).toHaveCount(0);
  expect(JSON.parse(await saved(page, "Guardar el archivo privado")).entries).toHaveLength(3);
});

test("the stored announcement gives the stored receipt", async ({ page }) => {
  await open(page, "reveal");
  await page.locator("main [type=file]").setInputFiles(ANNOUNCEMENT);
  await page.getByLabel("Open a saved reply…").setInputFiles({
    name: "1000.json",
    mimeType: "application/json",
    buffer: Buffer.from(`\ufeff${REPLY}`, "utf16le"),
  });
  expect(await saved(page, "Save the receipt")).toBe(readFileSync(RECEIPT, "utf8"));
});

test("an entrant finds their name, prints the receipt, and is told of a changed one", async ({ page }) => {
  const receipt = readFileSync(RECEIPT, "utf8");
  await open(page, "verify");
  await drop(page, receipt);
  await expect(headline(page)).toHaveText("the receipt holds");
  await field(page, "Find your name").fill("luis jose");
  await expect(page.locator("tbody td")).toHaveText(["3", "José Luis", "3", "winner 1"]);
  await field(page, "Find your name").fill("marta ruiz");
  await expect(page.getByText("This name is near to it")).toBeVisible();
  await expect(page.locator("tbody td")).toHaveText(["4", "Marta", "1", "not drawn"]);
  await field(page, "Find your name").fill("Berta");
  await expect(page.getByRole("heading", { name: "No match among the 4 entries" })).toBeVisible();
  await page.getByLabel("Show the whole list").check();
  await expect(page.locator("tbody tr")).toHaveCount(4);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByText(JSON.parse(receipt).announcement.commitment)).toBeVisible();
  await expect(page.locator("input:visible, textarea:visible, button:visible")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });

  await field(page, POSTED).fill("ab".repeat(32));
  await expect(headline(page)).toHaveText("The receipt does not hold");
  await field(page, POSTED).fill("");
  await drop(page, receipt.replace("Marta", "Berta"));
  await expect(page.locator(".problem")).toContainText("The list or the parameters");
  await expect(names(page)).toHaveCount(0);
  await drop(page, "{}");
  await expect(page.locator(".problem")).toContainText("not a receipt");
});

test("RFC 3797 gives the RFC's example, and mends a source", async ({ page }) => {
  await open(page, "rfc3797");
  await field(page, LIST).fill(Array.from({ length: 25 }, (_, i) => i + 1).join("\n"));
  await field(page, "Winners").fill("3");
  await page.getByLabel("The published numbers").fill("9319\n2-5-12-8-10\n9 18 26 34 41 45");
  await button(page, "2 5 12 8 10").click();
  await expect(names(page)).toHaveText(["17", "7", "2"]);
  await page.getByLabel("The published numbers").fill("9319; 2 5 12 8 10; 9 18 26 34 41 45");
  await expect(page.locator(".offers span")).toHaveText(["As 3 sources.", "As one source."]);
  await pause(page);
  await page.locator(".offers button").first().click();
  await page.reload();
  await expect(page.getByLabel("The published numbers")).toHaveValue("9319\n2 5 12 8 10\n9 18 26 34 41 45");
  await expect(names(page)).toHaveText(["17", "7", "2"]);
});

test("each step survives a reload, with no name in the address or in lasting storage", async ({ page }) => {
  await openOverHttp(page, "announce");
  await field(page, LIST).fill("O'Neill\nAna García\nEva");
  await field(page, "Title").fill("Raffle");
  await field(page, "Reserves").fill("");
  await field(page, "Date").fill("2023-08-23");
  await page.reload();
  await expect(page.locator(".start")).toContainText("Now add the time of day.");
  await field(page, "Time of day").fill("17:59:23");
  await expect(button(page, "Announce")).toBeEnabled();
  await drawAtRound(page, "1000");
  await doubleTap(page, button(page, "Announce"));
  await expect(button(page, "Save the private file")).toBeVisible();
  await page.reload();
  const { commitment } = JSON.parse(await savedForSure(page));
  await page.reload();
  await expect(page.locator(".post")).toContainText(commitment);
  await expect(page.getByText("will prove nothing")).toBeVisible();
  await expect(button(page, "Make a new announcement")).toBeDisabled();
  await expect(page.getByText("The form has changed")).toHaveCount(0);

  await tab(page, "Reveal the draw");
  await field(page, "Paste drand's reply").fill(REPLY);
  await page.reload();
  const winners = await copied(page, "Copy the winners");
  expect(winners).toContain(`“Raffle”\n\nWinner\n1. ${await names(page).textContent()}\n\nEntries: 3`);
  await saved(page, "Save the receipt");
  await tab(page, "3. Verify a receipt");
  await field(page, POSTED).fill(commitment);
  await field(page, "Find your name").fill("o’neill");
  await page.reload();
  await expect(headline(page)).toContainText("matches the commitment");
  await expect(page.locator("tbody tr")).toHaveText([/O'Neill/]);
  expect(await copied(page, "Copy the winners")).toBe(winners);
  expect(await page.evaluate(() => [location.hash, localStorage.length])).toEqual(["#1/verify", 0]);
});

test("Reveal opens at its top, and never on an announcement that a newer one replaced", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "announce");
  await field(page, LIST).fill("Ana\nLuis");
  await drawAt(page, "2031-01-15T20:00");
  await button(page, "Announce").click();
  await savedForSure(page);
  await tab(page, "Reveal the draw");
  await expect(page.locator(".drop")).toBeInViewport();
  await tab(page, "1. Announce");
  await field(page, "Title").fill("Second");
  await button(page, "Make a new announcement").click();
  await expect(page.getByText("It appears here once the file is saved.")).toBeVisible();
  await tab(page, "2. Reveal");
  await expect(page.locator(".note")).toContainText("has not been saved");
  await expect(page.locator(".post")).toHaveCount(0);

  await tab(page, "Go back and save it");
  await field(page, "Title").fill("Third");
  await pause(page);
  await button(page, "Make a new announcement").click();
  await answerWarning(page, "Cancel");
  await pause(page);
  expect(JSON.parse(await savedForSure(page)).title).toBe("Second");
});

test("an unsaved announcement that the tab cannot keep says so, and the browser asks before leaving", async ({
  page,
}) => {
  await open(page, "announce");
  const buffer = Buffer.from(Array.from({ length: 30_000 }, (_, i) => `Name ${i}`).join("\n"));
  await page.locator("main [type=file]").setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer });
  await drawAt(page, "2031-01-15T20:00");
  await button(page, "Announce").click();
  await expect(page.getByText("The browser cannot keep this file")).toBeVisible();
  const isStopped = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await isStopped()).toBe(true);
  await savedForSure(page);
  await expect.poll(isStopped).toBe(false);
});

test("an announcement whose download may have been cancelled is not posted, nor replaced unasked", async ({ page }) => {
  await open(page, "announce");
  await field(page, LIST).fill("Ana\nLuis");
  await drawAt(page, "2031-01-15T20:00");
  await button(page, "Announce").click();
  await saved(page, "Save the private file");
  await page.reload();
  await expect(page.getByText(/^Look for private-announcement-\w{8}\.json/)).toBeVisible();
  await expect(page.locator(".post")).toHaveCount(0);
  await field(page, "Title").fill("Second");
  await tap(button(page, "Make a new announcement"));
  await answerWarning(page, "Cancel");
  await tap(button(page, "I have the file"));
  await expect(page.locator(".post")).toBeVisible();
});
