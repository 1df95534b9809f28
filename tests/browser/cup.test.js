import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  DESKTOP,
  PHONE,
  Site,
  button,
  card,
  cutOff,
  pathOf,
  press,
  until,
} from './support/site.js';

const TELEVISION = { ...DESKTOP, viewport: { width: 1280, height: 720 } };

describe('the cup and the shared screen', () => {
  const site = Site.forSuite('short');
  const { server } = site;
  const heading = (page, name) => page.getByRole('heading', { name }).waitFor();
  const signUp = (...names) => Promise.all(names.map((name) => server.signUp(name)));

  it('with no cup, the screen shows the matches and the leaders, after a login', async () => {
    const [ada, ben] = await signUp('Ada', 'Ben');
    await server.seatIn({ name: 'Friendly', preset: 'blitz' }, ada, ben);
    const page = await site.open(TELEVISION, '/screen');
    await page.getByLabel('Name').fill('Television');
    await page.keyboard.press('Enter');
    await heading(page, 'Best players');
    await page.getByRole('rowheader', { name: 'Ada' }).waitFor();
    await page.locator('.duel', { hasText: /Friendly.*Ada.*\/ 86.*Ben/ }).waitFor();
    await server.ask(ada, 'POST', 'match/resign');
    await page.getByText('No match is running.').waitFor();
  });

  it('a cup is opened, entered, started, played and watched', async () => {
    const [host, guest, ...others] = await signUp('Host', 'Guest', 'Third', 'Fourth');
    const page = await site.openRooms(DESKTOP, host);
    await press(page.getByRole('link', { name: /^Cup/ }));
    await press(button(page, 'New cup'));
    await page.getByRole('radio', { name: 'Knockout' }).check();
    await press(button(page, 'Open and enter'));
    await heading(page, '1 of 4 have entered');

    const phone = await site.open(PHONE, '/cup', guest);
    for (const [name, count] of [
      ['Enter the cup', 2],
      ['Leave the cup', 1],
      ['Enter the cup', 2],
    ]) {
      await press(button(phone, name));
      await heading(page, `${count} of 4 have entered`);
    }
    assert.ok(await button(phone, 'Start the cup').isHidden());
    await phone.goto('/achievements');
    for (const other of others) {
      await server.stay(other);
      await server.ask(other, 'POST', 'cup/join');
    }
    await press(button(page, 'Start the cup'));
    for (const one of [page, phone]) await card(one, 'Farm').waitFor();
    await phone.close();

    await server.ask(host, 'POST', 'match/resign');
    await until(() => button(page, 'Back to the cup').isEnabled());
    assert.equal(await page.locator('#result button:visible').count(), 1);
    await page.keyboard.press('r');
    await page.getByText('You are out.').waitFor();
    await press(page.getByRole('button', { name: /^Watch/ }));
    await page.locator('#gallery', { hasText: 'Cup, round 1' }).waitFor();
    await press(button(page, 'Leave'));
    await until(() => pathOf(page), '/cup');
    await press(button(page, 'Leave the cup'));
    await press(button(page, 'Leave'));
    await page.getByRole('rowheader', { name: 'Host left' }).waitFor();
    for (const one of [guest, ...others]) await server.ask(one, 'POST', 'cup/leave');
    await heading(page, /has won the cup/);
  });

  it("a cup's match against a bot does not pause, and sixteen fit the screen", async () => {
    const [user, viewer] = await signUp('Lonely', 'Viewer');
    const page = await site.openRooms(PHONE, user);
    await server.ask(user, 'POST', 'cup', { format: 'round_robin', players: 16, preset: 'blitz' });
    await page.getByRole('link', { name: 'Cup 1 of 16 have entered' }).waitFor();
    await server.ask(user, 'POST', 'cup/start');
    await card(page, 'Farm').waitFor();
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await press(button(page, 'Menu'));
    await page.getByRole('dialog', { name: 'The match goes on' }).waitFor();

    const screen = await site.open(TELEVISION, '/screen', viewer);
    await heading(screen, 'Round 1 of 15');
    assert.equal(await screen.locator('tbody tr').count(), 16);
    assert.equal(await screen.locator('#pairings li').count(), 8);
    assert.deepEqual(await cutOff(screen, 'tbody tr, #pairings li, .duel'), []);
    assert.deepEqual(
      asked.filter((url) => url.endsWith('/pause')),
      [],
    );
  });
});
