import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {useBrowser} from './browser.mjs';
import {hasNarration, spoken} from './narration.mjs';
import {skirmish} from './server.mjs';

describe('Compare', {concurrency: 2}, () => {
  const test = useBrowser();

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

  test('a house rule in the folder, or in the battle, is compared and replayed', async ({page, server, field, open, shows}) => {
    server.run(['new', 'ruleset', 'ours']);
    server.write('path.yaml', skirmish.replace('fangs', './ours'));
    server.write('inline.yaml', skirmish.replace('fangs', '{name: tweak, extends: fangs}'));
    for (const [file, name, id] of [['path', 'ours', './ours/ruleset.yaml'], ['inline', 'tweak', 'fangs']]) {
      await open(`build?file=${file}.yaml`);
      await shows(`${file}.yaml`);
      assert.equal(await field(file === 'path' ? 'Rules' : 'Its house rule extends').inputValue(), id);
      await open(`compare?file=${file}.yaml&trials=200`);
      await page.getByRole('group', {name}).getByRole('link').first().click();
      await shows(new RegExp(`^${name} · seed`));
    }
  });
});
