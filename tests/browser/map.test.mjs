import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {useBrowser} from './browser.mjs';
import {eventually, skirmish} from './server.mjs';

const crossing = `ruleset: earthdawn
field:
  size: [2000, 2000]
  terrain:
    - {name: Span, kind: none, area: [990, 980, 20, 40]}
    - {name: Mere, kind: water, area: [0, 990, 2000, 20]}
    - {name: Copse, kind: forest, area: [1030, 970, 30, 40]}
    - {name: Down, kind: hill, area: [1020, 950, 60, 40]}
sides:
  - name: Town
    units:
      - {name: Wall, structure: wall, front: 50, count: 5, at: [940, 960], facing: north}
      - {name: Watch, count: 60, inside: Wall}
  - name: Wilds
    units:
      - {name: Orcs, count: 400, front: 100, at: [1000, 1040], facing: south}
`;

const parting = `ruleset: fangs
limit: 3
field: {size: [2000, 2000]}
sides:
  - name: Town
    orders: [hold]
    units:
      - {name: Van, count: 100, at: [1000, 1000], facing: north}
      - {name: Rear, count: 100, at: [1000, 300], facing: north}
      - {name: Shy, count: 30, at: [1000, 8], facing: north, orders: [withdraw]}
  - name: Wilds
    units:
      - {name: Orcs, count: 100, at: [1000, 1010], facing: south, orders: [hold]}
`;

const near = (actual, expected, within) => assert.ok(Math.abs(actual - expected) <= within, `${actual} is not near ${expected}`);
const shapeOf = (counter, selector) => counter.locator(selector).evaluate((shape) => shape.getBoundingClientRect().toJSON());

describe('The map', {concurrency: 2}, () => {
  const test = useBrowser();

  test('draws a unit\'s parts as one body to scale, and stacks terrain as the engine does', async ({page, server, button, open}) => {
    server.write('s.yaml', crossing);
    assert.ok(server.json('show', 's.yaml').frame.parts.filter((part) => part.unit === 'Orcs').length > 1);
    await open('build?file=s.yaml');
    await eventually(async () => {
      assert.equal(await page.locator('.counter').count(), 3);
      assert.equal(await page.locator('.unit-label', {hasText: 'Orcs'}).count(), 1);
      const orcs = await shapeOf(button('Orcs, Wilds, 400 of 400'), '.body');
      const wall = await shapeOf(button(/^Wall, Town/), '.fabric');
      const watch = await shapeOf(button(/^Watch, Town.*inside Wall/), '.reach');
      const scale = orcs.width / 100;
      near(orcs.height, 6 * scale, 1);
      near(wall.width, 50 * scale, 1);
      near(wall.top - orcs.bottom, 80 * scale, 1);
      near(watch.top, wall.bottom, 4);
      const topmost = (x, y) => page.evaluate(([left, top]) => globalThis.document.elementFromPoint(left, top).closest('.place')?.ariaLabel,
        [orcs.left + (x - 950) * scale, orcs.bottom + (1040 - y) * scale]);
      assert.deepEqual([await topmost(1000, 1000), await topmost(1045, 1000), await topmost(1045, 980)], ['Span, none', 'Mere, water', 'Copse, forest']);
    });
  });

  test('closes in on the fighting, and shows who has withdrawn', async ({page, server, open, shows}) => {
    server.write('s.yaml', parting);
    await open('play?file=s.yaml&watch=1');
    await shows('200 of 230 in the fight, 30 withdrawn');
    await page.locator('.units tr', {hasText: 'Shy'}).getByText('withdrawn').waitFor();
    await page.locator('.unit-label', {hasText: '↓ Rear'}).waitFor();
    assert.ok((await shapeOf(page.getByRole('img', {name: /^Van, Town/}), '.body')).width > 100);
  });

  test('is given water, ranks and a side\'s orders, which follow a new name', async ({page, server, button, field, open, save}) => {
    server.write('s.yaml', skirmish);
    await open('build?file=s.yaml');
    await page.getByText('Orders for all of Town').click();
    await button('Add an order').click();
    await field('Target').selectOption('Orcs');
    await button(/^Orcs, Wilds/).click();
    await field('Name').fill('Trolls');
    await page.getByText('Place and arrival').click();
    await field('Ranks').fill('10');
    await field('Add terrain').selectOption('water');
    await save();
    const {frame, field: {terrain}} = server.json('show', 's.yaml');
    assert.equal(frame.parts.find((part) => part.unit === 'Trolls').front, 6);
    assert.equal(terrain[0].impassable, true);
    assert.match(server.read('s.yaml'), /target: Trolls/);
  });
});
