// The file as text, with each problem marked at its line.
/** @import {Problem} from '../types.js' */
/** @import {Editor} from './editor.js' */
import {button, notice, panel} from '../lib/controls.js';
import {h} from '../lib/view.js';

/** @param {Problem} problem */
function goToProblem({line, column}) {
  const box = /** @type {HTMLTextAreaElement} */ (document.querySelector('.yaml textarea'));
  const offset = box.value.split('\n').slice(0, line - 1).reduce((total, text) => total + text.length + 1, Math.max(0, column - 1));
  box.focus({preventScroll: true});
  box.setSelectionRange(offset, offset);
  document.querySelector(`.gutter :nth-child(${line})`)?.scrollIntoView({block: 'center'});
}

/** @param {HTMLTextAreaElement} box @param {string} text Even while it has the focus, as Undo and other tabs change it too. */
function show(box, text) {
  const {value, selectionStart} = box;
  if (value === text.replace(/\r\n?/g, '\n')) return;
  box.value = text;
  box.setSelectionRange(selectionStart, selectionStart);
}

/** @param {Editor} editor */
export function yamlView({draft, problems, warnings}) {
  const all = [...(draft.syntaxProblems.length > 0 ? draft.syntaxProblems : problems), ...warnings];
  const isHere = (/** @type {Problem} */ {source, line}) => line > 0 && ['battle', draft.source.file].includes(source);
  const lines = draft.text.split('\n');
  return h('div.yaml-view', null,
    h('div.yaml', null,
      h('div.gutter', {'aria-hidden': true}, lines.map((_, index) => {
        const problem = all.find((each) => isHere(each) && each.line === index + 1);
        return h('div', {class: problem && 'faulty', title: problem?.message}, index + 1);
      })),
      h('textarea', {'aria-label': 'The battle as YAML', rows: lines.length + 1, wrap: 'off', spellcheck: 'false',
        autocapitalize: 'off', readonly: draft.pending.length > 0, changed: [draft.text, (/** @type {HTMLTextAreaElement} */ box) => show(box, draft.text)],
        oninput: (/** @type {any} */ event) => draft.type(event.target.value)})),
    panel('Problems', h('div.stack', {'aria-live': 'polite'},
      all.length === 0 && notice('info', 'None. This battle is ready to fight.'),
      all.map((problem) => (isHere(problem)
        ? button(`Line ${problem.line}: ${problem.message}`, () => goToProblem(problem), {class: 'notice error'})
        : notice('error', problem.text))))));
}
