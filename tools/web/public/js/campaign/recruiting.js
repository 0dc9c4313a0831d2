// A new unit or hero, for any faction or for a new one.
/** @import {Ledger} from './ledger.js' */
/** @import {Campaign, Described} from './types.js' */
import {field, switcher, textBox} from '../lib/controls.js';
import {h} from '../lib/view.js';
import {commandDialog} from './command-dialog.js';
import {Description, typeMenu} from './description.js';

const standIn = '(a recruit)';

/**
 * What a recruit of this type would be, as a dry run tells it.
 * @param {Ledger} ledger @param {string} like @returns {Promise<Described>}
 */
export async function describedLike(ledger, like) {
  /** @type {Campaign} */
  const {units} = await ledger.ask('recruit', {'dry-run': true, unit: standIn, side: standIn, count: 2, like: like || null});
  return units[units.length - 1].described;
}

/** @param {Ledger} ledger @param {string} faction Empty for a new one. */
export async function recruit(ledger, faction) {
  const vocabulary = await ledger.vocabulary();
  const description = new Description(vocabulary, await describedLike(ledger, ''), true);
  const chosen = {kind: 'unit', like: '', count: ''};
  let describing = Promise.resolve();
  await commandDialog(ledger, faction ? `Recruit for ${faction}` : 'A new faction', (refresh) => {
    const choose = (/** @type {keyof typeof chosen} */ key) => (/** @type {string} */ value) => {
      chosen[key] = value;
      refresh();
    };
    const baseOn = (/** @type {string} */ like) => {
      chosen.like = like;
      describing = describing.catch(() => {}).then(() => describedLike(ledger, like)).then((base) => {
        description.base = base;
        refresh();
      });
    };
    const isHero = chosen.kind === 'hero';
    return {
      action: 'Recruit',
      command: 'recruit',
      fields: [
        !faction && field('The faction’s name', h('input', {name: 'side', required: true})),
        switcher('Kind', chosen.kind, [['unit', faction ? 'A new unit' : 'Its first unit'], ['hero', faction ? 'A hero' : 'Its first hero']], choose('kind')),
        h('div.fields', null,
          field('Name', h('input', {name: 'unit', required: true})),
          !isHero && field('How many', textBox(chosen.count, choose('count'), {type: 'number', min: 1, required: true}))),
        field('Based on', typeMenu(vocabulary.types, chosen.like, 'nothing', baseOn, ledger.campaign.units.map(({label}) => label))),
        description.view(refresh, isHero ? ledger.membersOf(faction) : null),
      ],
      async members({side = faction, unit}) {
        await describing;
        const settings = description.settings.filter((setting) => isHero || !/^(leads|with|general)=/.test(setting));
        // With no description at all, a name that the faction has would add men to that unit.
        const plain = settings.length === 0 && !chosen.like && !isHero;
        return {unit, side, hero: isHero, count: isHero ? null : chosen.count, like: chosen.like || null, with: plain ? 'shield=false' : settings};
      },
    };
  }, 'roomy');
}
