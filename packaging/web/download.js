// Fetches the packs that pack.py makes. Each is gzip of: the length of a JSON list of [name, size], that list, and the
// files in its order. They are compressed ahead, so the size holds on any static host.

/** Resolves to the pack's files, as [name, bytes]. `progress` is told how many bytes have come. */
export async function fetchPack(pack, progress) {
  const response = await fetch(pack.file);
  if (!response.ok) {
    throw new Error(`${pack.file}: ${response.status} ${response.statusText}`);
  }
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      progress((received += chunk.length));
      out.enqueue(chunk);
    },
  });
  const plain = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(plain).arrayBuffer());
  let end = 4 + new DataView(bytes.buffer).getUint32(0, true);
  const list = JSON.parse(new TextDecoder().decode(bytes.subarray(4, end)));
  return list.map(([name, size]) => [name, bytes.subarray(end, (end += size))]);
}

export function install(game, files) {
  for (const [name, bytes] of files) {
    game.FS.mkdirTree(`/${name}`.replace(/\/[^/]*$/, ""));
    game.FS.writeFile(`/${name}`, bytes, { canOwn: true });
  }
}

/** The game with the files of the first pack, before its `main`. */
export async function createGame(files, options) {
  const [, wasmBinary] = files.find(([name]) => name === "gwimun.wasm");
  const game = await createGwimun({ wasmBinary, ...options });
  install(game, files.filter(([, bytes]) => bytes !== wasmBinary));
  return game;
}
