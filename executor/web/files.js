// The bytes of the game's files, from the site or from what was dropped on the page.

import { fail } from './page.js';

export const droppedFiles = new Map();

// Fetches a file of the site. `onProgress` is given the bytes so far, and the length announced.
export async function download(path, onProgress) {
  try {
    const response = await fetch(path.split('/').map(encodeURIComponent).join('/'));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    let received = 0;
    const count = new TransformStream({
      transform(chunk, stream) {
        onProgress?.((received += chunk.length), Number(response.headers.get('Content-Length')));
        stream.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(count)).arrayBuffer();
  } catch (error) {
    throw new Error(`${path} did not arrive: ${error.message}.`);
  }
}

// The game reads every file through this.
export async function readFile(path) {
  if (droppedFiles.has(path)) return droppedFiles.get(path).arrayBuffer();
  return download(path).catch((error) => {
    fail(error.message);
    throw error;
  });
}
