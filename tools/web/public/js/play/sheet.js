// A unit's numbers as they stand, with what each means.
/** @import {Sitting} from './sitting.js' */
import {field, menu} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {men, titled, valueText} from '../lib/format.js';
import {h} from '../lib/view.js';
import {quoted} from './sitting.js';

/** @param {Sitting} sitting @param {string} name Of a unit, or of one part of it. */
export async function showSheet(sitting, name) {
  const parts = sitting.game.frame.parts.filter((part) => part.count > 0 && (part.unit === name || part.name === name));
  const read = async (/** @type {string} */ part) => ({part, attributes: (await sitting.inquire(`gm set ${quoted(part)}`)).attributes ?? []});
  let shown = await read(parts[0]?.name ?? name);
  dialog(name, (close, refresh) => {
    const table = (/** @type {string} */ title, /** @type {boolean} */ isState) => {
      const rows = shown.attributes.filter(({state}) => state === isState);
      return rows.length > 0 && h('section', null, h('h3', null, title), h('table.readings', null, rows.map(({name: key, about, value}) => h('tr', null,
        h('th', {scope: 'row'}, titled(key), h('small', null, about)), h('td.number', null, valueText(value) || 'none')))));
    };
    const showPart = async (/** @type {string} */ part) => {
      shown = await read(part);
      refresh();
    };
    return [
      parts.length > 1 && field('Part', menu(shown.part, parts.map((part) => [part.name, `${part.name}: ${men(part.standing)} of ${men(part.count)}, ${part.status}`]), showPart)),
      h('div.pair', null, table('What it is', false), table('How it fares', true)),
    ];
  }, 'wide');
}
