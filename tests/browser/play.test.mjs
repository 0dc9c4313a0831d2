import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {useBrowser} from './browser.mjs';
import {skirmish} from './server.mjs';

describe('Play', {concurrency: 2}, () => {
  const test = useBrowser();

  test('takes a standing order, and refuses an answer from a tab that is behind', async ({page, server, button, field, open, shows}) => {
    server.write('s.yaml', skirmish);
    server.run(['play', 's.yaml', '--seed', '1'], '');
    await open('play?save=s.save.yaml');
    await field('New order').selectOption('hold');
    await button('Give the order').click();
    await page.getByRole('cell', {name: 'hold', exact: true}).waitFor();
    server.run(['play', 's.save.yaml'], 'auto round\n');
    await button('Begin the round').click();
    await shows('Round 2 is about to begin.');
    assert.equal(server.json('play', 's.save.yaml').prompt.round, 2);
  });

  test('takes the referee\'s hand, and explains its dice', async ({page, server, button, field, dialog, open, texts}) => {
    server.write('s.yaml', skirmish);
    server.run(['play', 's.yaml', '--seed', '1', '--set', 'field.gap=0'], 'auto round\n');
    const before = server.json('play', 's.save.yaml');
    await open('play?save=s.save.yaml');
    await page.locator('.line', {has: page.locator('.roll')}).first().click();
    assert.match(await dialog.textContent(), new RegExp(`d20: ${before.events.find((event) => event.rolls.length > 0).rolls[0].total}`));
    await page.keyboard.press('Escape');
    await button('Damage').click();
    await field('Men').fill('5');
    await button('Make it so').click();
    await texts('.units td:nth-child(3)', [before.units[0].standing - 5, before.units[1].standing].map(String));
    await button('Reinforce').click();
    await field('Men').fill('30');
    await field('Type').selectOption('archers');
    await field('Name').fill('Late bows');
    await button('Make it so').click();
    await button(/^Late bows, Town, 30 of 30/).waitFor();
    await page.getByLabel('Move units on the map by hand').check();
    await button(/^Guards, Town/).press('ArrowDown');
    await page.locator('.line', {hasText: 'The referee moves Guards'}).waitFor();
    assert.ok(server.json('play', 's.save.yaml').units[0].y < before.units[0].y);
  });
});
