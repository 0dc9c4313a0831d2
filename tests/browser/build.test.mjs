import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {phone, useBrowser} from './browser.mjs';
import {eventually, skirmish} from './server.mjs';

describe('Build', {concurrency: 2}, () => {
  const test = useBrowser();

  test('marks errors in the YAML at their lines', async ({server, field, open, shows, texts}) => {
    server.write('s.yaml', skirmish);
    await open('build?file=s.yaml&view=yaml');
    await field('The battle as YAML').fill(skirmish.replace('spear', 'sord'));
    await shows('Line 8: unknown weapon "sord"');
    await texts('.gutter .faulty', ['8']);
    await field('The battle as YAML').fill(skirmish.replace('ruleset:', 'name:'));
    await texts('.gutter .faulty', ['3']);
    await field('The battle as YAML').fill(skirmish);
    await shows('ready to fight');
  });

  test('moves things on the map by pointer and by keyboard', async ({page, server, button, field, open, save}) => {
    server.write('s.yaml', skirmish);
    const before = server.json('show', 's.yaml').units;
    await open('build?file=s.yaml');
    await button(/^Guards, Town/).hover();
    await page.mouse.down();
    const box = await button(/^Guards, Town/).boundingBox();
    await page.mouse.move(box.x + 150, box.y + box.height / 2, {steps: 3});
    await page.mouse.up();
    await button(/^Orcs, Wilds/).press('ArrowUp');
    await page.keyboard.press('Shift+ArrowLeft');
    await field('Add terrain').selectOption('forest');
    await button('Forest, forest').press('Shift+ArrowRight');
    await save();
    const {units: [guards, orcs], field: {terrain}} = server.json('show', 's.yaml');
    assert.ok(guards.x > before[0].x && guards.y === before[0].y);
    assert.ok(orcs.y > before[1].y && orcs.x === before[1].x);
    assert.equal(orcs.facing_x, -1);
    assert.ok(terrain[0].area[2] > terrain[0].area[3]);
  });

  test('is given a wall, a cliff and a formation on the map', async ({page, server, button, field, open, save, fits}) => {
    server.write('s.yaml', skirmish);
    await open('build?file=s.yaml');
    await button(/^Guards, Town/).click();
    await field('Ranks').fill('10');
    await eventually(async () => assert.equal(await field('Front, in metres').getAttribute('placeholder'), '6'));
    await button(/^Guards, Town/).press('Alt+ArrowRight');
    await eventually(async () => assert.equal(await field('Ranks').inputValue(), ''));
    await field('Add a wall').selectOption('[0,"wall"]');
    await field('Length, in metres').fill('80');
    await field('Add terrain').selectOption('cliff');
    await page.getByRole('region', {name: 'Terrain'}).waitFor();
    await save();
    await fits('build');
    const {frame, field: {terrain}} = server.json('show', 's.yaml');
    const [guards, wall, orcs] = ['Guards', 'Wall', 'Orcs'].map((name) => frame.parts.find((part) => part.unit === name));
    assert.ok(guards.front > 6);
    assert.deepEqual([wall.structure, wall.front, terrain[0].impassable], ['wall', 80, true]);
    assert.ok(guards.at[1] < wall.at[1] && wall.at[1] < orcs.at[1]);
  });

  test('has forms for a weapon and a type of your own', async ({server, button, field, dialog, open, save, shows, fits}) => {
    server.write('s.yaml', skirmish);
    await open('build?file=s.yaml');
    await button('New weapon').click();
    await dialog.getByLabel('Name').fill('scythe');
    await dialog.getByLabel('Starts from').selectOption('polearm');
    await button('Add', dialog).click();
    await field('Power').fill('9');
    await fits('build-weapon');
    await button('New type').click();
    await field('Points for each').fill('3');
    await field('Name').fill('Reapers');
    await field('Weapon').selectOption('scythe');
    await button(/^Guards 60/).click();
    await field('Weapon').selectOption('sword');
    await field('Based on').selectOption('Reapers');
    await shows('scythe, leather armor, shield');
    await save();
    assert.match(server.read('s.yaml'), /scythe: \{like: polearm, power: 9\}[^]*\{name: Reapers, cost: 3, weapon: scythe\}/);
    assert.match(server.json('show', 's.yaml').units[0].description, /^scythe/);
  });

  test('takes a CSV through a picker for its columns', async ({page, server, button, field, dialog, open, save, shows, fits}) => {
    const list = 'Bestiary\r\nMonster;HD;Arms;Loot\r\nGnoll;2;Halberds;D\r\nTroll;6+6;Claws;C\r\n';
    server.write('s.yaml', skirmish);
    server.write('my-list.csv', 'name\nOther\n');
    await open('build?file=s.yaml');
    await field('Upload a CSV').setInputFiles({name: 'My list.csv', mimeType: 'text/csv', buffer: Buffer.from(list)});
    await field('Loot is').selectOption('weapon');
    await shows('Row 3: unknown weapon "D"');
    await field('Loot is').selectOption('');
    await field('Arms is').selectOption('weapon');
    await field('HD is').selectOption('level');
    await field('HD as a system’s own number').selectOption('adnd.hit_dice');
    await shows('level 6, claws');
    await fits('build-columns');
    await button('Use 2 types').click();
    await button('Columns of my-list-2.csv').waitFor();
    await button('Add troops', page.getByRole('region', {name: 'Wilds'})).click();
    await button(/^Gnoll/, dialog).click();
    await button(/^Gnoll 1 100/).waitFor();
    await save();
    assert.deepEqual([server.read('my-list.csv'), server.read('my-list-2.csv')], ['name\nOther\n', list]);
    const gnoll = server.json('show', 's.yaml', '--ruleset', 'adnd').units[2];
    assert.deepEqual([gnoll.description, gnoll.sheet.find(({name}) => name === 'hit_dice').stated], ['level 2, halberd', true]);
  });

  test('shows the form of a unit as soon as it is chosen on a phone', async ({page, server, button, field, open, shows, fits}) => {
    server.write('s.yaml', skirmish);
    await open('');
    await shows('Town 60');
    await fits('home');
    await open('build?file=s.yaml');
    await page.locator('.sheet b').first().waitFor();
    await fits('build');
    for (const [chosen, name] of [[/^Guards, Town/, 'Guards'], [/^Orcs 60/, 'Orcs']]) {
      await button(chosen).tap();
      await eventually(async () => assert.equal(await field('Name').inputValue(), name));
      const {y, height} = await field('How many').boundingBox();
      assert.ok(y > 0 && y + height < page.viewportSize().height);
      await fits('build-unit');
      await button('Done').tap();
    }
  }, phone);

  test('keeps a name that looks like markup as text, on a tablet', async ({page, server, open}) => {
    const name = '<script>x()</script><u>';
    server.write('s.yaml', skirmish.replace('Guards', `"${name}"`).replace('Town', '"<u>Town"'));
    server.run(['campaign', 'new', 'c.yaml', '--from', 's.yaml']);
    await page.setViewportSize({width: 768, height: 1024});
    for (const [address, last] of [['build?', '.sheet b'], ['compare?trials=200&ruleset=fangs&', '.report'], ['play?watch=1&', '.line'], ['campaign?campaign=c.yaml&', '.history']]) {
      await open(`${address}file=s.yaml`);
      await page.locator(last).first().waitFor({state: 'attached'});
      assert.ok((await page.locator('main').textContent()).includes(name));
      assert.equal(await page.locator('main script, main u').count(), 0);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 768), `${address} is too wide`);
    }
  });
});
