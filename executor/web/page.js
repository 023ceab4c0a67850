// What surrounds the canvas: the cover with its loading bar, the hints, and the pointer lock.

const element = (id) => document.getElementById(id);
const canvas = () => document.querySelector('canvas');

let wantsMouse = false;
let failed = false;

export function showProgress(received, announced) {
  const bar = element('progress');
  bar.max = Number(bar.dataset.bytes) || announced || 1;
  bar.value = received;
}

// Covers the game with a message. The first one stays, since the rest follow from it.
export function fail(message) {
  if (failed) return;
  failed = true;
  wantsMouse = false;
  document.exitPointerLock?.();
  Object.assign(element('message'), { textContent: message, role: 'alert' });
  element('progress').hidden = true;
  element('cover').hidden = element('retry').hidden = false;
  element('retry').onclick = () => location.reload();
}

export function crash(message) {
  console.error(new Error(message));
  fail(`The game has stopped: ${message}`);
}

// The game calls this before each frame. Other scripts can read the last status as `window.diorama`.
export function showStatus(json) {
  const status = (window.diorama = JSON.parse(json));
  if (failed || status.screen === 'starting') return;
  if (!element('cover').hidden) {
    element('cover').hidden = true;
    canvas().focus();
  }
  if (wantsMouse !== Boolean(status.wants_mouse)) {
    wantsMouse = !wantsMouse;
    if (wantsMouse) lockPointer();
    else document.exitPointerLock?.();
  }
  element('click-hint').hidden = !wantsMouse || Boolean(document.pointerLockElement);
  element('drop-hint').hidden = status.screen !== 'title';
}

// A browser refuses unless there has just been a click, so every click asks again.
function lockPointer() {
  if (wantsMouse && !document.pointerLockElement) canvas().requestPointerLock?.()?.catch(() => {});
}
addEventListener('pointerdown', lockPointer, true);

export function onMouseReleased(tell) {
  document.addEventListener('pointerlockchange', () => {
    if (wantsMouse && !document.pointerLockElement) tell();
    // A lock may be granted after the game has ceased to want it.
    if (!wantsMouse && document.pointerLockElement) document.exitPointerLock();
  });
}
