// The page's side of browser.rs.

// More than any asset or heightmap, and less than would run a page out of memory.
const MOST_BYTES = 256 << 20;
let receiveFile;

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const query = (name) => new URLSearchParams(location.search).get(name);

export const get_item = (key) => localStorage.getItem(key);

export function set_item(key, text) {
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

export const address_with = (fragment) => `${location.origin}${location.pathname}#${fragment}`;

export function show_in_address(fragment) {
  const address = location.pathname + location.search + (fragment && `#${fragment}`);
  // Entering a game is a step that the browser's Back undoes.
  if (fragment && !location.hash) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
}

export function on_address(receive) {
  const tell = () => receive(location.hash.slice(1));
  addEventListener("hashchange", tell);
  if (location.hash) tell();
}

async function take(file, path = file.name) {
  if (file.size > MOST_BYTES) alert(`${path}: the file is larger than the limit of ${MOST_BYTES >> 20} MiB`);
  else receiveFile(path, new Uint8Array(await file.arrayBuffer()));
}

function takeEntry(entry) {
  if (entry.name.startsWith(".")) return;
  if (entry.isFile) return entry.file((file) => take(file, entry.fullPath.slice(1)));
  const reader = entry.createReader();
  // A folder is listed in batches, the last of which is empty.
  const readOn = () => reader.readEntries((entries) => entries.length && (entries.forEach(takeEntry), readOn()));
  readOn();
}

export function on_files(receive) {
  receiveFile = receive;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    for (const item of [...event.dataTransfer.items].filter((item) => item.kind === "file")) {
      const entry = item.webkitGetAsEntry();
      if (entry?.isDirectory) takeEntry(entry);
      else take(item.getAsFile());
    }
  });
}

export function pick_file(endings) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: endings });
  input.addEventListener("change", () => take(input.files[0]));
  input.click();
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Where a page may not read the clipboard, the player can still paste into a prompt.
export const read_clipboard = () => Promise.resolve().then(() => navigator.clipboard.readText()).catch(() => prompt());

// Pads send no events but their arrival, so from then on they are polled.
export function on_gamepads(wake) {
  const isInUse = (pad) => pad?.buttons.some((button) => button.pressed) || pad?.axes.some((axis) => Math.abs(axis) > 0.3);
  const poll = () => navigator.getGamepads().some(isInUse) && wake();
  addEventListener("gamepadconnected", () => setInterval(poll, 16), { once: true });
}

export const is_touched = () => matchMedia("(pointer: coarse)").matches;

export const ask_for_text = (question, text) => prompt(question, text);
