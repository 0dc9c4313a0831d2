// Chromium, for the tests of one suite.
import assert from 'node:assert/strict';
import {existsSync} from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';
import {after, before, it} from 'node:test';
import {eventually, startServer} from './server.mjs';

const {chromium} = createRequire(new URL('../../tools/web/', import.meta.url))('playwright-core');

function handles(page, server) {
  const button = (name, within = page) => within.getByRole('button', {name, exact: typeof name === 'string'});
  return {
    page, server, button,
    field: (name) => page.getByLabel(name, {exact: true}),
    dialog: page.getByRole('dialog'),
    open: (address) => page.goto(`${server.url}#/${address}`),
    go: (name) => page.getByRole('navigation', {name: 'Pages'}).getByRole('link', {name}).click(),
    shows: (text) => page.getByText(text).first().waitFor(),
    texts: (selector, expected) => eventually(async () => assert.deepEqual(await page.locator(selector).allTextContents(), expected)),
    async save() {
      await button('Save').click();
      await page.getByText('Saved', {exact: true}).waitFor();
    },
  };
}

// Gives a function that declares a test, with a server and a page of its own. A script error fails it.
export function useBrowser() {
  let browser;
  before(async () => {
    const executablePath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'chromium')).find(existsSync);
    assert.ok(executablePath, 'chromium is not on the PATH');
    browser = await chromium.launch({executablePath, args: ['--disable-gpu']});
  });
  after(() => browser.close());
  return (name, body) => it(name, async () => {
    const server = await startServer();
    const page = await browser.newPage({viewport: {width: 1400, height: 1000}, reducedMotion: 'reduce'});
    const faults = [];
    page.setDefaultTimeout(15000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
    try {
      await body(handles(page, server));
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
      await server.stop();
    }
  });
}
