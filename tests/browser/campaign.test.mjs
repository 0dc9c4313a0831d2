import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {phone, useBrowser} from './browser.mjs';
import {eventually, skirmish} from './server.mjs';

const border = `name: Border
ruleset: fangs
field: {gap: 20}
sides:
  - name: Town
    units:
      - {name: Guards, count: 30, weapon: spear, armor: leather}
      - {name: Levy, count: 20, training: green}
    heroes:
      - {name: Ann, level: 6, leads: Guards}
  - name: Wilds
    units:
      - {name: Orcs, like: orc, count: 40}
`;

// Starts war.yaml, and gives a way to run its commands in the terminal.
function begin(server) {
  server.write('b.yaml', border);
  server.run(['campaign', 'new', 'war.yaml', '--from', 'b.yaml']);
  return (command, ...words) => server.json('campaign', command, 'war.yaml', ...words);
}

const play = (server, save, lines = '') => server.run(['play', 'b.yaml', '--campaign', 'war.yaml', '--save', save, '--seed', '1'], lines);
const entries = (campaign) => campaign('status').history.map(({text}) => text);
const figures = (row) => row.locator('td').allTextContents();
const percent = ({p}) => `${(100 * p).toFixed(1)}%`;

// The second click of a double click that comes only once the first has had its answer.
async function slowDoubleClick(page, target, answered) {
  await target.click();
  await answered();
  await target.hover();
  await page.mouse.down({clickCount: 2});
  await page.mouse.up({clickCount: 2});
}

