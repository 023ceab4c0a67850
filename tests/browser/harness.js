// A server for the built site, a headless browser, and a player's view of one tab.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

const { SITE } = process.env;
export const { EXECUTOR } = process.env;
export const EVIDENCE = join(tmpdir(), 'diorama-web');
await mkdir(EVIDENCE, { recursive: true });

// Only a hang should take this long, even with software drawing on a busy machine.
const PATIENCE_MS = 1000 * (process.env.PATIENCE ?? 300);
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
// A host serves a project below its root, as GitHub Pages does.
const FOLDER = '/some/folder/';

const server = createServer(async (request, response) => {
  const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
  const file = path.slice(FOLDER.length) || 'index.html';
  const body = path.startsWith(FOLDER) && (await readFile(join(SITE, file)).catch(() => null));
  response.writeHead(body ? 200 : 404, { 'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream' });
  response.end(body || 'Not found');
});
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
const HOME = `http://127.0.0.1:${server.address().port}${FOLDER}`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--autoplay-policy=document-user-activation-required'],
});
after(async () => {
  await browser.close();
  server.close();
});

// The engine writes its errors with `console.log`, and WebGL's are mere warnings.
const isError = (message) =>
  message.type() === 'error' || /^\[(ERROR|WARNING)\]|GL_INVALID|WebGL: [A-Z_]+:/.test(message.text());

// What those files of the site weigh with gzip.
export function megabytes(files) {
  const sizes = [...new Set(files)].map((file) => gzipSync(readFileSync(join(SITE, file))).length);
  return sizes.reduce((sum, size) => sum + size, 0) / 1e6;
}

class Tab {
  errors = [];
  // The paths that were asked of the server, in order.
  requests = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('console', (message) => isError(message) && this.errors.push(message.text()));
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('request', (request) => {
      const url = request.url().split('?')[0];
      if (url.startsWith(HOME)) this.requests.push(decodeURIComponent(url.slice(HOME.length)) || 'index.html');
      else this.errors.push(`It asked for ${url}`);
    });
  }

  open(query = '') {
    return this.page.goto(`${HOME}?${query}`);
  }

  // Waits until `holds(status, argument)`, which runs in the page, and returns the game's status.
  async until(holds, argument) {
    const alert = `document.querySelector('[role=alert]')?.textContent`;
    const condition = `window.diorama && (${holds})(window.diorama, ${JSON.stringify(argument)})`;
    await this.page.waitForFunction(`${alert} || ${condition}`, null, { polling: 50 });
    const [failure, status] = await this.page.evaluate(`[${alert}, window.diorama]`);
    assert.equal(failure, undefined);
    return status;
  }

  shows(screen, level) {
    const wanted = { screen, level };
    return this.until((now, { screen, level }) => now.screen === screen && (!level || now.level === level), wanted);
  }

  // What the page says when it has given up.
  alert() {
    return this.page.getByRole('alert').textContent();
  }

  // Removes the errors that a test has caused on purpose. There must be one.
  forgive(pattern) {
    assert.ok(this.errors.some((error) => pattern.test(error)), `nothing logged ${pattern}`);
    this.errors = this.errors.filter((error) => !pattern.test(error));
  }

  async picture(name) {
    return PNG.sync.read(await this.page.screenshot({ path: join(EVIDENCE, `${name}.png`) }));
  }
}

// A test with a new tab, which fails if anything is written to the console as an error.
export function inTab(name, body, viewport = { width: 320, height: 180 }) {
  test(name, async (context) => {
    const profile = await browser.newContext({ viewport });
    const tab = new Tab(await profile.newPage());
    try {
      await body(tab, context);
    } finally {
      await profile.close();
      [...new Set(tab.errors)].slice(0, 10).forEach((error) => context.diagnostic(error.slice(0, 2000)));
    }
    assert.equal(tab.errors.length, 0, 'the console has errors');
  });
}
