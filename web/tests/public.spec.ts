import { readFileSync } from "node:fs";
import {
  ANNOUNCEMENT,
  button,
  commandLine,
  expect,
  field,
  headline,
  names,
  open,
  RECEIPT,
  saved,
  test,
} from "./helpers";

const LIST = "Names or options, one a line";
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

test.use({ timezoneId: "Europe/Madrid" });

test("a draw is announced, revealed after a reload, and verified here and by the program", async ({ page }) => {
  await open(page, "announce");
  await field(page, LIST).fill("Ana\nJosé\n<b>Eva</b>\nAna\nLuis");
  await field(page, "Title").fill("<i>Raffle</i>");
  await field(page, "Winners").fill("2");
  await field(page, "Reserves").fill("1");
  await field(page, "Date and time").fill("2023-08-23T17:59:23");
  await button(page, "Announce").click();
  await expect(page.locator(".note")).toContainText(["will prove nothing", "will see every name"]);
  await expect(page.locator(".post")).toHaveCount(0);
  const announcement = await saved(page, "Save the private file");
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
  await expect(headline(page)).toHaveText("the receipt holds, but the posted text differs");
});

test("only the button makes an announcement, and no edit, tab or language changes it", async ({ page }) => {
  await open(page, "announce");
  await field(page, LIST).fill("Ana\nLuis");
  for (const time of ["2031-03-30T02:30", "2031-10-26T02:30"]) {
    await field(page, "Date and time").fill(time);
    await expect(page.getByText("comes twice or never")).toBeVisible();
  }
  await field(page, "Date and time").fill("2031-01-15T20:00");
  await button(page, "Announce").click();
  const first = await saved(page, "Save the private file");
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
  await button(page, "Hacer un anuncio nuevo").click();
  await expect(page.locator(".post")).toHaveCount(0);
  expect(JSON.parse(await saved(page, "Guardar el archivo privado")).entries).toHaveLength(3);
});

test("the stored announcement gives the stored receipt", async ({ page }) => {
  await open(page, "reveal");
  await page.locator("[type=file]").setInputFiles(ANNOUNCEMENT);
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
});
