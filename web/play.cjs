// Plays the site in dist/ in headless Chromium, for tests/masume/browser.rs.
// usage: node web/play.cjs FOLDER CODE…   It leaves screenshots, saved states and a download in FOLDER.

const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { chromium } = require("playwright-core");

const [out, ...codes] = process.argv.slice(2);
const SUB_PATH = "/some/sub%20path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const MOVES = {
  polyomino: ["Tab", "ArrowUp", "Space"],
  sixball: ["ArrowLeft", "ArrowUp"],
  maze: ["ArrowUp", "ArrowLeft"],
  reversi: ["n", "Space"],
  terrain: ["n"],
};

function serve(request, response) {
  const name = new URL(request.url, "http://127.0.0.1").pathname.replace(SUB_PATH, "") || "index.html";
  fs.readFile(path.join("dist", name), (error, bytes) => {
    response.writeHead(error || name.startsWith("/") ? 404 : 200, { "Content-Type": TYPES[path.extname(name)] ?? "" });
    response.end(bytes);
  });
}

// Random generators hold 64-bit numbers, which JavaScript would round, so a state stays text.
const stored = (page, id) => page.evaluate((key) => localStorage.getItem(key), `masume/saves/${id}.json`);
const stateIn = (save) => save.slice(save.indexOf(',"state":') + 9, save.indexOf('},"previous":'));
const frames = (page, count) =>
  page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);
const logged = (page, words) => page.waitForEvent("console", (message) => message.text().includes(words));

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 8);
  }
}

async function play(page, site, code) {
  const id = code.split("-")[0];
  const file = (name) => path.join(out, `${id}-${name}`);
  const awaitTurn = () =>
    id === "reversi" && page.waitForFunction(() => localStorage["masume/saves/reversi.json"].includes('"phase":"person"'));
  await Promise.all([logged(page, `entered ${id}`), page.goto(`${site}#${code}`)]);
  await frames(page, 10);
  await press(page, "Enter");
  await awaitTurn();
  await frames(page, 60);
  await page.screenshot({ path: file("before.png") });
  await press(page, "Escape");
  const untouched = stateIn(await stored(page, id));
  fs.writeFileSync(file("untouched.json"), untouched);

  await press(page, "Escape", ...MOVES[id]);
  await frames(page, 30);
  await awaitTurn();
  await page.screenshot({ path: file("after.png") });
  await press(page, "Escape");
  const { run } = JSON.parse(await stored(page, id)).data.current;
  assert(run.is_played, `${id} was played`);
  assert.notEqual(stateIn(await stored(page, id)), untouched);

  await Promise.all([logged(page, `resumed ${id}`), page.reload()]);
  await frames(page, 10);
  assert.equal(JSON.parse(await stored(page, id)).data.current.run.id, run.id, `${id} goes on after a reload`);
}

async function drop(page, name, text) {
  await page.evaluate(([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, [name, text]);
}

async function main() {
  const server = http.createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  const site = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser").toString().trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 800, height: 520 }, locale: "en-GB" });
    page.setDefaultTimeout(180_000);
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.stack));
    for (const code of codes) {
      await play(page, site, code).finally(() => assert.deepEqual(errors, []));
    }

    // The last game is the terrain viewer. Undo goes back to the seed of its code.
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "z", "x", "Enter")]);
    await download.saveAs(path.join(out, "terrain.png"));
    await Promise.all([logged(page, "reloaded theme.toml"), drop(page, "theme.toml", 'background = "#402030"')]);
    await Promise.all([logged(page, "rejected terrain/land.wgsl:1"), drop(page, "land.wgsl", "broken")]);
    assert.deepEqual(errors, []);

    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.reload();
    await page.getByText("Masume needs WebGL2").waitFor();
  } finally {
    await browser.close();
    server.close();
  }
}

main();
