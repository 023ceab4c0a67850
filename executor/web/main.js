// Downloads the game and starts it.

import { onDrop } from './drop.js';
import { download } from './files.js';
import { fail, onMouseReleased, showProgress } from './page.js';

// A browser keeps sound suspended until a click or a key, and the engine never resumes it.
function resumeSoundOnInput() {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      for (const input of ['pointerdown', 'pointerup', 'keydown']) {
        addEventListener(input, () => this.state === 'running' || this.resume(), true);
      }
    }
  };
}

// The game would swallow every key, those that reload the page or open the console among them.
function leaveShortcutsToBrowser() {
  const isShortcut = ({ code, metaKey, ctrlKey }) =>
    /^F\d/.test(code) || metaKey || (ctrlKey && /^(Key[LR]|Digit.|Equal|Minus)$/.test(code));
  addEventListener('keydown', (event) => isShortcut(event) && event.stopPropagation(), true);
}

async function start() {
  const probe = document.createElement('canvas').getContext('webgl2');
  if (!probe) {
    throw new Error('This browser has no WebGL 2, or it is switched off. The game cannot be drawn without it.');
  }

  // The program's loader takes note of `AudioContext` as it is imported.
  resumeSoundOnInput();
  const [game, program] = await Promise.all([
    import('./pkg/executor_wasm.js').catch(() => {
      throw new Error('pkg/executor_wasm.js did not arrive.');
    }),
    download('pkg/executor_wasm_bg.wasm', showProgress),
  ]);
  await game.default({ module_or_path: program });

  leaveShortcutsToBrowser();
  onDrop(game.dropped);
  onMouseReleased(game.mouseReleased);
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || game.leftFullscreen());
  addEventListener('webglcontextlost', () => fail('The browser took the graphics card away from the game.'), true);

  const query = new URLSearchParams(location.search);
  game.main([...query.keys()], [...query.values()]);
}

start().catch((error) => fail(error.message));
