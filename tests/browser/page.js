// The page around the game: what it downloads, what it keeps, and what it says when it cannot go on.

import assert from 'node:assert/strict';
import { inTab, megabytes } from './harness.js';

inTab('the title needs under 15 MB, and no art of a level', async (tab, context) => {
  await tab.open();
  await tab.shows('title');
  await tab.until(() => performance.getEntriesByType('resource').some(({ name }) => name.endsWith('village.jpg')));
  const size = megabytes(tab.requests);
  context.diagnostic(`title: ${size.toFixed(2)} MB with gzip, in ${tab.requests.length} requests`);
  assert.ok(size < 15);
  assert.deepEqual(tab.requests.filter((file) => /^data\/(?!ui\/|title\/|sound\/ui-)/.test(file)), []);
  await tab.picture('title');
}, { width: 960, height: 540 });

inTab('sound starts with the first click', async (tab) => {
  await tab.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.sound = this.context;
      window.heard ||= this.context.state === 'running' && this.buffer.getChannelData(0).some(Boolean);
      return start.apply(this, when);
    };
  });
  await tab.open();
  await tab.shows('title');
  await tab.until(() => window.sound);
  // The driver's own scripts count as a gesture, so the browser's refusal is played here.
  await tab.page.evaluate(() => window.sound.suspend());
  await tab.page.mouse.click(5, 5);
  await tab.until(() => window.sound.state === 'running');
  // The first key after a click beside the menu may move nothing, and so make no sound.
  await tab.page.keyboard.press('ArrowRight');
  await tab.page.waitForTimeout(1500);
  await tab.page.keyboard.press('ArrowRight');
  await tab.until(() => window.heard);
});

inTab('the picture follows the size of the window', async (tab) => {
  await tab.open();
  await tab.shows('title');
  for (const size of [{ width: 700, height: 300 }, { width: 320, height: 400 }]) {
    await tab.page.setViewportSize(size);
    await tab.until((_, { width, height }) => {
      const canvas = document.querySelector('canvas');
      return canvas.width === width && canvas.height === height;
    }, size);
  }
});

inTab('settings are kept in the browser', async (tab) => {
  const KEY = 'diorama/settings.json';
  const rebound = { format: 'diorama-settings', version: 1, keys: { forward: { key: 'KeyI' } } };
  await tab.open();
  await tab.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, JSON.stringify(rebound)]);
  await tab.open('scene=data/starters/first-person.rgs&quality=low');
  const { numbers } = await tab.shows('play');
  await tab.page.keyboard.down('i');
  await tab.until((now, { x, z }) => Math.hypot(now.numbers.x - x, now.numbers.z - z) > 0.5, numbers);
  await tab.page.keyboard.up('i');

  const press = async (...keys) => {
    for (const key of keys) await tab.page.keyboard.press(key);
  };
  await press('Escape');
  await tab.shows('pause');
  await press('ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await tab.shows('settings');
  await press('Tab', 'Tab', 'Tab', 'Enter');
  await tab.picture('settings');
  await tab.until((_, key) => JSON.parse(localStorage.getItem(key)).left_handed, KEY);
});

inTab('with no WebGL 2, the page says so', async (tab) => {
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.open();
  assert.match(await tab.alert(), /no WebGL 2/);
});

for (const file of ['pkg/executor_wasm_bg.wasm', 'data/ui/title.ui', 'data/mine.rgs']) {
  inTab(`the page says so if ${file} does not arrive`, async (tab) => {
    await tab.page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
    await tab.open('level=mine&quality=low');
    assert.equal(await tab.alert(), `${file} did not arrive: the server answered 503.`);
    await tab.picture('failure');
    await tab.page.close();
    tab.forgive(/503|did not arrive|missing or damaged/);
  });
}

inTab('a wrong address is answered with the choices', async (tab) => {
  await tab.open('level=<b>moon</b>&utm_source=feed');
  assert.match(await tab.alert(), /`level=<b>moon<\/b>` should be one of mine, wilds, village/);
});
