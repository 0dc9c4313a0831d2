import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {useBrowser} from './browser.mjs';
import {skirmish} from './server.mjs';

describe('Campaign and Rules', {concurrency: 2}, () => {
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

  test('the rules are those that the command line prints', async ({server, button, open, texts}) => {
    const book = server.json('rules', 'fangs');
    await open('rules?ruleset=fangs');
    await button('Tables').click();
    await texts('.rule td', book.tables.flatMap(({table}) => table.slice(1).flatMap((row) => row.slice(1))));
    await button('Rulings').click();
    await texts('.rule > p', book.rulings.map((ruling) => ruling.about).filter(Boolean));
  });

  test('a ruleset installed while serving gets every page', async ({page, server, button, field, open, go, shows, save}) => {
    server.write('s.yaml', skirmish.replace('  # an inner comment', ''));
    await open('rules?file=s.yaml');
    await button('Pipelines').waitFor();
    server.run(['new', 'ruleset', `${server.root}/rulesets/homebrew`]);
    await go('Build');
    await field('Rules').selectOption('homebrew');
    await page.getByText('Rule options').click();
    await page.locator('details[open] summary', {hasText: 'homebrew'}).click();
    await field('Men per casualty').fill('8');
    await button(/^Guards 60/).click();
    await page.getByText('State a system').click();
    await page.locator('details[open] summary', {hasText: 'homebrew'}).click();
    await page.locator('details[open] > * > * > details[open]').getByLabel('Defense', {exact: true}).fill('17');
    await page.getByRole('region', {name: 'homebrew'}).getByText('17*').waitFor();
    await save();
    assert.match(server.read('s.yaml'), /homebrew: \{men_per_casualty: 8\}/);
    await go('Rules');
    await page.getByRole('heading', {name: 'Courage'}).waitFor();
    await go('Compare');
    await field('Battles each').selectOption('200');
    await page.getByRole('group', {name: 'homebrew'}).getByRole('link').first().click();
    await shows(/Guards attack Orcs: a (hit|miss)/);
  });
});
