// Build: the armies, the map, the form of whatever is selected, and each system's sheet.
/** @import {Page} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {battleBar, battleKeys} from '../battle/bar.js';
import {vocabularyOf} from '../battle/words.js';
import {linkTo, param, remember} from '../lib/address.js';
import {button, notice, switcher, warningsNotice} from '../lib/controls.js';
import {ignoreRepeats} from '../lib/repeats.js';
import {h, redraw} from '../lib/view.js';
import {armyViews} from './armies.js';
import {battleForm} from './battle-form.js';
import {deploymentView} from './deployment.js';
import {Editor} from './editor.js';
import {ownView} from './own.js';
import {objectiveForm, terrainForm} from './place-form.js';
import {sheetsView} from './sheets.js';
import {troopForm} from './troop-form.js';
import {wordForm} from './word-form.js';
import {yamlView} from './yaml-view.js';

const forms = {side: battleForm, unit: troopForm, hero: troopForm, type: troopForm, terrain: terrainForm, objective: objectiveForm, word: wordForm};

/** @param {Element} form On a phone it lies over the page, and would hide what was just chosen on the map. */
function uncoverMap(form) {
  const map = document.querySelector('.map-holder');
  if (getComputedStyle(form).position === 'fixed' && map && map.getBoundingClientRect().top > 0) map.scrollIntoView();
}

/** @param {Editor} editor */
function inspector(editor) {
  const {selected} = editor;
  return h('div.inspector', {key: selected && editor.choices, class: selected && 'chosen', created: uncoverMap},
    selected && button('Done', () => editor.select(), {class: 'done', title: 'Back to the battle’s settings'}),
    selected ? forms[selected.kind](editor, selected) : battleForm(editor));
}

/** @param {Editor} editor */
function formsView(editor) {
  const problems = editor.emptySides.length > 0 ? [] : editor.problems;
  return h('div.build', null,
    h('div.armies-list', null, armyViews(editor), ownView(editor)),
    h('div.centre.stack', null,
      problems.length > 0 && notice('error', problems.map(({message}) => h('div', null, message))),
      warningsNotice(editor.warnings),
      deploymentView(editor)),
    !editor.isAdding && inspector(editor),
    sheetsView(editor));
}

/** @param {Draft} draft @returns {Promise<Page>} */
export async function buildPage(draft) {
  const editor = new Editor(draft, await vocabularyOf(draft));
  const show = (/** @type {string} */ view) => {
    remember({view: view === 'yaml' ? view : null});
    redraw();
  };
  const allowRepeats = ignoreRepeats('.page-bar, .map-tools');
  return {
    leave() {
      allowRepeats();
      editor.leave();
    },
    onKey: battleKeys(draft),
    view() {
      if (!draft.battle && !draft.outage && !param('view')) remember({view: 'yaml'});
      const view = param('view') === 'yaml' ? 'yaml' : 'forms';
      return [
        battleBar(draft, switcher('View', view, [['forms', 'Forms'], ['yaml', 'YAML']], show),
          h('a.button', {href: linkTo('compare')}, 'Who wins?')),
        view === 'yaml' ? yamlView(editor) : formsView(editor),
      ];
    },
  };
}
