// The map under real fingers, on a page of its own so that only the map is tried.
import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {phone, useBrowser} from './browser.mjs';
import {eventually, skirmish} from './server.mjs';

// Runs in the browser. Whatever the map asks of a handle is added to `asked`.
async function mountMap(shown) {
  const {h, mount, redraw} = await import('./js/lib/view.js');
  const {BattleMap} = await import('./js/map/map.js');
  const map = new BattleMap();
  const asked = [];
  let chosen = '';
  const body = ({unit}) => ({id: unit, mark: chosen === unit ? 'selected' : '', move: (by) => asked.push(by), widen: (metres) => asked.push(metres),
    pick() {
      chosen = unit;
      redraw();
    }});
  const root = globalThis.document.getElementById('app');
  root.replaceChildren();
  mount(root, () => h('div', {style: {padding: '200px 0 2000px'}}, map.view({...shown, holdsStill: true, body})));
  Object.assign(globalThis, {asked, camera: map.camera});
}

const middleOf = async (locator) => {
  const {x, y, width, height} = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

describe('The map on a phone', () => {
  const test = useBrowser();

  test('lets a swipe scroll, and a finger move and widen what it has chosen', async ({page, server, button, open}) => {
    server.write('s.yaml', skirmish);
    const shown = server.json('show', 's.yaml');
    await open('');
    await button('New battle').waitFor();
    await page.evaluate(mountMap, shown);
    const screen = await page.context().newCDPSession(page);
    // Each finger is [x, y, right, down]. They rest before they lift, so that nothing is flung.
    async function swipe(...fingers) {
      const touch = (type, share) => screen.send('Input.dispatchTouchEvent',
        {type, touchPoints: fingers.map(([x, y, right, down], id) => ({x: x + share * right, y: y + share * down, id}))});
      await touch('touchStart', 0);
      for (const share of [0.25, 0.5, 0.75, 1, 1]) await touch('touchMove', share);
      await screen.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
    }
    const state = () => page.evaluate(() => ({asked: globalThis.asked, scrolled: globalThis.scrollY, ...globalThis.camera}));
    const guards = button(/^Guards, Town/);
    await eventually(async () => assert.ok((await state()).width < 390));
    const {scale, centre} = await state();

    await guards.tap();
    await page.locator('.grip').waitFor();
    await swipe([...await middleOf(guards), 0, -100]);
    await swipe([...await middleOf(page.locator('.grip')), 60, 0]);
    const {front} = shown.frame.parts[0];
    await guards.press('Alt+ArrowLeft');
    const {asked, scrolled} = await state();
    assert.deepEqual(asked.slice(0, 2).flat().map(Math.abs), [0, Math.round(100 / scale), Math.round(front + 2 * Math.round(60 / scale))]);
    assert.ok(asked[2] < front);
    assert.equal(scrolled, 0);
    assert.deepEqual((await state()).centre, centre);

    await swipe([150, 260, -40, 0], [230, 260, 40, 0]);
    await eventually(async () => assert.equal(((await state()).scale / scale).toFixed(2), '2.00'));
    await button('Fit the view to the battle').press('Enter');

    await swipe([...await middleOf(button(/^Orcs, Wilds/)), 0, -120]);
    await eventually(async () => assert.ok((await state()).scrolled > 60));
    assert.deepEqual([(await state()).asked.length, (await state()).centre], [3, centre]);
  }, phone);
});
