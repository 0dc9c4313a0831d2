import assert from 'node:assert/strict';
import fs from 'node:fs';
import {describe} from 'node:test';
import {phone, useBrowser} from './browser.mjs';
import {hasNarration, spoken} from './narration.mjs';
import {eventually, skirmish} from './server.mjs';

const percent = (chance) => `${(100 * chance.p).toFixed(1)}%`;
const fury = (amount) => `modifiers: {damage: [{name: fury, when: described.shield, add: ${amount}}]}`;
const effort = (trials) => ['--seed', '3', '--trials', String(trials)];

// Waits until the bars are these rows of the command line's, and no others.
function hasBars(page, rows) {
  return eventually(async () => assert.deepEqual(
    await page.locator('.answer:not(.stale) .odds-row').evaluateAll((all) => all.map((row) => [row.ariaLabel, row.querySelector('.odds-figure strong').textContent])),
    rows.map(({label, sides}) => [label, percent(sides[0].win)])));
}

async function exported(page, format) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', {name: format}).click()]);
  return fs.readFileSync(await download.path(), 'utf8');
}

describe('Compare', {concurrency: 2}, () => {
  const test = useBrowser();

  test('replays an outcome, never from stale bars, and keeps its choices', async ({page, server, button, field, open, go, shows}) => {
    server.write('s.yaml', skirmish);
    await open('compare?file=s.yaml&ruleset=fangs&seed=3&trials=50');
    const odds = server.json('odds', 's.yaml', ...effort(50));
    const underdog = odds.sides[0].win.p < odds.sides[1].win.p ? 'Town' : 'Wilds';
    await page.getByRole('link', {name: `${underdog} wins`}).click();
    await shows(`Victory for ${underdog}`);
    await hasNarration(page, spoken(server.json('run', 's.yaml', '--seed', '3', '--trial', String(odds.upset_trial))));

    await go('Compare');
    const asked = ['compare', 's.yaml', '--ruleset', 'own', ...effort(50)];
    await hasBars(page, server.json(...asked).results);
    assert.equal(await exported(page, 'CSV'), server.run([...asked, '--format', 'csv']));
    assert.equal(await exported(page, 'Markdown'), server.run([...asked, '--format', 'markdown']));
    assert.match(await exported(page, 'HTML'), new RegExp(`^<!doctype html>.*${percent(odds.sides[0].win)}`, 's'));

    let held;
    await page.route('**/api/v1/compare', (route) => (held = route), {times: 1});
    await field('How many Orcs').fill('90');
    await eventually(() => assert.ok(held));
    assert.deepEqual([await page.locator('.odds-bar').count(), await page.locator('[inert] .odds-bar').count()], [1, 1]);
    await held.continue();
    await hasBars(page, server.json(...asked, '--set', 'Orcs.count=90').results);

    await button('What if?').click();
    await field('Values (a list, or first..last:step)').fill('30,45');
    await page.keyboard.press('Enter');
    const sweep = server.json(...asked, '--set', 'Orcs.count=90', '--vary', 'Orcs.count=30,45').results;
    await hasBars(page, sweep);
    assert.match(await page.locator('.odds-row').first().textContent(), /^As it stands/);
    await go('Rules');
    await page.locator('.odds').waitFor({state: 'detached'});
    await go('Compare');
    await hasBars(page, sweep);
  });

  test('a cancelled run says how far it got', async ({page, server, button, open, shows}) => {
    server.write('s.yaml', `${skirmish}options: {fnags: {quick: true}}\n`);
    await open('compare?file=s.yaml&ruleset=fangs&ruleset=borigon&trials=10000000');
    await eventually(async () => assert.ok(await page.getByRole('progressbar').evaluate((bar) => bar.value > 0)));
    await shows('Fighting: fangs (1 of 2)');
    const answer = page.waitForResponse('**/api/v1/compare');
    await button('Cancel').click();
    const {trials} = (await (await answer).json()).results[0];
    await shows(`stopped after ${trials.toLocaleString('en')} battles`);
    await shows('Not finished: borigon.');
    await shows(/fnags/);
    assert.doesNotMatch(await page.locator('.answer').textContent(), /10,000,000/);
    assert.match(await exported(page, 'Markdown'), /Not finished: borigon/);
  });

  test('tells house rules apart, wherever they are written', async ({page, server, button, open, shows, save}) => {
    server.write('s.yaml', skirmish.replace('fangs', `{name: ours, extends: fangs, ${fury(9)}}`).replaceAll('count: 60', 'count: 20'));
    server.write('one.yaml', '{name: ours, extends: fangs}');
    server.write('two.yaml', `{name: ours, extends: fangs, ${fury(-4)}}`);
    await open('compare?file=s.yaml&mode=balance&seed=3&trials=50');
    const evenUnder = (...flags) => server.json('balance', 's.yaml', '--unit', 'Orcs', ...effort(50), ...flags).results[0].count;
    const count = evenUnder('--ruleset', 'own');
    assert.notEqual(count, evenUnder('--ruleset', 'fangs'));
    await button(`Apply ${count} Orcs for ours (in the battle)`).click();
    await shows(`the ${count} now`);
    await save();
    assert.match(server.read('s.yaml'), new RegExp(`like: orc, count: ${count}}`));

    // An address of its own wins over the question last asked.
    await open('compare?file=s.yaml&ruleset=own&ruleset=./one.yaml');
    await page.getByRole('group', {name: 'ours (one.yaml)'}).waitFor();
    await page.getByLabel('ours (two.yaml)').check();
    const {results} = server.json('compare', 's.yaml', '--ruleset', 'own', '--ruleset', 'one.yaml', '--ruleset', 'two.yaml', ...effort(50));
    await hasBars(page, results);
    assert.deepEqual(await page.locator('.odds-name strong').allTextContents(), ['ours (in the battle)', 'ours (one.yaml)', 'ours (two.yaml)']);
    await page.getByRole('group', {name: 'ours (two.yaml)'}).getByRole('link', {name: 'Wilds wins'}).click();
    const trial = String(results[2].sides[1].trial);
    await hasNarration(page, spoken(server.json('run', 's.yaml', '--ruleset', 'two.yaml', '--seed', '3', '--trial', trial)));
  });

  test('on a phone, goes from a cause to its what-if, and applies advice', async ({page, server, button, field, open, shows, fits, save}) => {
    server.write('s.yaml', `name: Ford
ruleset: fangs
field: {gap: 200}
sides:
  - name: Town
    units: [{name: Guards, count: 20, armor: mail, missile: longbow, orders: [attack]}]
  - name: Wilds
    units: [{name: Orcs, like: orc, count: 25}, {name: Wolves, count: 15}]
`);
    await open('compare?file=s.yaml&mode=why&seed=3&trials=200');
    const [{win, factors}] = server.json('why', 's.yaml', '--ruleset', 'own', ...effort(200)).results;
    const cause = factors.find(({kind}) => kind === 'unit');
    await page.locator('.cause[role=group]').first().waitFor();
    assert.deepEqual(await page.locator('.cause[role=group]').evaluateAll((all) => all.map((row) => row.ariaLabel)), factors.map(({what}) => what));
    await fits('why');
    await button(`What if, without ${cause.what}`).tap();
    await hasBars(page, [{label: 'as it stands', sides: [{win}]}, {label: `without ${cause.what}`, sides: [{win: {p: win.p + cause.win.p}}]}]);
    await fits('what-if');
    const clipped = await page.locator('.odds-figure, .answer .scroll').evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
    assert.equal(clipped, 0);
    const without = server.json('odds', 's.yaml', ...effort(200), ...cause.flags);
    await page.locator('.odds-row').last().getByRole('link').first().tap();
    const trial = String(without.sides[0].trial ?? without.draw_trial ?? without.sides[1].trial);
    await hasNarration(page, spoken(server.json('run', 's.yaml', '--seed', '3', '--trial', trial, ...cause.flags)));

    await open('compare?file=s.yaml&mode=advise');
    const [advised] = server.json('advise', 's.yaml', '--side', 'Town', '--ruleset', 'own', ...effort(200)).results;
    await shows(advised.verdict);
    await fits('advise');
    await button(/^Apply/).tap();
    await shows('Nothing beats');
    await save();
    assert.deepEqual(server.json('odds', 's.yaml', ...effort(200)).sides[0].win, advised.after);
    await field('Battles each').selectOption('50');
    await button('Prices').tap();
    await page.getByRole('cell', {name: 'Wolves', exact: true}).waitFor();
    await fits('prices');
  }, phone);

  test('prices a roster with no battle open', async ({page, server, open}) => {
    server.write('troops.csv', 'name,armor,count\nLevy,none,20\nGuard,mail,20\nKnights,plate,20\n');
    await open('compare');
    await page.getByRole('link', {name: 'troops.csv'}).click();
    await page.getByText('Choose among its types').click();
    await page.getByLabel('Knights', {exact: true}).uncheck();
    await eventually(async () => assert.deepEqual(await page.locator('.answer:not(.stale) table').first().locator('td:first-child').allTextContents(), ['Levy', 'Guard']));
    const [{name: ruleset}] = server.json('rulesets').rulesets.filter((each) => each.compare);
    assert.equal(await exported(page, 'CSV'), server.run(['price', 'troops.csv', '--ruleset', ruleset, '--type', 'Levy,Guard', '--set', 'field.gap=200',
      '--trials', '200', '--seed', await page.getByLabel('Seed').inputValue(), '--format', 'csv']));
  });

  test('Choose a system profiles those installed, and leads to their rules', async ({page, server, open, fits}) => {
    const installed = server.json('rulesets').rulesets.map(({name}) => name);
    let asked;
    await page.route('**/api/v1/profile', (route) => (asked = route.request().postDataJSON()), {times: 1});
    await open('systems');
    await eventually(() => assert.deepEqual(asked?.ruleset, installed));
    await page.getByRole('progressbar').waitFor();

    await open('systems?ruleset=adnd&trials=5');
    await page.getByRole('cell', {name: 'A man in plate'}).waitFor();
    assert.equal(await exported(page, 'CSV'), server.run(['profile', '--ruleset', 'adnd', '--trials', '5', '--seed', '1', '--format', 'csv']));
    await fits('systems');
    await page.getByRole('link', {name: 'The rules of zoroaster'}).tap();
    await page.waitForURL(/#\/rules\?ruleset=zoroaster/);
  }, phone);
});
