// A game master's evening, checked against the command line.
import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {useBrowser} from './browser.mjs';
import {hasNarration, spoken} from './narration.mjs';
import {eventually} from './server.mjs';

describe('a battle', {concurrency: 2}, () => {
  const test = useBrowser();

  test('is built from nothing, compared, played with typed dice, undone and resumed', async ({page, server, button, field, dialog, open, go, shows, texts}) => {
    await open('');
    await button('New battle').click();
    await field('Rules').selectOption('fangs');
    await field('Metres between lines').fill('0');
    for (const [side, type, count] of [['Defenders', /^Militia/, '90'], ['Attackers', /^Orc/, '80']]) {
      await button('Add troops', page.getByRole('region', {name: side})).click();
      await button(type, dialog).click();
      await field('How many').fill(count);
    }
    await page.getByRole('combobox', {name: 'Armor', exact: true}).selectOption('padded');
    await button('Save').click();
    await field('File name').fill('mine');
    await button('Save', dialog).click();
    await shows('Saved as mine.yaml');
    const {units} = server.json('show', 'mine.yaml');
    assert.deepEqual(units.map(({name, count}) => [name, count]), [['Militia', 90], ['Orc', 80]]);
    assert.match(units[1].description, /padded/);
    await texts('.sheet:first-child b', units[1].sheet.map((line) => line.text));

    await go('Compare');
    await field('Battles each').selectOption('200');
    await field('Seed').fill('7');
    await field('Seed').press('Enter');
    const {results} = server.json('compare', 'mine.yaml', '--seed', '7', '--trials', '200');
    assert.ok(results.length >= 5);
    await eventually(async () => {
      for (const {label, sides} of results.filter(({method}) => method === 'sampled')) {
        const said = await page.getByRole('group', {name: label, exact: true}).locator('.odds-bar > *').evaluateAll((all) => all.map((part) => part.title).join());
        for (const {name, win} of sides.filter((side) => side.win.p > 0)) assert.ok(said.includes(`${name} wins ${(100 * win.p).toFixed(1)}%`), said);
      }
    });

    await go('Watch and play');
    const table = page.getByRole('region', {name: 'Play it at the table'});
    await table.getByLabel('Seed').fill('7');
    await field('We roll the dice of').selectOption('all');
    await button('Start a game').click();
    await button('Begin the round').click();
    await shows('What are the orders for Militia?');
    await page.locator('.counter.target').click();
    await shows('What are the orders for Orc?');
    await button('Attack: Militia').click();
    const typed = [];
    const enter = async (dice) => {
      await field('Your dice').fill(dice);
      await Promise.all([page.waitForResponse('**/play'), field('Your dice').press('Enter')]);
      await page.locator('.prompt[aria-busy=false]').waitFor();
    };
    await enter('99');
    await page.getByRole('alert').waitFor();
    while (await field('Your dice').isVisible()) {
      const [, count] = /(\d*)d/.exec(await field('Your dice').getAttribute('placeholder'));
      typed.push(Array(Number(count) || 1).fill('3').join(' '));
      await enter(typed.at(-1));
    }
    assert.ok(typed.length >= 2);
    const roundOne = spoken(server.json('run', 'mine.yaml', '--rounds', '1', '--dice', typed.join(' ')));
    await hasNarration(page, roundOne);
    await button('Undo').click();
    await field('Your dice').waitFor();
    await page.reload();
    await enter(typed.at(-1));
    await hasNarration(page, roundOne);
    await button('Finish the battle').click();
    await shows(/^(Victory for|A draw)/);

    const atTerminal = server.run(['play', 'mine.yaml', '--seed', '7', '--type', 'all', '--save', 'terminal.yaml'],
      ['next', 'attack Orc', 'attack Militia', ...typed, 'auto battle', ''].join('\n'));
    assert.ok(atTerminal.replace(/\s+/g, ' ').includes(await page.locator('.prompt h2').textContent()));
    const ended = server.json('play', 'terminal.yaml');
    await texts('.units td.number', ended.units.flatMap(({standing, wounded, dead}) => [standing, wounded, dead].map(String)));
  });
});
