// A game master's evening, checked against the command line.
import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {useBrowser} from './browser.mjs';
import {eventually, skirmish} from './server.mjs';

const spoken = ({events}) => events.map((event) => event.text).filter(Boolean);
const hasNarration = (page, lines) => eventually(async () =>
  assert.deepEqual(await page.locator('.line').evaluateAll((all) => all.map((line) => line.firstChild.data)), lines));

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

  test('is replayed from an outcome, swept and balanced', async ({page, server, button, field, open, shows}) => {
    server.write('s.yaml', skirmish);
    const address = 'compare?file=s.yaml&ruleset=fangs&seed=3&trials=200';
    await open(address);
    const odds = server.json('odds', 's.yaml', '--seed', '3', '--trials', '200');
    const underdog = odds.sides[0].win.p < odds.sides[1].win.p ? 'Town' : 'Wilds';
    await page.getByRole('link', {name: `${underdog} wins`}).click();
    await shows(`Victory for ${underdog}`);
    const run = server.json('run', 's.yaml', '--seed', '3', '--trial', String(odds.upset_trial));
    await hasNarration(page, spoken(run));
    await field('Time').fill('2');
    await hasNarration(page, spoken({events: run.events.filter((event) => event.round <= 2)}));

    await open(address);
    await field('How many Orcs').fill('70');
    const more = server.json('odds', 's.yaml', '--seed', '3', '--trials', '200', '--set', 'Orcs.count=70');
    await page.getByRole('link', {name: `Wilds wins ${(100 * more.sides[1].win.p).toFixed(1)}%`}).waitFor();
    await button('What if?').click();
    await field('Vary').selectOption('armor');
    await shows('armor: plate');
    await button('Make it even').click();
    const even = server.json('balance', 's.yaml', '--unit', 'Orcs', '--ruleset', 'fangs', '--seed', '3', '--trials', '200', '--set', 'Orcs.count=70');
    await page.locator('.report td', {hasText: new RegExp(`^${even.results[0].count}$`)}).first().waitFor();

    await open('compare?file=s.yaml&trials=10000000');
    await shows(/^Fighting: /);
    await button('Cancel').click();
    await shows('Stopped early');
  });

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
