import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {useBrowser} from './browser.mjs';
import {skirmish} from './server.mjs';

describe('Campaign', {concurrency: 2}, () => {
  const test = useBrowser();

  test('a campaign fights, rests, recruits, switches and undoes', async ({page, server, button, field, dialog, open, shows, texts}) => {
    server.write('s.yaml', skirmish);
    await open('campaign');
    await button('Start a campaign').click();
    await field('File name').fill('campaign');
    await button('Begin').click();
    await field('Seed').fill('5');
    await button('Fight').click();
    server.run(['campaign', 'new', 'twin.yaml', '--from', 's.yaml']);
    const {units} = server.json('campaign', 'fight', 'twin.yaml', 's.yaml', '--seed', '5');
    await texts('[aria-label=Roster] td.number', units.flatMap(({standing, wounded, dead}) => [standing, wounded, dead].map(String)));
    await button('Rest').click();
    await shows(/^Day 7 ·/);
    await button('Recruit').click();
    await field('How many').fill('15');
    await button('Recruit', dialog).click();
    await dialog.waitFor({state: 'detached'});
    const status = () => server.json('campaign', 'status', 'campaign.yaml');
    assert.equal(status().units[0].count, 75);

    await button('Switch the rules').click();
    await field('Switch to').selectOption('earthdawn');
    await shows('After: Earthdawn');
    assert.equal(status().ruleset, 'fangs');
    await button('Switch').click();
    await page.locator('.history li').nth(3).waitFor();
    assert.equal(status().ruleset, 'earthdawn');
    await button('Undo the last entry').click();
    await page.locator('.history li').nth(3).waitFor({state: 'detached'});
    assert.equal(status().ruleset, 'fangs');

    await field('Fought').selectOption('table');
    await button('Fight').click();
    await button('Finish the battle').click();
    await shows('The losses are written');
    assert.equal(status().battles.length, 2);
  });
});
