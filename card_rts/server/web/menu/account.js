// The account's dialog: a code for another device, a password, and logging out.

import { api, showLogin } from '../api/client.js';
import { tr, trNodes } from '../api/language.js';
import { memory } from '../api/memory.js';
import { announce } from '../ui/announcer.js';
import { onPress, onSubmit, openDialog } from '../ui/controls.js';
import { find, make, setText, showIf } from '../ui/dom.js';
import { clock } from '../ui/words.js';

/** Wires the one-time code, which is shown until it runs out or the dialog closes. */
function offerCode() {
  let timer = 0;
  const hide = () => {
    clearInterval(timer);
    setText(find('code'), '');
    setText(find('new-code'), tr('web-code-show'));
    showIf(find('code-box'), false);
  };
  const show = async () => {
    const { code, seconds } = await api.newCode();
    const endsAt = Date.now() + seconds * 1000;
    const count = () => {
      const left = (endsAt - Date.now()) / 1000;
      if (left > 0) setText(find('code-time'), tr('web-code-time', { time: clock(left) }));
      else hide();
    };
    clearInterval(timer);
    timer = setInterval(count, 500);
    count();
    setText(find('code'), code);
    setText(find('new-code'), tr('web-code-show-new'));
    showIf(find('code-box'), true);
    announce(tr('web-code-spoken', { code: [...code].join(' ') }));
  };
  // Such an address would lead the other device to itself.
  const isLoopback = isSecureContext && location.protocol === 'http:';
  const address = make('b', '', location.host);
  const steps = isLoopback ? [tr('web-code-steps-local')] : trNodes('web-code-steps', { address });
  find('code-steps').append(...steps);
  onPress(find('new-code'), show, find('code-problem'));
  find('account').addEventListener('close', hide);
}

/** @param {boolean} hasPassword */
function showPassword(hasPassword) {
  showIf(find('password-form'), !hasPassword);
  showIf(find('has-password'), hasPassword);
}

/** @param {string} name The player's, for a password manager. */
function offerPassword(name) {
  const password = find('password', HTMLInputElement);
  find('username', HTMLInputElement).value = name;
  showIf(find('unencrypted'), !isSecureContext);
  onSubmit(find('password-form'), async () => {
    await api.setPassword(password.value);
    password.value = '';
    showPassword(true);
    find('has-password').focus();
  });
  find('account').addEventListener('close', () => (password.value = ''));
}

/** The browser keeps the token until the server has voided it. */
async function logOut() {
  await api.logOut();
  memory.seat.write(null);
  showLogin();
}

/** Wires logging out, which asks first if the token may be the user's only way in. */
function offerLogOut() {
  const ask = async () => ((await api.account()).has_password ? logOut() : openDialog('last-key'));
  onPress(find('log-out'), ask, find('log-out-problem'));
  const giveUpName = () => logOut().then(() => memory.lastName.write(null));
  onPress(find('log-out-anyway'), giveUpName, find('last-key-problem'));
}

/** @param {string} name The player's. */
export function setUpAccount(name) {
  for (const element of document.querySelectorAll('.user-name')) setText(element, name);
  const own = make('bdi', 'own', name);
  find('last-key-text').append(...trNodes('web-log-out-warning', { name: own }));
  offerCode();
  offerPassword(name);
  offerLogOut();
  const open = async () => {
    showPassword((await api.account()).has_password);
    openDialog('account');
  };
  onPress(find('account-button'), open);
  onPress(find('back-to-account'), open, find('last-key-problem'));
}
