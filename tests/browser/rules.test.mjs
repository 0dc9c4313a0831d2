import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {useBrowser} from './browser.mjs';
import {skirmish} from './server.mjs';

describe('Rules', {concurrency: 2}, () => {
  const test = useBrowser();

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
