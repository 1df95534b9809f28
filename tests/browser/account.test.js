import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PASSWORD } from './support/server.js';
import { DESKTOP, PHONE, Site, button, pathOf, press, until } from './support/site.js';

const WARNING = 'others on the network can read your password';

describe('accounts', () => {
  const site = Site.forSuite('short');
  const { server } = site;
  const isInRooms = (page, name) => page.locator('.masthead', { hasText: name }).waitFor();
  const alert = (page, text) => page.getByRole('alert').getByText(text).waitFor();

  async function openAccount(user) {
    const page = await site.openRooms(PHONE, user);
    await press(button(page, 'Account'));
    await page.locator('#account').waitFor();
    return page;
  }

  async function logIn(page, name, password) {
    await page.getByLabel('Name').fill(name);
    await page.getByLabel('Password').fill(password);
    await press(button(page, 'Log in'));
  }

  it('a guest gives a name alone, and a code takes them to another device once', async () => {
    const phone = await site.openFront(PHONE);
    assert.equal(await phone.locator('input:visible').count(), 1);
    await phone.getByLabel('Name').fill('Guest');
    await press(button(phone, 'Play'));
    await isInRooms(phone, 'Guest');
    await press(button(phone, 'Account'));
    await press(button(phone, 'Show a code'));
    const code = await phone.getByText(/^\w{4}-\w{4}$/).textContent();

    const useCode = async () => {
      const page = await site.openFront(DESKTOP);
      await press(button(page, 'I have a code'));
      await page.keyboard.type(`${code.toLowerCase().replace('-', ' ')}\n`);
      return page;
    };
    await isInRooms(await useCode(), 'Guest');
    await alert(await useCode(), /code/);

    await phone.clock.setSystemTime(Date.now() + 601_000);
    await button(phone, 'Show a code').waitFor();
    assert.equal(await phone.locator('#code').textContent(), '');
  });

  it('a name that is taken points to the code and the password', async () => {
    await server.signUp('First');
    const page = await site.openFront(PHONE);
    await page.getByLabel('Name').fill('first');
    await press(button(page, 'Play'));
    await alert(page, 'That name is taken. If it is yours, use a code or your password.');
  });

  it('a browser that keeps nothing does not use up the name', async () => {
    const page = await site.openFront(PHONE);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('refused');
      };
    });
    await page.getByLabel('Name').fill('Unkept');
    await press(button(page, 'Play'));
    await alert(page, /keeps no site data/);
    assert.equal((await server.signUp('Unkept')).name, 'Unkept');
  });

  it("a second tab cannot replace a guest's token with a new user's", async () => {
    const page = await site.openFront(DESKTOP);
    const tab = await page.context().newPage();
    await tab.goto('/');
    await page.getByLabel('Name').fill('Twice');
    await press(button(page, 'Play'));
    await isInRooms(tab, 'Twice');
  });

  it('a password is set later, and then logs in', async () => {
    const user = await server.signUp('Careful');
    const page = await openAccount(user);
    await page.getByText(WARNING).waitFor();
    await page.getByLabel('New password').fill('short');
    await press(button(page, 'Set password'));
    await alert(page, /6/);
    await page.getByLabel('New password').fill(PASSWORD);
    await press(button(page, 'Set password'));
    await page.getByText('You have one.').waitFor();

    await press(button(page, 'Log out'));
    await press(button(page, 'I have a password'));
    await assert.rejects(server.ask(user, 'GET', 'rooms'), /unauthorized/);
    await page.getByText(WARNING).waitFor();
    await logIn(page, 'Careful', 'not the secret');
    await alert(page, /password/);
    await logIn(page, 'Careful', PASSWORD);
    await isInRooms(page, 'Careful');
  });

  it('loopback has no warning, and is not offered to another device', async () => {
    const page = await site.openFront(DESKTOP, site.loopback);
    await press(button(page, 'I have a password'));
    await page.getByLabel('Password').waitFor();
    assert.ok(await page.getByText(WARNING).isHidden());
    await server.signUp('Local', PASSWORD);
    await logIn(page, 'Local', PASSWORD);
    await isInRooms(page, 'Local');
    await press(button(page, 'Account'));
    await press(button(page, 'Show a code'));
    await page.getByText('Open this game there').waitFor();
  });

  it('a guest is asked before logging out, which frees the seat and voids the token', async () => {
    const user = await server.signUp('Leaver');
    const room = await server.seat('Left', user);
    const page = await openAccount(user);
    await press(button(page, 'Log out'));
    await page.getByText('You cannot come back as Leaver without a password or another').waitFor();
    await press(button(page, 'Set a password'));
    await page.getByLabel('New password').waitFor();
    await press(button(page, 'Log out'));
    await press(button(page, 'Log out anyway'));
    await button(page, 'Play').waitFor();
    await assert.rejects(server.ask(user, 'GET', 'rooms'), /unauthorized/);
    assert.equal((await server.room(await server.signUp('Next'), room)).players, 0);

    const stale = await site.open(PHONE, '/battle', user);
    await button(stale, 'Play').waitFor();
  });

  it('a guest is still known after another server has answered at the same address', async () => {
    const page = await site.openRooms(PHONE, await server.signUp('Regular'));
    const refusal = { status: 401, json: { error: 'unauthorized', message: 'log in first' } };
    await page.route(/\d\/api\/(account|events)/, (route) => route.fulfill(refusal));
    await page.reload({ waitUntil: 'commit' });
    await button(page, 'Play').waitFor();
    await page.unrouteAll();
    await page.reload({ waitUntil: 'commit' });
    await isInRooms(page, 'Regular');
  });

  it('a Log out that fails says so, and can be tried again', async () => {
    const user = await server.signUp('Stuck', PASSWORD);
    const page = await openAccount(user);
    await page.route('**/api/sessions', (route) => route.abort(), { times: 1 });
    await press(button(page, 'Log out'));
    await alert(page, 'The server does not answer.');
    assert.equal(await pathOf(page), '/rooms');
    await press(button(page, 'Log out'));
    await until(() => pathOf(page), '/');
    await assert.rejects(server.ask(user, 'GET', 'rooms'), /unauthorized/);
  });

  it('an address that is nearly right leads to a page', async () => {
    const page = await site.openRooms(PHONE, await server.signUp('Lost'));
    const wanted = { '/achievements/': '/achievements', '/rooms/': '/rooms', '/login': '/rooms' };
    for (const [typed, path] of Object.entries({ ...wanted, '/no/such/page': '/rooms' })) {
      await page.goto(typed, { waitUntil: 'commit' });
      await until(() => pathOf(page), path);
    }
    await button(await site.open(PHONE, '/login'), 'Play').waitFor();
  });
});
