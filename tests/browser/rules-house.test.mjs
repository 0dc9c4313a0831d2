import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {phone, useBrowser} from './browser.mjs';
import {eventually} from './server.mjs';

// Guards hit on 14 faces of 20, and the Levy's defense fails on 8.
const chanceOfABlow = 0.7 * 0.4;
const duel = `name: Duel
ruleset: fangs
sides:
  - {name: Town, units: [{name: Guards, count: 40, weapon: spear, armor: none, stats: {fangs: {tactics: 13}}}]}
  - {name: Wilds, units: [{name: Levy, count: 40, weapon: club, armor: leather, stats: {fangs: {tactics: 11}}}]}
`;

const byHand = `# Our table's rules.
extends: fangs   # not the others
options:
  # We like it bloody.
  Dead Share: 0.8   # or more
  luck: {default: 1, about: Our own.}
tables:
  weapon_damage:
    rows: {spear: 11}  # long ones
modifiers:
  damage:
    - {name: charge, add: 2}  # Anna's idea
`;

const section = (page, name) => page.getByRole('navigation', {name: 'Sections'}).getByRole('link', {name}).click();
const enter = async (field, text) => {
  await field.fill(text);
  await field.press('Enter');
};
const holds = (server, text) => eventually(() => assert.equal(server.read('ours.yaml'), text));

