// Pasting, opening, dropping and downloading, all of which go through a Web Worker.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fromFile, fromServer, visit } from "./fixture.js";

const tour = " 3  6 11  8\n12  9  2  5\n 1  4  7 10\n";
const released = (name) => readFileSync(new URL(`../released/files/${name}`, import.meta.url));
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function choose(user, open, files) {
  const dialog = user.page.waitForEvent("filechooser");
  await user.report(); // by now Playwright is watching for the dialog
  await open();
  await (await dialog).setFiles(files);
}

async function exported(user, item) {
  const [download] = await Promise.all([
    user.page.waitForEvent("download", { timeout: 120_000 }),
    user.menu("File", item),
  ]);
  await user.shows(new RegExp(`downloads: ${download.suggestedFilename()}`));
  return readFileSync(await download.path());
}

function identify(bytes, format) {
  return execFileSync("identify", ["-format", format, "-"], { input: bytes, encoding: "utf8" });
}

for (const [where, from] of Object.entries({ "a file": fromFile, "a server": fromServer })) {
  test(`from ${where}, a pasted tour is checked and downloaded`, async (t) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const user = await visit(t, "paused", { from, permissions });
    const copy = (text) => user.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await copy(tour);
    await user.press("Control+v");
    await user.shows(/Pasted text: a valid tour/);
    assert.equal(String(await exported(user, "Export the tour as text…")), tour);

    await copy(tour.replace("12", " 1"));
    await user.menu("File", "Check pasted text");
    await user.shows(/Pasted text: not valid/);

    await copy("7");
    await user.click("Columns");
    await user.press("Control+v", "Enter");
    await user.hasLink(/^#size=3x7/);

    await copy("dr = [1,2,2,1,-1,-2,-2,-1] # rows\ndc = [2,1,-1,-2,-2,-1,1,2]");
    await user.click("Move order");
    await user.click("Order");
    await user.press("Control+v", "Enter");
    await user.hasLink(/order=1,2/);
  });
}

test("pictures and a GIF are downloaded", async (t) => {
  const user = await visit(t, "size=3x4&at-step=9&paused");
  assert.match(identify(await exported(user, "Export the board as PNG…"), "%m %w"), /^PNG 1[56]/);
  assert.match(String(await exported(user, "Export the board as SVG…")), /<svg[^]*<\/svg>/);
  assert.equal(identify(await exported(user, "Export the search as GIF…"), "%m"), "GIF".repeat(9));
});

test("a cancelled export downloads nothing", async (t) => {
  const user = await visit(t, "start=b1&at-step=20000000&paused");
  const names = [];
  user.page.on("download", (download) => names.push(download.suggestedFilename()));
  await user.shows(/step 20,000,000/);
  await user.menu("File", "Export the search as GIF…");
  await user.click("Cancel");
  await user.shows(/was cancelled/);
  await exported(user, "Export the tour as text…");
  assert.deepEqual(names, ["knights-tour-8x8.txt"]);
});

test("chosen files are checked, and a lesson of the first release opens", async (t) => {
  const user = await visit(t, "paused");
  const homework = [file("Żółć.txt", tour), file("huge.txt", Buffer.alloc(32_000_001, " "))];
  await choose(user, () => user.press("Meta+o"), homework);
  await user.shows(/1 of 2 · Żółć.txt: a valid tour/);
  await user.press("ArrowRight");
  await user.shows(/larger than the limit of 32,000,000 bytes/);

  const openLesson = () => user.menu("Lessons", "Open a lesson…");
  await choose(user, openLesson, file("broken.json", '{"version": 1}'));
  await user.shows(/Lesson broken.json: field "title"/);
  const lesson = released("lesson-every-field.json");
  await choose(user, openLesson, file("week 7.json", lesson));
  await user.shows(/1\/3 +Defaults/);
  await user.click("Next");
  await user.shows(/Żółć, ελληνικά, кириллица 100% ##literal <b>/);
});

test("a dropped folder stands for its files, and dropped text is checked", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "knights-test-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const name of ["b.txt", "a.txt", ".hidden"]) writeFileSync(join(folder, name), tour);
  const user = await visit(t, "paused", { from: fromServer });
  const session = await user.page.context().newCDPSession(user.page);
  const drop = async (dropped) => {
    const data = { items: [], dragOperationsMask: 1, ...dropped };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
    }
  };
  await drop({ files: [folder] });
  await user.shows(/1 of 2 · a.txt: a valid tour/);
  await drop({ items: [{ mimeType: "text/plain", data: tour }] });
  await user.shows(/Pasted text: a valid tour/);
});
