// The first page: making a user, or logging in.

import { api, login } from '../api/client.js';
import { memory } from '../api/memory.js';
import { attempt, installControls } from '../ui/controls.js';
import { find, setText, showIf } from '../ui/dom.js';
import { loadCatalog } from '../ui/pictures.js';
import { sentence } from '../ui/words.js';

const name = find('name', HTMLInputElement);
const password = find('password', HTMLInputElement);
const isNew = find('is-new', HTMLInputElement);

/** Fits the form to a new user or an old one. */
function showMode() {
  setText(find('enter-label'), isNew.checked ? 'Create user' : 'Log in');
  password.autocomplete = isNew.checked ? 'new-password' : 'current-password';
  setText(find('problem'), '');
}

/** Asks for a login, and takes it to the rooms. */
async function enter() {
  setText(find('problem'), '');
  const granted = await (isNew.checked ? api.signUp : api.logIn)(name.value, password.value);
  if (!memory.login.write(granted)) {
    throw new Error('this browser keeps no site data: allow it, then log in');
  }
  memory.lastName.write(granted.name);
  location.replace('/rooms');
}

/** Sets the page going. */
function start() {
  installControls();
  // The form works without it; only a mod's pictures wait for it.
  loadCatalog().catch(() => {});
  name.value ||= memory.lastName.read() ?? '';
  find('is-known', HTMLInputElement).checked ||= memory.lastName.read() !== null;
  showMode();
  showIf(find('unencrypted'), location.protocol === 'http:');
  find('mode').addEventListener('change', showMode);
  find('login').addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(find('enter'), enter, (error) => setText(find('problem'), sentence(error)));
  });
}

if (login) location.replace('/rooms');
else start();
// The Back button may bring this page out of the browser's cache, from before the login.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
