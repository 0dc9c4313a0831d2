// The armies beside the odds, to change while watching them.
/** @import {Vocabulary} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {inheritedBy, listOf} from '../battle/document.js';
import {wordFields} from '../build/common-fields.js';
import {setterFor} from '../build/editor.js';
import {foldout, numberBox, sideClass} from '../lib/controls.js';
import {h} from '../lib/view.js';

/** @param {Draft} draft @param {Vocabulary} vocabulary */
export function quickEdits(draft, vocabulary) {
  return listOf(draft.battle?.sides).map((side, index) => h('section.panel.army', {class: sideClass(index)},
    h('h2', null, String(side.name)),
    h('div', null, listOf(side.units).map((unit) => {
      const inherited = inheritedBy(unit, draft.battle ?? {}, vocabulary.types);
      return h('div.quick-edit', null,
        foldout(`${unit.name}${unit.copies > 1 ? ` × ${unit.copies}` : ''}`, wordFields(draft, vocabulary, unit, inherited)),
        numberBox(unit.count, setterFor(draft, unit)('count'), {min: 1, step: 1, placeholder: inherited.count, 'aria-label': `How many ${unit.name}`}));
    }))));
}
