// Each level, the starters, the menus and the lab, with real key and mouse events.

import assert from 'node:assert/strict';
import { inTab } from './harness.js';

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
    if (key === 'Tab') await tab.picture(`${name}-${screen}`);
  }
}

inTab('play the mine', async (tab) => {
  const { mouse } = tab.page;
  await tab.open();
  await tab.shows('title');
  // The first of the three cards.
  await mouse.click(120, 130);
  await tab.shows('play', 'mine');
  await walk(tab, 'w');

  await mouse.down();
  await tab.until(() => document.pointerLockElement);
  const { numbers } = await tab.until((now) => now.numbers.spin > 0.5);
  await mouse.up();
  await mouse.move(200, 130, { steps: 4 });
  await tab.until((now, yaw) => now.numbers.yaw !== yaw, numbers.yaw);

  // A browser keeps Esc for itself while the pointer is locked, and only lets go of the pointer.
  await tab.page.evaluate(() => document.exitPointerLock());
  await tab.shows('pause');
  await tab.page.keyboard.press('Enter');
  await tab.shows('play');
  await visitMenus(tab, 'mine');
});

inTab('play the wilds', async (tab) => {
  await tab.open('level=wilds');
  await tab.shows('play', 'wilds');
  await walk(tab, 'd');
  await tab.page.mouse.move(300, 100);
  await tab.page.mouse.down();
  await tab.picture('wilds-casting');
  await tab.page.mouse.up();
  await visitMenus(tab, 'wilds');
  assert.equal(await tab.page.evaluate(() => document.pointerLockElement), null);
});

inTab('play the village', async (tab) => {
  await tab.open('level=village');
  const { numbers } = await tab.shows('play', 'village');
  await walk(tab, 's');
  await tab.page.keyboard.down('v');
  await tab.until((now, tilt) => now.numbers.tilt !== tilt, numbers.tilt);
  await tab.page.keyboard.up('v');
  await visitMenus(tab, 'village');
});

for (const starter of ['first-person', 'isometric']) {
  inTab(`play the ${starter} starter`, async (tab) => {
    await tab.open(`scene=data/starters/${starter}.rgs`);
    await walk(tab, 'w');
    await tab.picture(starter);
  });
}
