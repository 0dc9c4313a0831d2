// No edit is lost, and none changes what it does not say.
import assert from 'node:assert/strict';
import {describe} from 'node:test';
import {useBrowser} from './browser.mjs';
import {eventually, skirmish} from './server.mjs';

const garrisoned = `ruleset: fangs
sides:
  - name: Town
    units:
      - &watch
        name: Watch
        count: 30   # as mustered
        copies: 2
      - {<<: *watch, name: Porters, copies: 1}  # the gate's own
    heroes: {Name: Saul, Leads: watch 2}
  - name: Wilds
    units:
      - {name: Orcs, like: orc, count: 60, orders: [{do: attack, target: Porters}]}
`;

describe('Editing', {concurrency: 2}, () => {
  const test = useBrowser();

  test('changes two lines for two edits, and says what else would change first', async ({page, server, button, field, dialog, open, save, texts, fits}) => {
    server.write('s.yaml', garrisoned);
    await open('build?file=s.yaml');
    await button(/^Porters 30/).click();
    await field('Armor').selectOption('mail');
    await button(/^Orcs 60/).click();
    await field('How many').clear();
    await field('How many').pressSequentially('75');
    await save();
    const edited = garrisoned.replace('copies: 1}', 'copies: 1, armor: mail}').replace('count: 60', 'count: 75');
    assert.equal(server.read('s.yaml'), edited);

    await button(/^Porters 30/).click();
    await button('Remove').click();
    await texts('.effects li', ['The order "attack" of Orcs is dropped, as it is about Porters.', 'The comment "the gate\'s own" goes with it.']);
    await fits('build-remove');
    await button('Cancel', dialog).click();
    await button(/^Watch 2 × 30/).click();
    await page.getByText('Place and arrival').click();
    await field('Copies').fill('1');
    await field('Copies').press('Enter');
    await texts('.effects li', ['Saul no longer leads watch 2.']);
    await button('Go ahead').click();
    await save();
    assert.equal(server.read('s.yaml'), edited.replace('        copies: 2\n', '').replace(', Leads: watch 2', ''));
  });

  test('takes a name only when it is whole, and changes no other unit by it', async ({page, server, button, field, dialog, open, shows}) => {
    await open('build?example=bridge.yaml');
    await button(/^Blood guards 200/).click();
    await field('Name').clear();
    await field('Name').pressSequentially('orc guards');
    await page.keyboard.press('Control+s');
    await button('Save', dialog).click();
    await shows('Saved as');
    const text = server.read('the-bridge-at-harrow.yaml');
    assert.deepEqual([text.match(/like: orc,/g).length, text.match(/orc guards/g).length], [4, 2]);
    const veterans = server.json('show', 'the-bridge-at-harrow.yaml').units.filter(({side, description}) => side === 'Reavers' && description.includes('veteran'));
    assert.deepEqual(veterans.map(({name}) => name), ['orc guards']);
  });

  test('keeps an edit made while the server is down, and applies it when it is back', async ({page, server, button, field, open, shows, save}) => {
    server.write('s.yaml', skirmish);
    await open('compare?file=s.yaml&trials=20&ruleset=fangs');
    await page.locator('.odds-bar').first().waitFor();
    const compared = page.waitForResponse((response) => response.url().endsWith('/compare') && response.request().postData().includes('count: 7,'));
    await server.whileDown(async () => {
      await field('How many Guards').fill('7');
      await shows('Your changes are kept in this browser');
      await button('Save').click();
      await button('Dismiss').waitFor();
      await shows('Unsaved changes');
    });
    await compared;
    await save();
    assert.equal(server.read('s.yaml'), skirmish.replace('count: 60,', 'count: 7,'));
  });

  test('undoes typing a word at a time, and keeps a file with a syntax error in view', async ({page, server, button, field, open}) => {
    server.write('s.yaml', `${skirmish}about: [open`);
    await open('');
    await page.getByRole('link', {name: 's.yaml This has an error'}).click();
    const box = field('The battle as YAML');
    await box.press('Control+End');
    await box.pressSequentially(' two words]');
    await button('Undo').click();
    await eventually(async () => assert.match(await box.inputValue(), /\[open two( w?o?r?d?s?)?$/));
  });

  test('is shared by two tabs, and asks before overwriting a change on disk', async ({server, button, field, open, shows, save, tab}) => {
    server.write('s.yaml', skirmish);
    const other = await tab();
    await open('build?file=s.yaml');
    await other.open('build?file=s.yaml');
    await other.button(/^Orcs 60/).click();
    await field('Name').fill('Renamed');
    await other.shows('Renamed');
    await other.field('How many').fill('9');
    await button(/^Orcs 9/).waitFor();
    await save();
    assert.equal(server.read('s.yaml'), skirmish.replace('Skirmish', 'Renamed').replace('count: 60}', 'count: 9}'));

    server.write('s.yaml', skirmish);
    await other.button(/^Orcs 60/).waitFor();
    await button(/^Orcs 60/).waitFor();
    await field('Name').fill('Mine');
    await other.shows('Mine');
    server.write('s.yaml', `${skirmish}limit: 5\n`);
    await other.page.reload();
    await other.button('Save').click();
    await other.button('Replace it with mine').click();
    await shows(/^Saved$/);
    assert.equal(server.read('s.yaml'), skirmish.replace('Skirmish', 'Mine'));
  });

  test('keeps an edit with its own unit when others are removed before it', async ({server, button, field, open, shows, save, tab}) => {
    const units = ['Van', 'Main', 'Rear', 'Train'].map((name) => `      - {name: ${name}, count: 9}\n`);
    const battle = (...lines) => skirmish.replace(/ +- \{name: Guards.*\n/, lines.join(''));
    server.write('s.yaml', battle(...units));
    const other = await tab();
    await open('build?file=s.yaml');
    await other.open('build?file=s.yaml');
    await other.button(/^Main 9/).click();
    await other.field('Name').fill('Centre');
    await button(/^Van 9/).click();
    await button('Remove').click();
    await other.button(/^Van 9/).waitFor({state: 'detached'});
    await other.field('Name').press('Enter');
    await button(/^Centre 9/).click();
    await other.field('Name').fill('Lost');
    await server.whileDown(async () => {
      await button('Remove').click();
      await shows('Your changes are kept in this browser');
      await button(/^Rear 9/).click();
      await field('How many').fill('5');
    });
    await other.button(/^Centre 9/).waitFor({state: 'detached'});
    await save();
    assert.equal(server.read('s.yaml'), battle(units[2].replace('9', '5'), units[3]));
  });

  test('adds a CSV type afresh each time, and saves into a subfolder with its includes', async ({page, server, button, field, dialog, open, shows}) => {
    server.write('t.csv', 'name,weapon\nLevy,spear\n');
    server.write('s.yaml', `${skirmish}include: [t.csv]\n`);
    await open('build?file=s.yaml');
    for (const name of ['Levy 1', 'Levy 2']) {
      await button('Add troops', page.getByRole('region', {name: 'Town'})).click();
      await button(/^Levy/, dialog).click();
      await eventually(async () => assert.equal(await field('Name').inputValue(), name));
      if (name === 'Levy 1') await field('Weapon').selectOption('axe');
    }
    await button('Save as').click();
    await field('File name').fill('north/raid');
    await button('Save', dialog).click();
    await shows('Saved as north/raid.yaml');
    assert.deepEqual(server.json('show', 'north/raid.yaml').units.slice(1, 3).map(({description}) => description), ['axe', 'spear']);
  });
});
