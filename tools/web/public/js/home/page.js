// The first screen: start a battle, or open one.
/** @import {Listed, Page, Shown} from '../types.js' */
import {catalog, filesOfKind, rulesetTitle} from '../battle/catalog.js';
import {allShelved, unshelve} from '../battle/shelf.js';
import {goTo, linkTo, opening} from '../lib/address.js';
import {ask} from '../lib/api.js';
import {button, sideClass, signButton} from '../lib/controls.js';
import {choose} from '../lib/dialog.js';
import {folderOf, men, sum} from '../lib/format.js';
import {h, redraw} from '../lib/view.js';
import {thumbnail} from '../map/thumbnail.js';

const mostPictures = 48;

/** @param {Shown} shown */
function armies({field, units}) {
  return h('span.armies', null, field.sides.map((side, index) => h('span', {class: sideClass(index)},
    h('i.swatch'), `${side} ${men(sum(units.filter((unit) => unit.side === side).map((unit) => unit.count)))}`)));
}

/** @param {string} title @param {import('../lib/view.js').Child[]} items @param {string} layout */
function shelf(title, items, layout) {
  return items.length > 0 && h('section', {'aria-label': title}, h('h2', null, title), h('div', {class: layout}, ...items));
}

/** @param {string} kind @param {'save' | 'campaign'} member @param {string} page */
export function fileLinks(kind, member, page) {
  return filesOfKind(kind).map((file) => h('a.file-link', {href: linkTo(page, {[member]: file.name})},
    h('strong', null, file.title || file.name), h('small', null, file.name)));
}

/** @param {string} page */
function draftLinks(page) {
  return allShelved().map(({source, name}) => h('div.row', null,
    h('a.file-link', {href: linkTo(page, opening(source))}, h('strong', null, name), h('small', null, source.file ?? 'not in a file yet')),
    signButton('×', `Discard ${name}`, async () => {
      if (await choose('Discard these changes?', `What you changed in ${name} is not saved.`, {yes: 'Discard'})) unshelve(source);
      redraw();
    })));
}

// A file beside a ruleset may be one of its parts, which is of no kind by itself.
function faultyLinks() {
  const {files} = catalog.folder;
  const isAPart = (/** @type {string} */ name) => files.some((other) => other.name.endsWith('/ruleset.yaml') && name.startsWith(folderOf(other.name)));
  return files.filter(({name, kind, readable}) => !readable || (kind === 'unknown' && !isAPart(name))).map(({name, readable}) =>
    h('a.file-link.faulty', {href: linkTo('build', {...opening({file: name}), view: 'yaml'})},
      h('strong', null, name), h('small', null, readable ? 'Muster cannot tell what this is.' : 'This has an error in its YAML.')));
}

/**
 * @param {string} wanted The page that needs a battle, if any.
 * @returns {Page}
 */
export function homePage(wanted) {
  const page = wanted || 'build';
  /** @type {Map<Listed, Shown>} */
  const pictures = new Map();
  const files = filesOfKind('battle');
  const examples = catalog.folder.examples.filter((example) => example.kind === 'battle');
  let hasLeft = false;

  async function drawPictures() {
    for (const listed of [...files.slice(0, mostPictures), ...examples]) {
      if (hasLeft) return;
      const request = files.includes(listed) ? {file: listed.name} : {battle: (await ask('files/read', {example: listed.name})).text};
      // A battle with a fault keeps a blank picture, and the fault is shown when it is opened.
      await ask('show', request).then((shown) => pictures.set(listed, shown), () => {});
      redraw();
    }
  }
  drawPictures();

  /** @param {Listed} listed @param {'file' | 'example'} kind */
  function card(listed, kind) {
    const shown = pictures.get(listed);
    return h('a.battle-card', {href: linkTo(page, opening({[kind]: listed.name}))},
      h('span.map.picture', null, shown && thumbnail(shown)),
      h('strong', null, listed.title || listed.name),
      shown && armies(shown),
      h('small', null, [kind === 'file' && listed.name, shown && rulesetTitle(shown.ruleset)].filter(Boolean).join(' · ')));
  }

  return {
    leave: () => (hasLeft = true),
    view: () => h('div.home', null,
      h('div.welcome', null,
        h('h1', null, page === 'build' ? 'Raise two armies. See who holds the field.' : 'Choose a battle first.'),
        h('p', null, 'Describe your troops in plain words. Muster fights the battle under each rule system, ',
          'tells you the odds, and referees it at your table.'),
        button('New battle', () => goTo('build', opening({new: Date.now().toString(36)})), {class: 'primary large'})),
      shelf('Unsaved work', draftLinks(page), 'links'),
      shelf('Files to mend', faultyLinks(), 'links'),
      shelf('Your battles', files.map((file) => card(file, 'file')), 'cards'),
      shelf('Saved games', fileLinks('save', 'save', 'play'), 'links'),
      shelf('Campaigns', fileLinks('campaign', 'campaign', 'campaign'), 'links'),
      shelf('Start from an example', examples.map((example) => card(example, 'example')), 'cards')),
  };
}
