import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import path from 'node:path';
import {describe} from 'node:test';
import {phone, useBrowser} from './browser.mjs';
import {hasNarration, spoken} from './narration.mjs';
import {eventually, skirmish} from './server.mjs';

const crossing = `ruleset: fangs
field: {size: [400, 400], objectives: [{name: Mill, at: [120, 200]}]}
sides:
  - name: Town
    units:
      - {name: Guards, count: 60, weapon: spear, armor: leather, at: [200, 160], facing: north}
      - {name: Guards 2, count: 20, weapon: spear, at: [270, 160], facing: north}
  - name: Wilds
    units:
      - {name: Orcs, like: orc, count: 70, at: [200, 240], facing: south}
`;

function start(server, battle, flags = [], lines = '') {
  server.write('s.yaml', battle);
  server.run(['play', 's.yaml', '--seed', '1', ...flags], lines);
  return () => server.json('play', 's.save.yaml');
}

const ordersOf = (game) => game.standing.map(({order}) => order);
const settled = (page) => page.locator('.prompt[aria-busy=false]').waitFor();

describe('Play', {concurrency: 2}, () => {
  const test = useBrowser();

  test('takes standing orders on the map, draws them, and lifts them', async ({page, server, button, open, texts, fits}) => {
    const game = start(server, crossing, ['--doctrine', 'Wilds']);
    await open('play?save=s.save.yaml');
    await button(/^Guards, Town/).tap();
    const card = page.getByRole('region', {name: 'The chosen unit'});
    await button('Charge', card).tap();
    for (const part of [card, button(/^Orcs, Wilds/)]) {
      const {y, height} = await part.boundingBox();
      assert.ok(y >= 0 && y + height <= phone.viewport.height + 1, 'the orders and the map are both in view');
    }
    await button(/^Orcs, Wilds/).tap();
    await page.getByRole('img', {name: 'Order for Guards: charge Orcs'}).waitFor({state: 'attached'});

    await button('Change the order of Guards 2').tap();
    await card.waitFor();
    const [guards, orcs] = await Promise.all([/^Guards, Town/, /^Orcs, Wilds/].map((name) => button(name).boundingBox()));
    await page.touchscreen.tap(guards.x + guards.width / 2, (guards.y + orcs.y + orcs.height) / 2);
    await page.getByRole('img', {name: /^Order for Guards 2: move to/}).waitFor({state: 'attached'});
    const [east, north] = game().standing[1].at;
    assert.ok(Math.hypot(east - 200, north - 200) < 3, `${east}, ${north} is not halfway between the lines`);

    await button(/^Guards 2, Town/).press('Enter');
    await button('Mill, objective').press('Enter');
    await texts('.orders td:nth-child(2)', ['charge Orcs', 'move to Mill']);
    await button('Lift the order of Guards').tap();
    await texts('.order', ['']);
    assert.deepEqual(ordersOf(game()), [null, 'move to Mill']);
    await fits('play-orders');
  }, phone);

  test('gives the terminal\'s advice and odds, takes the advice, and sums up', async ({page, server, button, open, texts, fits}) => {
    const game = start(server, skirmish, ['--doctrine', 'Wilds']);
    const told = (command) => [...server.run(['play', 's.save.yaml'], `${command}\n`).split(`> ${command}`)[1].matchAll(/[\d.]+%/g)].map(([share]) => share);
    await open('play?save=s.save.yaml');
    await button('Odds from here').click();
    await texts('.advice tr:first-child strong', told('odds').slice(0, 1));
    await button('Advise Town').click();
    await texts('.advice strong', told('advise Town'));
    await fits('play-advice');
    await button('Take: Hold').click();
    await texts('.advice', []);
    assert.deepEqual(ordersOf(game()), ['hold']);
    await button('Finish the battle').click();
    await page.getByRole('group', {name: 'Summary'}).waitFor();
    await texts('.summary p', game().summary);
    await fits('play-over');
  });

  test('does one thing for a double click, and refuses an answer from a tab that is behind', async ({page, server, button, open, shows}) => {
    const game = start(server, skirmish, ['--doctrine', 'all', '--set', 'field.gap=300']);
    await page.route('**/files/version', (route) => route.abort());
    await open('play?save=s.save.yaml');
    await button('Begin the round').hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({clickCount});
      await page.mouse.up({clickCount});
      await shows('Round 2 is about to begin.');
      await settled(page);
    }
    assert.equal(game().prompt.round, 2);
    server.run(['play', 's.save.yaml'], 'next\n');
    await button('Begin the round').click();
    await shows('The game had moved on elsewhere');
    await shows('Round 3 is about to begin.');
    assert.equal(game().prompt.round, 3);

    // An answer brings only what is new, so the past must be joined to it rightly.
    for (const [name, round] of [['Begin the round', 4], ['Begin the round', 5], ['Undo', 4], ['Undo', 3], ['Redo', 4]]) {
      await button(name).click();
      await shows(`Round ${round} is about to begin.`);
      await hasNarration(page, spoken(game()));
      assert.equal(await page.getByLabel('Time').getAttribute('max'), String(round - 1));
    }
  });

  test('follows another tab and an open terminal, and keeps what is being typed', async ({server, field, open, shows, tab}) => {
    const game = start(server, skirmish, ['--set', 'field.gap=0', '--doctrine', 'all', '--type', 'all'], 'next\n');
    await open('play?save=s.save.yaml');
    await field('Your dice').fill('1');
    const other = await tab();
    await other.open('play?save=s.save.yaml');
    await other.field('Give orders to Guards').click();
    await eventually(async () => assert.ok(await field('Give orders to Guards').isChecked()));
    await other.page.close();

    const terminal = spawn(path.resolve(process.env.INIT_CWD ?? '.', process.env.MUSTER), ['play', 's.save.yaml'], {cwd: server.folder, stdio: ['pipe', 'ignore', 'inherit']});
    try {
      terminal.stdin.write('gm modifier Orcs attack 2 war drums\n');
      await shows('Attack +2, war drums');
    } finally {
      terminal.stdin.end();
      await once(terminal, 'exit');
    }
    await shows(game().prompt.text);
    assert.equal(await field('Your dice').inputValue(), '1');
  });

  test('offers the referee the game\'s own words, and explains its dice', async ({page, server, button, field, dialog, open, shows, texts, fits}) => {
    const game = start(server, crossing, ['--doctrine', 'all'], 'next\n'.repeat(2));
    const before = game();
    await open('play?save=s.save.yaml');
    await page.locator('.line', {has: page.locator('.roll')}).first().click();
    assert.match(await dialog.textContent(), new RegExp(`d20: ${before.events.find((event) => event.rolls.length > 0).rolls[0].total}`));
    await page.keyboard.press('Escape');
    async function edit(title, fill) {
      await button(title).click();
      await fill();
      await button('Make it so').click();
      await dialog.waitFor({state: 'detached'});
    }
    assert.ok(await button('Bring on reserves').isDisabled());
    // Two of Guards are not Guards 2.
    await edit('Take men out', () => field('Men').fill('2'));
    await texts('.units td:nth-child(3)', before.units.map(({standing}, index) => String(standing - (index === 0 ? 2 : 0))));
    await edit('Give a modifier', async () => {
      assert.deepEqual(await field('On').locator('option').allTextContents(), ['Attack', 'Damage', 'Armor']);
      await field('Amount').fill('-1');
      await field('Because of').fill('mud');
      await field('Lasts').selectOption('Some rounds');
      await field('How many').fill('2');
      await fits('play-modifier');
    });
    await shows('The referee gives Guards -1 on attack for mud, to last 2 rounds.');
    await button('Lift mud from Guards').click();
    await shows('The referee lifts mud');
    await edit('Change a value', async () => {
      await field('Whose').selectOption('Orcs');
      await field('What').selectOption({label: `Armor (${before.units[2].attributes.armor})`});
      await field('New value').fill('7');
    });
    await edit('Reinforce', async () => {
      await field('Troops').selectOption({label: 'Archers'});
      await field('Men').fill('30');
      await field('Name').fill('Late bows');
      await field('Where').selectOption('At Mill');
    });
    await page.getByLabel('Move units on the map by hand').check();
    await button(/^Late bows, Town, 30 of 30/).press('ArrowDown');
    await shows('The referee moves Late bows');
    const named = (name) => game().units.find((unit) => unit.name === name);
    assert.equal(named('Orcs').attributes.armor, 7);
    assert.ok(named('Late bows').x === 120 && named('Late bows').y < 200);
  });

  test('counts those who are hurt and fight on', async ({page, server, button, dialog, open}) => {
    start(server, skirmish, ['--ruleset', 'borigon'], 'gm set Guards walking_wounded 12\n');
    assert.match(server.run(['play', 's.save.yaml'], ''), /Guards .* fighting, 12 walking wounded\n.*Orcs .* fighting\n/);
    await open('play?save=s.save.yaml');
    await page.locator('.units tr', {hasText: 'Guards'}).getByText('12 walking wounded').waitFor();
    await button(/^Guards, Town/).click();
    await button('Its sheet').click();
    assert.equal(await dialog.getByRole('row', {name: /^Walking wounded/}).getByRole('cell').textContent(), '12');
  });

  test('keeps warnings until they are read, and shows the rounds at the chosen speed', async ({page, server, button, field, open, shows, texts, fits}) => {
    server.write('s.yaml', `${crossing}options: {fnags: {quick: true}}\n`);
    const rules = ['--without', 'Guards 2', '--set', 'Orcs.count=90'];
    await page.clock.install();
    await open('play?file=s.yaml&watch=3&trial=2&without=Guards 2&set=Orcs.count=90');
    await hasNarration(page, spoken(server.json('run', 's.yaml', '--seed', '3', '--trial', '2', ...rules)));
    await page.clock.pauseAt(Date.now() + 600000);
    await shows('fnags');
    await fits('play-replay');
    await field('Speed').selectOption('Slow');
    await button('Play').click();
    await page.clock.runFor(2600);
    assert.equal(await field('Time').inputValue(), '1');
    await field('Speed').selectOption('Fast');
    await page.clock.runFor(650);
    assert.equal(await field('Time').inputValue(), '3');

    await page.getByRole('link', {name: 'Close'}).click();
    await field('We give orders to').selectOption('Nobody');
    await page.getByRole('region', {name: 'Play it at the table'}).getByLabel('Seed').fill('1');
    await button('Start a game').dblclick();
    await button('Finish the battle').click();
    await button('Skip to the latest').waitFor();
    await page.clock.runFor(650);
    assert.equal(await field('Time').inputValue(), '2');
    await page.clock.runFor(60000);
    await shows(/^(Victory for|A draw)/);
    await shows('fnags');
    await button('Dismiss').click();
    await texts('.notice', []);
  });
});
