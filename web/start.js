// Loads the program behind a progress bar, or says why it cannot run.

const WORDS = {
  en: {
    loading: "Loading…",
    noWebgl: "Masume needs WebGL2, which this browser lacks or has turned off. Try a current browser, with hardware acceleration on.",
    noProgram: "Masume could not be loaded. Check the connection, and reload the page.",
    stopped: "Masume had to stop. Your game is saved: reload the page to go on.",
  },
  ja: {
    loading: "読み込み中…",
    noWebgl: "Masume には WebGL2 が必要ですが、このブラウザでは使えません。新しいブラウザで、ハードウェアアクセラレーションを有効にしてお試しください。",
    noProgram: "Masume を読み込めませんでした。接続を確かめて、ページを再読み込みしてください。",
    stopped: "Masume が停止しました。ゲームは保存されています。再読み込みすると続きから遊べます。",
  },
};
const language = (new URLSearchParams(location.search).get("lang") ?? navigator.language).startsWith("ja") ? "ja" : "en";
const [canvas, cover, bar, status] = ["canvas", "#cover", "progress", "#status"].map((name) => document.querySelector(name));
document.documentElement.lang = language;

function say(what) {
  status.textContent = WORDS[language][what];
  [cover.hidden, bar.hidden] = [false, what !== "loading"];
}

// A browser keeps sound off until a click or a key, and the program has no handle on the context to turn it on.
function allowSoundAtFirstInput() {
  window.AudioContext &&= class extends AudioContext {
    constructor(...options) {
      super(...options);
      for (const kind of ["pointerup", "keydown"]) {
        addEventListener(kind, () => this.state === "running" || this.resume(), { capture: true });
      }
    }
  };
}

async function fetchProgram() {
  // Few hosts compress .wasm files, so it is served compressed and unpacked here.
  const response = await fetch("masume_bg.wasm.gzip");
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const count = new TransformStream({
    transform(chunk, next) {
      bar.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  const program = response.body.pipeThrough(count).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) return say("noWebgl");
  say("loading");
  const [program, { default: run }] = await Promise.all([fetchProgram(), import("./masume.js")]);
  allowSoundAtFirstInput();
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && say("stopped"));
  canvas.addEventListener("webglcontextlost", () => say("stopped"));
  await run({ module_or_path: program });
  cover.hidden = true;
  canvas.focus();
}

start().catch((error) => {
  say("noProgram");
  throw error;
});
