// Downloads Python and the app, starts them, and then answers the page's requests.

const APP = "/app";

/**
 * @param {URL} url Of a gzipped file.
 * @param {(bytes: number) => void} count
 * @param {Promise<Cache | undefined>} cache
 */
async function download(url, count, cache) {
  const response = await fetch(url);
  // A copy that is published anew takes the old one's files away.
  if (response.status === 404) fail("outdated", url.href);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const spare = response.clone();
  const counter = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const content = await new Response(unpacked).arrayBuffer();
  // offline.js would otherwise download it again, from a host that lets nothing be cached.
  const keeping = cache.then(async (it) => (await it.match(url)) ?? it.put(url, spare));
  return { content, keeping: keeping.catch(() => {}) };
}

/** @param {{root: string, files: Record<string, string>, bytes: number}} copy */
function downloadAll({ root, files, bytes }) {
  let loaded = 0;
  const count = (/** @type {number} */ more) => {
    loaded += more;
    if (!hasFailed) postMessage({ stage: "downloading", done: loaded / bytes });
  };
  const cache = (async () => caches.open(`lastmove ${root}`))();
  cache.catch(() => {});
  const roles = ["loader", "glue", "wasm", "library", "app"];
  return Promise.all(roles.map((role) => download(new URL(files[role], root), count, cache)));
}

/** @param {{content: ArrayBuffer}} script */
const imported = ({ content }) =>
  import(URL.createObjectURL(new Blob([content], { type: "text/javascript" })));

/** @param {ArrayBuffer} joined A line of names and sizes, and then the files' contents. */
function writeFiles(FS, joined) {
  const bytes = new Uint8Array(joined);
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    FS.mkdirTree(`${APP}/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${APP}/${name}`, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

async function startPython({ root, lock }, downloads) {
  const [loader, glue] = await Promise.all(downloads.slice(0, 2).map(imported));
  const [wasm, library, app] = downloads.slice(2);
  // Pyodide gets only what is here already, and can ask no host for more.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) =>
    new Response((`${url}`.endsWith(".wasm") ? wasm : library).content, { headers });
  // It would wait for ever on a browser that cannot run it.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...how) =>
    instantiateStreaming(...how).catch((error) => fail("unable", error));
  const pyodide = await loader.loadPyodide({
    indexURL: root,
    lockFileContents: lock,
    createPyodideModule: glue.default,
  });
  writeFiles(pyodide.FS, app.content);
  const gateway = pyodide.runPython(`
    import gc, sys
    gc.disable()  # Nearly all that imports make is kept, so a sweep would find nothing.
    sys.path.insert(0, "${APP}")
    from webapp.standalone.gateway import BrowserGateway
    gateway = BrowserGateway("${APP}")
    gc.enable()
    gateway
  `);
  await Promise.all(downloads.map(({ keeping }) => keeping));
  return (request) => {
    const { method, link, headers, body } = request;
    const given = [headers, new Uint8Array(body)].map((each) => pyodide.toPy(each));
    const answer = gateway.answer(root, method, link, ...given);
    const converted = answer.toJs();
    for (const proxy of [...given, answer]) proxy.destroy();
    return converted;
  };
}

let hasFailed = false;

/** @param {"cut-off" | "outdated" | "unable"} stage */
function fail(stage, error) {
  console.error(error);
  if (!hasFailed) postMessage({ stage });
  hasFailed = true;
}

self.onmessage = async ({ data: copy }) => {
  let stage = self.DecompressionStream && self.WebAssembly ? "cut-off" : "unable";
  try {
    const downloads = await downloadAll(copy);
    stage = "unable";
    postMessage({ stage: "starting" });
    const answer = await startPython(copy, downloads);
    self.onmessage = ({ data }) => {
      try {
        postMessage({ answer: answer(data) });
      } catch (error) {
        console.error(error);
        postMessage({ hasStopped: true });
      }
    };
    postMessage({ stage: "ready" });
  } catch (error) {
    fail(stage, error);
  }
};
