// Files dragged from a disk onto the page.

import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { inTab } from './harness.js';

async function drop(tab, files) {
  await tab.open('quality=low');
  await tab.shows('title');
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const data = { items: [], files: files.map((file) => resolve(file)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
  }
}

const FIXTURES = 'executor/tests/fixtures';
const BRUTE = 'data/characters/brute';

for (const [kind, level, art, files] of [
  ['sprite', 'village', 'cat.json', ['data/village/cat.png', 'data/village/cat.json']],
  ['rig', 'wilds', 'brute.json', [`${BRUTE}.atlas`, `${BRUTE}.png`, `${BRUTE}.json`]],
  ['model', 'mine', 'model.gltf', [`${FIXTURES}/model.gltf`]],
  ['folder', 'wilds', 'characters/boss.json', ['data/characters']],
]) {
  inTab(`drop a ${kind}`, async (tab) => {
    await drop(tab, files);
    const status = await tab.until((now) => now.screen === 'play' || now.trouble);
    assert.deepEqual([status.trouble, status.level, status.art], [null, level, `drop 1/${art}`]);
    await tab.picture(`drop-${kind}`);
  });
}

inTab('drop a rig without its atlas', async (tab) => {
  await drop(tab, [`${BRUTE}.json`]);
  const status = await tab.until((now) => now.trouble);
  assert.match(status.trouble, /brute\.atlas is missing/);
  assert.equal(status.screen, 'title');
  tab.forgive(/brute\.atlas is missing/);
});