describe('Campaign', {concurrency: 2}, () => {
  const test = useBrowser();

  test('does one thing for a double click, and gives its version with every change', async ({page, server, button, open, texts}) => {
    const campaign = begin(server);
    for (const days of ['1', '2', '3', '4']) campaign('rest', '--days', days);
    const sent = [];
    page.on('request', (request) => /campaign\/(undo|redo|rest)/.test(request.url()) && sent.push(request.postDataJSON().version));
    const days = (...all) => texts('.history span', all.map((count) => `Rested for ${count} day${count > 1 ? 's' : ''}.`));
    await open('campaign?campaign=war.yaml');
    const versions = [campaign('status').version];
    await slowDoubleClick(page, button('Undo the last entry'), () => days(3, 2, 1));
    versions.push(campaign('status').version);
    await button('Undo the last entry').dblclick();
    await days(2, 1);
    versions.push(campaign('status').version);
    await slowDoubleClick(page, button('Redo'), () => days(3, 2, 1));
    await slowDoubleClick(page, button('Rest'), () => days(7, 3, 2, 1));
    assert.deepEqual(sent, [...versions, versions[1]]);
    assert.ok(await button('Redo').isDisabled());

    // A page that has not heard of the last entry must not take it off.
    await page.route('**/files/version', (route) => route.abort());
    await page.route('**/campaign/undo', (route) => {
      campaign('rest', '--days', '9');
      route.continue();
    });
    await button('Undo the last entry').click();
    await page.getByRole('alert').getByText('changed elsewhere, so nothing was done').waitFor();
    await days(9, 7, 3, 2, 1);
  });

  test('follows the terminal and another tab without wiping what is typed, and keeps warnings until they are read', async ({page, server, button, field, dialog, open, shows, tab}) => {
    server.write('s.yaml', skirmish.replace('field:', 'options: {fnags: {quick: true}}\nfield:'));
    await open('campaign');
    await button('Start a campaign').click();
    await field('File name').fill('war');
    await button('Begin').click();
    await field('Days').fill('12');
    await button('Guards').click();
    await field('Name').fill('Old guard');
    server.run(['campaign', 'recruit', 'war.yaml', '--unit', 'Guards', '--count', '5']);
    await dialog.getByText('65 of 65 standing').waitFor();
    await button('Make the change').click();
    await button('Old guard').waitFor();
    const other = await tab();
    await other.open('campaign?campaign=war.yaml');
    await other.button('Undo the last entry').click();
    await button('Guards').waitFor();
    await other.page.close();
    assert.equal(await field('Days').inputValue(), '12');

    const text = server.read('war.yaml');
    server.write('war.yaml', `${text}  - [`);
    await shows('It cannot be read now');
    server.write('war.yaml', text);
    await page.getByText('It cannot be read now').waitFor({state: 'detached'});

    await page.reload();
    const warning = page.locator('.notice.warning', {hasText: 'fnags'});
    await button('Dismiss', warning).click();
    await warning.waitFor({state: 'detached'});
  });

  test('has a form for each of the roster’s commands', async ({page, server, button, field, dialog, open, shows, fits}) => {
    const campaign = begin(server);
    const send = async (action) => {
      await button(action, dialog).last().click();
      await dialog.waitFor({state: 'detached'});
    };
    const choose = async (unit, deed) => {
      await button(unit).click();
      await button(deed, dialog).click();
    };
    await open('campaign?campaign=war.yaml');
    await button('Add a faction').click();
    await field('The faction’s name').fill('Elves');
    await field('Name').fill('Bows');
    await field('How many').fill('12');
    await field('Based on').selectOption('archers');
    await field('Armor').selectOption('mail');
    await fits('campaign-recruit');
    await send('Recruit');
    await choose('Guards', 'Split');
    await field('How many').fill('10');
    await field('The new unit’s name').fill('Levy');
    await button('Split the unit').click();
    await dialog.getByText('has a unit or hero named "Levy" already').waitFor();
    await field('The new unit’s name').fill('No: 2, "Scouts"');
    await send('Split the unit');
    await choose('No: 2, "Scouts"', 'Transfer');
    await field('To').selectOption('Elves');
    await send('Change sides');
    await choose('Levy', 'Merge');
    await send('Merge the units');
    await choose('Guards', 'Reinforce');
    await field('How many').fill('5');
    await send('Add the men');
    await button('Ann').click();
    await field('Level').fill('7');
    await field('Shield').check();
    await field('The whole army').check();
    await fits('campaign-change');
    await send('Make the change');
    await choose('Orcs', 'Disband');
    await send('Disband Orcs');
    await button('Switch the rules').click();
    await field('Switch to').selectOption('earthdawn');
    await shows('After: Earthdawn');
    await fits('campaign-switch');
    assert.equal(campaign('status').ruleset, 'fangs');
    await send('Switch');

    const {units, ruleset} = campaign('status');
    assert.equal(ruleset, 'earthdawn');
    assert.deepEqual(units.map(({side, name, count}) => [side, name, count]),
      [['Town', 'Guards', 30 - 10 + 20 + 5], ['Town', 'Ann', 1], ['Elves', 'Bows', 12], ['Elves', 'No: 2, "Scouts"', 10]]);
    assert.match(units[2].description, /bow, mail armor/);
    assert.equal(entries(campaign)[5], 'Changed Ann: level 7, shield, general.');
    assert.equal(await page.locator('.history li').count(), 8);
  }, phone);

  test('gives the odds against any enemy, fights it, and shows it again', async ({page, server, button, field, open, shows, texts, fits}) => {
    const campaign = begin(server);
    const oddsOf = async (sides) => {
      server.write('twin.yaml', `{field: {gap: 10}, sides: [${sides}]}`);
      const odds = server.json('odds', 'twin.yaml', '--campaign', 'war.yaml', '--seed', '5', '--trials', '1000');
      await texts('.forecast:not(.outdated) strong', odds.sides.map(({win}) => percent(win)));
    };
    await open('campaign?campaign=war.yaml&view=next');
    await field('Seed').fill('5');
    await field('Metres apart').fill('10');
    await oddsOf('{name: Town}, {name: Wilds}');
    await button('From a battle').click();
    await field('Battle').selectOption('example:bridge.yaml');
    await page.getByRole('region', {name: 'The enemy'}).getByText('Blood guards').waitFor();
    await button('Troop types').click();
    await field('Troop type').selectOption('orc');
    await field('How many').fill('30');
    await field('Levy').uncheck();
    await oddsOf('{name: Town, units: [{name: Guards}], heroes: [{name: Ann, leads: Guards}]}, {name: Invaders, units: [{name: Orc, like: orc, count: 30}]}');
    await shows('will not be kept');
    await fits('campaign-next');

    const twin = server.json('run', 'twin.yaml', '--campaign', 'war.yaml', '--seed', '5');
    await button('Fight now').dblclick();
    await button('All battles').click();
    assert.deepEqual(entries(campaign), [`Fought Town against Invaders: victory for ${twin.winner}.`]);
    const orcs = twin.units.at(-1);
    assert.deepEqual((await figures(page.getByRole('row', {name: 'Invaders'}).first())).slice(0, 4), [30, orcs.wounded, orcs.dead, orcs.fled].map(String));
    await page.locator('.strength-chart svg').waitFor();
    await fits('campaign-past');
    campaign('disband', '--unit', 'Guards');
    await button('Watch again').click();
    await shows(`Victory for ${twin.winner} after ${twin.rounds} round`);
    await fits('campaign-watch');
  }, phone);

  test('opens a battle in Build, lists its game, and settles losses that are pending', async ({page, server, button, field, open, go, shows, fits}) => {
    const campaign = begin(server);
    await open('campaign?campaign=war.yaml&view=next');
    await field('Levy').uncheck();
    await button('Place the troops in Build').click();
    await field('File name').fill('pass');
    await button('Open in Build').click();
    await page.waitForURL(/#\/build.*file=pass.yaml/);
    assert.deepEqual(server.json('show', 'pass.yaml').units.map(({name}) => name), ['Guards', 'Ann', 'Orcs']);
    await page.getByRole('heading', {name: 'Town against Wilds'}).first().waitFor();
    await go('Campaign');
    await shows('Open it in Build');
    await button('Play it at the table').dblclick();
    await page.waitForURL(/#\/play.*save=town-against-wilds.save.yaml/);
    await go('Campaign');
    assert.match(await page.getByRole('link', {name: 'Resume in round 1'}).getAttribute('href'), /^#\/play\?.*save=town-against-wilds.save.yaml/);

    play(server, 'x.yaml');
    play(server, 'y.yaml');
    campaign('recruit', '--unit', 'Orcs', '--count', '1');
    for (const save of ['x.yaml', 'y.yaml']) server.run(['play', save], 'gm add Ann hurt 4\ngm rout Orcs\n');
    await eventually(async () => assert.equal(await button('Let them go').count(), 2));
    await fits('campaign-pending');
    await button('Let them go').first().click();
    await button('Apply its losses').waitFor();
    await button('Apply them').click();
    await shows('Fought Border: victory for Town.');
    const {battles, pending, units} = campaign('status');
    assert.deepEqual([battles.length, pending], [1, []]);
    assert.deepEqual(await figures(page.getByRole('row', {name: 'Orcs'})), ['41', '0', '0', '40']);
    await page.getByRole('row', {name: 'Ann'}).getByText(`${Math.round(100 * 4 / units[2].attributes.hit_points)}% of health lost · Hurt 4`).waitFor();
    await button('Past battles').click();
    assert.match(await page.getByRole('link', {name: 'Open the game'}).getAttribute('href'), /save=y.yaml/);
  });
});
