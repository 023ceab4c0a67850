// Each level, the starters, the menus and the lab, with real key and mouse events.

import assert from 'node:assert/strict';
import { inTab, megabytes } from './harness.js';

// Chooses a level on the title screen, and notes what that downloads. The pictures have high quality.
async function enter(tab, context, level, choose) {
  await tab.open('quality=low');
  await tab.shows('title');
  const before = tab.requests.length;
  await choose();
  const status = await tab.shows('play', level);
  const files = tab.requests.slice(before);
  context.diagnostic(`${level}: ${megabytes(files).toFixed(2)} MB with gzip, in ${files.length} requests`);
  assert.deepEqual(files.filter((file) => /^data\/\w+\.rgs$/.test(file)), [`data/${level}.rgs`]);
  return status;
}

async function walk(tab, key) {
  const { numbers } = await tab.shows('play');
  await tab.page.keyboard.down(key);
  await tab.until((now, { x, z }) => Math.hypot(now.numbers.x - x, now.numbers.z - z) > 0.5, numbers);
  await tab.page.keyboard.up(key);
}

async function visitMenus(tab, name) {
  for (const [key, screen] of [['Tab', 'lab'], ['Tab', 'play'], ['Escape', 'pause'], ['Enter', 'play']]) {
    await tab.page.keyboard.press(key);
    await tab.shows(screen);
    if (screen === 'lab') await tab.picture(`${name}-${screen}`);
  }
}

inTab('play the mine', async (tab, context) => {
  const { mouse } = tab.page;
  // The first of the three cards.
  await enter(tab, context, 'mine', () => mouse.click(70, 80));
  await walk(tab, 'w');

  await mouse.down();
  await tab.until(() => document.pointerLockElement);
  const { numbers } = await tab.until((now) => now.numbers.spin > 0.5);
  await mouse.up();
  await mouse.move(150, 80, { steps: 4 });
  await tab.until((now, yaw) => now.numbers.yaw !== yaw, numbers.yaw);

  // A browser keeps Esc for itself while the pointer is locked, and only lets go of the pointer.
  await tab.page.evaluate(() => document.exitPointerLock());
  await tab.shows('pause');
  await tab.page.keyboard.press('Enter');
  await tab.shows('play');
  await visitMenus(tab, 'mine');
});

inTab('play the wilds', async (tab, context) => {
  await enter(tab, context, 'wilds', () => tab.page.keyboard.press('2'));
  await walk(tab, 'd');
  await tab.page.mouse.move(200, 60);
  await tab.page.mouse.down();
  await tab.picture('wilds-casting');
  await tab.page.mouse.up();
  await visitMenus(tab, 'wilds');
  assert.equal(await tab.page.evaluate(() => document.pointerLockElement), null);
});

inTab('play the village', async (tab, context) => {
  const { numbers } = await enter(tab, context, 'village', () => tab.page.keyboard.press('3'));
  await walk(tab, 's');
  await tab.page.keyboard.down('v');
  await tab.until((now, tilt) => now.numbers.tilt !== tilt, numbers.tilt);
  await tab.page.keyboard.up('v');
  await visitMenus(tab, 'village');
});

for (const starter of ['first-person', 'isometric']) {
  inTab(`play the ${starter} starter`, async (tab) => {
    await tab.open(`scene=data/starters/${starter}.rgs&quality=low`);
    await walk(tab, 'w');
    await tab.picture(starter);
  });
}
