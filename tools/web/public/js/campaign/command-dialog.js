// A dialog whose form sends one of the campaign's commands. A refusal keeps it open, with all that was typed.
/** @import {Child} from '../lib/view.js' */
/** @import {Entry} from '../types.js' */
/** @import {Ledger} from './ledger.js' */
import {messageOf} from '../lib/api.js';
import {button, form, notice} from '../lib/controls.js';
import {dialog} from '../lib/dialog.js';
import {h} from '../lib/view.js';

/**
 * @typedef {object} CommandForm
 * @property {string} action The label of its button.
 * @property {string} command
 * @property {Child} fields
 * @property {(typed: Record<string, string>) => Entry | Promise<Entry>} members Given the fields that have names.
 */

/** @param {Ledger} ledger @param {string} title @param {(refresh: () => void) => CommandForm} formNow @param {string} [size] */
export async function commandDialog(ledger, title, formNow, size) {
  const opened = ledger.campaign.version;
  let refusal = {action: '', text: ''};
  let redrawDialog = () => {};
  const onChange = () => ledger.isBusy || redrawDialog();
  ledger.listeners.add(onChange);
  await dialog(title, (close, refresh) => {
    redrawDialog = refresh;
    const {action, command, fields, members} = formNow(refresh);
    /** @param {Record<string, string>} typed */
    const send = (typed) => ledger.act(async (version) => {
      await ledger.write(command, {...await members(typed), version});
      close(null);
    }, (error) => {
      refusal = {action, text: messageOf(error)};
      refresh();
    });
    const error = refusal.action === action && refusal.text;
    return form(send, {class: 'stack'}, h('div.stack', null, fields),
      error ? notice('error', error)
        : ledger.campaign.version !== opened && notice('info', 'The campaign has been changed elsewhere since you opened this. What you typed is kept.'),
      h('div.row', null, h('button.primary', null, action), button('Cancel', () => close(null))));
  }, size);
  ledger.listeners.delete(onChange);
}
