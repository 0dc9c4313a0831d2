// Build: the armies, the map, the form of whatever is selected, and each system's sheet.
/** @import {Page} from '../types.js' */
/** @import {Draft} from '../battle/draft.js' */
import {battleBar, battleKeys} from '../battle/bar.js';
import {listOf, troopsOf} from '../battle/document.js';
import {vocabularyOf} from '../battle/words.js';
import {linkTo, param, remember} from '../lib/address.js';
import {notice, switcher} from '../lib/controls.js';
import {h, redraw} from '../lib/view.js';
import {armiesView} from './armies.js';
import {battleForm} from './battle-form.js';
import {deploymentView} from './deployment.js';
import {Editor} from './editor.js';
import {objectiveForm, terrainForm} from './place-form.js';
import {sheetsView} from './sheets.js';
import {troopForm} from './troop-form.js';
import {yamlView} from './yaml-view.js';

/** @param {Editor} editor */
function inspector(editor) {
  const {selected, battle} = editor;
  const form = !selected ? battleForm(editor)
    : troopsOf(battle).includes(selected) ? troopForm(editor, selected)
    : listOf(battle.field?.terrain).includes(selected) ? terrainForm(editor, selected) : objectiveForm(editor, selected);
  return h('div.inspector', {key: selected ? editor.things.indexOf(selected) : -1}, form);
}

/** @param {Editor} editor */
function formsView(editor) {
  const problems = editor.emptySides.length > 0 ? [] : editor.problems;
  return h('div.build', null,
    armiesView(editor),
    h('div.centre.stack', null,
      problems.length > 0 && notice('error', problems.map(({message}) => h('div', null, message))),
      editor.warnings.length > 0 && notice('warning', editor.warnings.map(({message}) => h('div', null, message))),
      deploymentView(editor)),
    inspector(editor),
    sheetsView(editor));
}

/** @param {Draft} draft @returns {Promise<Page>} */
export async function buildPage(draft) {
  const editor = new Editor(draft, await vocabularyOf(draft));
  const show = (/** @type {string} */ view) => {
    remember({view: view === 'yaml' ? view : null});
    redraw();
  };
  return {
    leave: () => editor.leave(),
    onKey: battleKeys(draft),
    view() {
      if (!draft.battle && !param('view')) remember({view: 'yaml'});
      const view = param('view') === 'yaml' ? 'yaml' : 'forms';
      return [
        battleBar(draft, switcher('View', view, [['forms', 'Forms'], ['yaml', 'YAML']], show),
          h('a.button', {href: linkTo('compare')}, 'Who wins?')),
        view === 'yaml' ? yamlView(editor) : formsView(editor),
      ];
    },
  };
}
