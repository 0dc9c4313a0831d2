import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {useBrowser} from './browser.mjs';
import {eventually, skirmish} from './server.mjs';

const plain = skirmish.replace('  # an inner comment', '');

describe('Build', {concurrency: 2}, () => {
  const test = useBrowser();

  test('asks before dropping comments or overwriting a change on disk', async ({page, server, button, field, open, shows}) => {
    server.write('s.yaml', skirmish);
    await open('build?file=s.yaml');
    await field('Name').fill('Renamed');
    await button('Save').click();
    await shows('# an inner comment');
    assert.equal(server.read('s.yaml'), skirmish);
    await button('Save without them').click();
    await shows('Saved as');
    assert.match(server.read('s.yaml'), /^# The head of the file.\nname: Renamed/);
    assert.match(server.json('show', 's.yaml').units[0].description, /shield/);

    await field('Name').fill('Mine');
    await shows('Unsaved changes');
    server.write('s.yaml', plain);
    await page.reload();
    await button('Save').click();
    await shows('The file has changed on disk');
    assert.equal(server.read('s.yaml'), plain);
    await button('Replace it with mine').click();
    await eventually(() => assert.match(server.read('s.yaml'), /name: Mine/));
  });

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
    server.write('s.yaml', plain);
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

  test('carries a new name into mentions, and offers the file\'s own words', async ({server, button, field, open, save}) => {
    server.write('guns.yaml', 'words: {missile: {musket: {like: crossbow}}}\n');
    server.write('s.yaml', `${plain}    heroes: {Name: Chief, Leads: orcs}\ninclude: [guns.yaml]\n`);
    await open('build?file=s.yaml');
    await button(/^Orcs 60/).click();
    await field('Name').fill('Raiders');
    await field('Missile').selectOption('musket');
    await field('How many').fill('5');
    await button('Undo').click();
    await eventually(async () => assert.equal(await field('How many').inputValue(), '60'));
    await save();
    assert.match(server.read('s.yaml'), /leads: Raiders/);
    assert.match(server.json('show', 's.yaml').units[1].description, /musket/);
  });

  test('keeps a name that looks like markup as text, on a tablet', async ({page, server, open}) => {
    const name = '<script>x()</script><u>';
    server.write('s.yaml', plain.replace('Guards', `"${name}"`).replace('Town', '"<u>Town"'));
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
