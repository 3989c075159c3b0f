/**
 * Fetches a gzipped file, so that it travels small from any server, and gives its bytes.
 * @param {string} name
 * @param {(got: number, whole: number) => void} progress
 */
export async function download(name, progress) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(`${name} did not load: the server answered ${response.status}.`);
  const whole = Number(response.headers.get("Content-Length"));
  let got = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, out) {
      got += chunk.length;
      progress(got, whole);
      out.enqueue(chunk);
    },
  });
  const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  // Some servers have the browser unpack it on the way.
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes.buffer;
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
