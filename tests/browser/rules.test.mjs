import assert from 'node:assert/strict';
import fs from 'node:fs';
import {describe} from 'node:test';
import {phone, useBrowser} from './browser.mjs';
import {skirmish} from './server.mjs';

const stepsOf = (rules = []) => rules.flatMap((rule) => [rule, ...stepsOf(rule.steps)]);
const placeOf = (page) => Object.fromEntries(new URLSearchParams(page.url().split('?')[1]));
const section = (page, name) => page.getByRole('navigation', {name: 'Sections'}).getByRole('link', {name}).click();
const entry = (page, name) => page.locator(`[data-entry="${name}"]`);
const isAt = (page, name) => page.locator(`[data-entry="${name}"][aria-current]:focus`).waitFor();

describe('Rules', {concurrency: 2}, () => {
  const test = useBrowser();

  test('the manual page comes first, its links work, and the rules are the command line\'s', async ({page, server, open, shows, texts, fits}) => {
    const book = server.json('rules', 'fangs');
    await open('rules?ruleset=fangs');
    await page.getByRole('cell', {name: 'After a hit, the defender rolls Tactics. Success cancels the hit.'}).waitFor();
    await fits('rules-manual');
    await page.getByRole('link', {name: 'lends', exact: true}).click();
    await isAt(page, 'slots');
    await page.reload();
    await shows('A slot is a rule that one system can take from another.');
    assert.equal(await page.getByRole('link', {name: 'base/turns'}).count(), 0, 'a link to a file that is not served is plain text');
    await page.goBack();
    await isAt(page, 'lending-and-borrowing');
    await entry(page, 'options').getByRole('link', {name: 'dead_share'}).click();
    await isAt(page, 'dead_share');
    await texts('.setting .value', book.options.map(({facts}) => ({true: 'yes', false: 'no'})[facts.value] ?? facts.value));
    await section(page, 'Tables');
    await texts('.rule td', book.tables.flatMap(({table}) => table.slice(1).flatMap((row) => row.slice(1))));
    await section(page, 'Rulings');
    await texts('.ruling > p', book.rulings.map((ruling) => ruling.about).filter(Boolean));
  });

  test('names in formulas are links, and a step shows only a call that it makes', async ({page, server, open, texts, fits}) => {
    server.write('h.yaml', `extends: fangs
use: {morale: adnd}
tables: {odd: {columns: [damage], rows: {1: [2]}}}
terms: {sum: {of: [armor], value: "armor + table.odd(1).damage + (target.power) + target.described.weapon.power + option.adnd.leadership + adnd.morale"}}
pipelines: {attack: [{before: hit, insert: [{id: block, do: reveal}]}]}
`);
    const steps = stepsOf(server.json('rules', 'h.yaml').pipelines);
    const factsOf = (name) => steps.filter((step) => step.name === name).map((step) => step.facts);
    assert.deepEqual(factsOf('decide'), [{stage: 'decide'}]);
    assert.deepEqual(factsOf('block'), [{}]);
    assert.deepEqual(stepsOf(server.json('rules', 'base').pipelines).find((step) => step.name === 'decide').facts, {stage: 'decide'});

    await open('rules?ruleset=./h.yaml&section=terms&entry=sum');
    await texts('[data-entry=sum] dd a', ['odd', 'power', 'adnd.leadership', 'adnd.morale']);
    await section(page, 'Pipelines');
    await texts('[data-entry^="round."][data-entry$=".decide"] dl', ['stagedecide']);
    // The lender's step means the lender's pipeline, though the borrower has one of the same name.
    await texts('[data-entry="adnd.in_morale"] dd a', ['adnd.morale']);
    await texts('[data-entry="attack.blow"] dd a', ['hit', 'defense', 'weapon_damage', 'damage', 'armor', 'armor', 'share_of', 'blow']);
    await entry(page, 'attack.blow').getByRole('link', {name: 'armor'}).last().click();
    await isAt(page, 'armor');
    assert.deepEqual(placeOf(page), {ruleset: './h.yaml', section: 'modifiers', entry: 'armor'});
    await page.goBack();
    await isAt(page, 'attack.blow');
    await fits('rules-pipelines');
  }, phone);

  test('one search covers every system, and a third party\'s page is shown without its markup', async ({page, server, field, open, texts, fits}) => {
    const folder = `${server.root}/rulesets/ours`;
    fs.mkdirSync(folder);
    fs.writeFileSync(`${folder}/ruleset.yaml`, 'extends: fortune\ntitle: Ours\noptions: {omens: {default: 1, about: How many ravens.}}\n');
    fs.writeFileSync(`${folder}/README.md`, `# Ours

<script>document.title = 'ran'</script>

## Ravens

A <b onclick="x()">bold</b> [script](javascript:x()), [file](notes.md), ![picture](p.png), [site](https://example.org/) and [heading](#ravens).
`);
    await open('rules?ruleset=fangs');
    await field('Search').fill('RAVENS');
    await texts('.found > h2', ['FANGS, Warband CommandersNothing matches.', 'Ours2 found']);
    await texts('.found strong', ['Ravens', 'Omens']);
    await field('Search').fill('shieldless side');
    const found = page.getByRole('region', {name: 'Found in FANGS'});
    for (const name of [/^Manual A round/, /^Modifiers Damage › Shieldless side/]) await found.getByRole('link', {name}).waitFor();
    await fits('rules-search');
    await field('Search').fill('ravens');
    await page.getByRole('link', {name: /^Manual Ravens/}).click();
    await isAt(page, 'ravens');
    await texts('.manual p', ['A bold script, file, picture, site and heading.']);
    await texts('.manual a', ['site', 'heading']);
    assert.equal(await page.locator('.manual :is(b, script, img)').count(), 0);
    const outside = await page.request.post(`${server.url}api/v1/manual`, {data: {page: '../README.md'}});
    assert.equal(outside.status(), 404);
  }, phone);

  test('a ruleset installed while serving gets every page', async ({page, server, button, field, open, go, shows, save}) => {
    server.write('s.yaml', skirmish.replace('  # an inner comment', ''));
    await open('rules?file=s.yaml');
    await page.getByRole('link', {name: 'Pipelines'}).waitFor();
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
    await section(page, 'Pipelines');
    await page.getByRole('heading', {name: 'Courage'}).waitFor();
    await go('Compare');
    await field('Battles each').selectOption('200');
    await page.getByRole('group', {name: 'homebrew'}).getByRole('link').first().click();
    await shows(/Guards attack Orcs: a (hit|miss)/);
  });
});
