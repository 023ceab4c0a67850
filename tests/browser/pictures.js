// The browser's picture at each technique's spot, against the desktop's.
//
// Two drivers never agree to the bit, so the desktop's picture with the technique off is the
// control: where the technique shows, the browser must be far nearer to the picture that has it.

import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PNG } from 'pngjs';
import { EVIDENCE, EXECUTOR, inTab } from './harness.js';

const [WIDTH, HEIGHT, TICKS] = [320, 180, 30];
// Differences are of a pixel's most different channel, out of 255.
const MOST_MEAN_DIFFERENCE = 4;
const VISIBLE = 8;

const help = execFileSync(EXECUTOR, ['shot', '--help'], { encoding: 'utf8' });
const TECHNIQUES = help.match(/--off[^]*?possible values: ([^\]]+)/)[1].split(/,\s+/);

async function onDesktop(name, ...flags) {
  const out = join(EVIDENCE, `${name}.png`);
  const shot = [EXECUTOR, 'shot', '--size', `${WIDTH}x${HEIGHT}`, '--ticks', `${TICKS}`, '--out', out, ...flags];
  const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1', WAYLAND_DISPLAY: undefined };
  await promisify(execFile)('xvfb-run', ['-a', ...shot], { env });
  return PNG.sync.read(readFileSync(out));
}

function differences(a, b) {
  const channel = (at) => Math.abs(a.data[at] - b.data[at]);
  return Array.from({ length: WIDTH * HEIGHT }, (_, pixel) => Math.max(...[0, 1, 2].map((c) => channel(4 * pixel + c))));
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

for (const technique of TECHNIQUES) {
  inTab(`picture at ${technique}`, async (tab, context) => {
    const on = await onDesktop(`${technique}-desktop`, '--at', technique);
    const off = await onDesktop(`${technique}-off`, '--at', technique, '--off', technique);
    await tab.open(`at=${technique}&ticks=${TICKS}`);
    await tab.shows('still');
    const fault = differences(on, await tab.picture(`${technique}-browser`));

    const effect = differences(on, off);
    const whereItShows = (values) => values.filter((_, pixel) => effect[pixel] > VISIBLE);
    const [whole, ours, control] = [fault, whereItShows(fault), whereItShows(effect)].map(mean);
    const figures = `${whole.toFixed(2)} off in all; where it shows, ${ours.toFixed(1)} against ${control.toFixed(1)} without it`;
    context.diagnostic(`${technique}: ${figures}`);
    assert.ok(whole < MOST_MEAN_DIFFERENCE && ours < control / 5, `${figures}. The pictures are in ${EVIDENCE}`);
  }, { width: WIDTH, height: HEIGHT });
}
