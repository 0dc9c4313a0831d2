// Chromium, for the tests of one suite.
import assert from 'node:assert/strict';
import {existsSync} from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';
import {after, before, it} from 'node:test';
import {eventually, startServer} from './server.mjs';

const {chromium} = createRequire(new URL('../../tools/web/', import.meta.url))('playwright-core');

export const phone = {viewport: {width: 390, height: 844}, hasTouch: true, isMobile: true};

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
    // Another tab of the same browser.
    tab: async () => handles(await page.context().newPage(), server),
    // Fails if the page scrolls sideways. With MUSTER_SHOTS set to a folder, it also leaves a picture there.
    async fits(name) {
      const {width} = page.viewportSize();
      if (process.env.MUSTER_SHOTS) await page.screenshot({path: path.join(process.env.MUSTER_SHOTS, `${name}-${width}.png`), fullPage: true});
      assert.equal(await page.locator('html').evaluate((html) => html.scrollWidth), width, `${name} is wider than the screen`);
    },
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
  return (name, body, device = {viewport: {width: 1400, height: 1000}}) => it(name, async () => {
    const server = await startServer();
    const context = await browser.newContext({...device, reducedMotion: 'reduce'});
    const faults = [];
    context.setDefaultTimeout(30000);
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
    try {
      await body(handles(await context.newPage(), server));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      await server.stop();
    }
  });
}
