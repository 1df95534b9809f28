// The first page: a new player gives a name, and a known one a code or a password.

import { ApiError, api, findAcceptedLogin, login } from '../api/client.js';
import { tr } from '../api/language.js';
import { memory } from '../api/memory.js';
import { installControls, onSubmit } from '../ui/controls.js';
import { find, setText, showIf } from '../ui/dom.js';
import { loadCatalog } from '../ui/pictures.js';
import { translatePage } from '../ui/translate.js';

/** @import {Login} from '../api/types.js' */

const [name, code, password] = ['name', 'code', 'password'].map((id) => find(id, HTMLInputElement));

/**
 * @param {unknown} error
 * @returns {never}
 */
function explainTakenName(error) {
  if (!(error instanceof ApiError && error.code === 'name_taken')) throw error;
  throw new Error(tr('web-login-name-taken'));
}

/** @type {Record<string, {label: string, ask: () => Promise<Login>}>} */
const WAYS = {
  name: { label: 'web-login-play', ask: () => api.signUp(name.value).catch(explainTakenName) },
  code: { label: 'web-login-enter', ask: () => api.useCode(code.value) },
  password: { label: 'web-login-enter', ask: () => api.logIn(name.value, password.value) },
};

let way = 'name';

/** @param {string} chosen A key of `WAYS`. The HTML's `data-ways` says what each shows. */
function choose(chosen) {
  way = chosen;
  for (const part of document.querySelectorAll('[data-ways]')) {
    part.toggleAttribute('hidden', !part.matches(`[data-ways~=${way}]`));
  }
  // A hidden field that is required would stop the form.
  for (const field of [name, code, password]) field.disabled = field.closest('[hidden]') !== null;
  setText(find('enter-label'), tr(WAYS[way].label));
  setText(find('problem'), '');
  const fields = [name, code, password].filter((field) => !field.disabled);
  (fields.find((field) => !field.value) ?? fields[0]).focus();
}

/** Asks for a login, and goes on with it. */
async function enter() {
  // Tried first: a token that cannot be kept would use up the name or the code.
  if (!memory.lastName.write(memory.lastName.read())) {
    throw new Error(tr('web-login-no-storage'));
  }
  goOn(await WAYS[way].ask());
}

/** @param {Login} granted */
function goOn(granted) {
  memory.login.write(granted);
  memory.lastName.write(granted.name);
  location.replace(memory.wantsScreen.read() ? '/screen' : '/rooms');
}

/** Sets the page going. */
function start() {
  installControls();
  // The form works without it; only a mod's pictures wait for it.
  loadCatalog().catch(() => {});
  name.value ||= memory.lastName.read() ?? '';
  // `autofocus` would find the page still hidden.
  name.focus();
  showIf(find('unencrypted'), !isSecureContext);
  for (const id of Object.keys(WAYS)) find(`by-${id}`).addEventListener('click', () => choose(id));
  onSubmit(find('login'), enter);
  // A second user would replace the token of one made in another tab, which may be their only key.
  addEventListener('storage', () => memory.login.read() && location.replace('/rooms'));
  // The same, while this page waited for its words.
  if (memory.login.read()) location.replace('/rooms');
  findAcceptedLogin().then((earlier) => earlier && goOn(earlier));
}

if (login) location.replace('/rooms');
else translatePage().then(start);
// The Back button may bring this page out of the browser's cache, from before the login.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
