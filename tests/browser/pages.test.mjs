// What any installed copy must do, whatever it was installed from.
import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {useBrowser} from './browser.mjs';
import {skirmish} from './server.mjs';

describe('an installed copy', () => {
  const test = useBrowser();

  test('loads every page with all its files', async ({page, server, open, shows, button}) => {
    const missing = [];
    page.on('response', (response) => response.ok() || missing.push(response.url()));
    server.write('s.yaml', skirmish);
    await open('');
    await shows('Skirmish');
    await open('build?file=s.yaml');
    await shows('Guards');
    await open('compare?file=s.yaml&trials=20');
    await page.getByRole('group', {name: 'zoroaster'}).waitFor();
    await open('play?file=s.yaml');
    await page.getByRole('heading').first().waitFor();
    await open('campaign');
    await button('Start a campaign').waitFor();
    await open('rules');
    await shows('Earthdawn');
    assert.deepEqual(missing, []);
  });
});