describe('House rules', {concurrency: 2}, () => {
  const test = useBrowser();

  test('one made in the forms is sound, does what it says, and is compared with its parent', async ({page, server, button, field, dialog, open, shows, texts, fits}) => {
    server.write('duel.yaml', duel);
    await open('rules?file=duel.yaml');
    await button('Make a house rule').click();
    await field('Its name').fill('Grim war');
    await button('Make it').click();
    await shows('Nothing yet: it plays as FANGS');
    await field('Morale').selectOption('adnd');
    await section(page, 'Options');
    await enter(field('Dead share'), '1.5');
    await page.locator('[data-entry=dead_share]').getByRole('alert').getByText(/0 (to|and) 1/).waitFor();
    assert.doesNotMatch(server.read('grim-war.yaml'), /dead_share/);
    await fits('house-options');
    await enter(field('Dead share'), '1');
    await section(page, 'Tables');
    await enter(field('Weapon damage, spear'), '12');
    await page.locator('[data-entry=weapon_damage]').getByText('was 9').waitFor();
    await fits('house-tables');
    await section(page, 'Modifiers');
    await button('Remove: Armor, cover').click();
    await button('Add a modifier to Damage').click();
    await field('Name').fill('fury');
    await dialog.getByLabel('Adds').fill('2');
    await field('When').fill('not mountd');
    await button('Add', dialog).click();
    await dialog.getByText('did you mean "mounted"').waitFor();
    await field('When').fill('not mounted');
    await button('Add', dialog).click();
    await field('Damage, fury, adds').waitFor();
    await fits('house-modifiers');
    await section(page, 'Overview');
    await texts('.differences li > :nth-child(2)', ['0.4 → 1', '9 → 12', 'adds 2 when not mounted', 'adds 1 when term.covered(target) → removed']);
    await shows('was its own');
    await fits('house-overview');

    assert.equal(server.json('check', 'grim-war.yaml', '--battles', '1').sound, true);
    assert.deepEqual(server.json('rules', 'grim-war.yaml').use, {morale: 'adnd'});
    const strike = (ruleset) => server.json('strike', 'duel.yaml', '--by', 'Guards', '--at', 'Levy', '--set', 'Levy.stats.fangs.in_cover=true', '--ruleset', ruleset);
    // A spear's 9, less 2 for leather and 1 for cover; and then 12, with 2 for fury and nothing for cover, and all of them dead.
    assert.equal(strike('fangs').casualties.mean.toFixed(6), (chanceOfABlow * (9 - 2 - 1)).toFixed(6));
    assert.equal(strike('grim-war.yaml').dead.mean.toFixed(6), (chanceOfABlow * (12 + 2 - 2)).toFixed(6));

    const asked = page.waitForResponse('**/api/v1/compare');
    await button(/^Compare with FANGS/).click();
    const {results} = await (await asked).json();
    assert.deepEqual(results.map((result) => result.ruleset), ['fangs', 'grim-war']);
    assert.deepEqual(results[0].sides.map((side) => side.name), ['Town', 'Wilds']);
  });

  test('a file written by hand keeps its comments, and each change can be put back or undone', async ({page, server, button, field, dialog, open, shows, fits}) => {
    server.write('ours.yaml', byHand);
    await open('rules?ruleset=./ours.yaml&section=options');
    await enter(field('Dead share'), '0.9');
    await enter(field('Luck'), '3');
    await section(page, 'Modifiers');
    await enter(field('Damage, charge, adds'), '4');
    const edited = byHand.replace('0.8', '0.9').replace('default: 1', 'default: 3').replace('add: 2', 'add: 4');
    await holds(server, edited);
    await fits('house-modifiers');
    await section(page, 'Tables');
    await button('Add a row to Critical range').click();
    await field('For').fill('5');
    await field('Value').fill('18');
    await button('Add', dialog).click();
    await shows('new row');
    await fits('house-tables');
    await button('Undo').click();
    await holds(server, edited);
    await button('Redo').click();
    await button('Remove: Critical range, 5').click();
    await holds(server, edited);

    await section(page, 'Overview');
    await field('Morale').selectOption('adnd');
    await section(page, 'Tables');
    await enter(field('AD&D averages › Percentile checks, 1, lost'), '10');
    await section(page, 'Overview');
    await shows('25 → 10');
    await fits('house-overview');
    await button('Put back: Morale').click();
    await button('Give it up').click();
    for (const label of ['Dead share', 'Weapon damage, spear', 'Damage, charge, adds']) await button(`Put back: ${label}`).click();
    await eventually(async () => {
      const parsed = await page.request.post(`${server.url}api/v1/yaml/parse`, {data: {text: server.read('ours.yaml')}});
      assert.deepEqual((await parsed.json()).document, {extends: 'fangs', options: {luck: {default: 3, about: 'Our own.'}}});
    });
    assert.ok(server.read('ours.yaml').startsWith("# Our table's rules.\nextends: fangs   # not the others\n"));
  }, phone);

  test('a lent modifier is edited under its lender\'s names', async ({server, field, open, shows}) => {
    server.write('duel.yaml', duel);
    server.write('ours.yaml', 'extends: fangs\nuse: {morale: zoroaster}\n');
    await open('rules?ruleset=./ours.yaml&section=modifiers');
    const shaken = 'Zoroaster Battle System › Morale, shaken';
    assert.equal(await field(`${shaken}, adds`).inputValue(), 'term.zoroaster.shaken_penalty(actor)');
    await enter(field(`${shaken}, adds`), 'term.zoroaster.shaken_penalty(actor) * 0 + table.zoroaster.morale_results(1) - 8');
    await enter(field(`${shaken}, when`), '');
    await shows('was zoroaster.shaken');
    // Nothing else applies at the outset, and the table's first row is 1.
    const {units} = server.json('show', 'duel.yaml', '--ruleset', 'ours.yaml', '--unit', 'Guards', '--target', 'Levy', '--formula', 'modifiers(zoroaster.morale)');
    assert.equal(units[0].value, 1 - 8);
  });

  test('no change is lost to a stopped server, a reload, a second tab or a broken file', async ({page, server, button, field, open, shows, tab}) => {
    const start = 'extends: fortune\noptions:\n  run_up: 20\n';
    server.write('ours.yaml', start);
    await open('rules?ruleset=./ours.yaml&section=options');
    await field('Company').waitFor();
    await page.route('**/api/**', (route) => route.abort());
    await enter(field('Company'), '60');
    await shows('kept in this browser');
    await shows('Not saved yet');
    await page.unroute('**/api/**');
    await holds(server, `${start}  company: 60\n`);
    await page.route('**/api/**', (route) => route.abort());
    await enter(field('Company'), '65');
    await field('Flight rounds').fill('7');
    await page.goto('about:blank');
    await page.unroute('**/api/**');
    server.write('ours.yaml', `# Meanwhile.\n${start}  company: 60\n`);
    await open('rules?ruleset=./ours.yaml&section=options');
    const saved = `# Meanwhile.\n${start}  company: 65\n  flight_rounds: 7\n`;
    await holds(server, saved);

    // The next write is held until the file has changed under it.
    const other = await tab();
    await other.open('rules?ruleset=./ours.yaml&section=options');
    await page.context().route('**/files/write', (route) => {
      server.write('ours.yaml', saved.replace('20', '25'));
      return route.continue();
    }, {times: 1});
    await enter(field('Company'), '70');
    await enter(other.field('Men per die'), '4');
    await holds(server, `${saved.replace('20', '25').replace('65', '70')}  men_per_die: 4\n`);
    await eventually(async () => assert.deepEqual([await field('Men per die').inputValue(), await other.field('Company').inputValue()], ['4', '70']));

    server.write('ours.yaml', 'extends: fortune\noptions: {compny: 5}\n');
    await shows(/ours.yaml:2:11: error: unknown option "compny"/);

    // Taking out a key would not put back what an included file changes.
    server.write('more.yaml', 'options: {run_up: 30}\n');
    server.write('ours.yaml', 'extends: fortune\ninclude: [more.yaml]\n');
    await button('Put back: Run up').click();
    await eventually(() => assert.equal(server.json('rules', 'ours.yaml').options.find(({name}) => name === 'run_up').facts.value, '15'));
  });
});
