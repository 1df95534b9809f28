import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PASSWORD } from './support/server.js';
import {
  DESKTOP,
  MOTION,
  PHONE,
  Site,
  button,
  card,
  pathOf,
  press,
  until,
} from './support/site.js';

describe('playing', () => {
  const site = Site.forSuite('short');
  const { server } = site;
  const farms = async (user) => (await server.match(user)).you.buildings.farm;

  async function signUp(device, name) {
    const page = await site.openFront(device);
    await page.getByLabel('Name').fill(name);
    await press(button(page, 'Play'));
    return page;
  }

  it('a phone and a desktop play a whole match, and then a rematch', async () => {
    const blue = await signUp({ ...PHONE, ...MOTION }, 'Blue');
    await press(button(blue, 'Join The Ford'));
    await blue.getByLabel('Message').fill('Anyone there?');
    await press(button(blue, 'Send'));
    assert.equal(await blue.evaluate(() => isSecureContext), false);

    const red = await signUp(DESKTOP, 'Red');
    await red.getByText('Blue is waiting').waitFor();
    await press(button(red, 'Join The Ford'));
    await press(card(blue, 'Farm'));
    await red.locator('#holdings-1 .count', { hasText: '2 Farm' }).waitFor();
    await press(button(red, 'Chat 1 unread'));
    await red.locator('#chat').getByText('Anyone there?').waitFor();
    await red.getByLabel('Message', { exact: true }).fill('Here I come.');
    await red.keyboard.press('Enter');
    await blue.locator('#chat-lines', { hasText: 'Here I come.' }).waitFor({ state: 'attached' });

    await press(button(red, 'Attack'));
    await press(card(red, 'Raid'));
    await blue.locator('.attack', { hasText: 'Raid' }).waitFor();
    await press(blue.getByRole('button', { name: 'Defend Militia' }));
    await blue.locator('.attack', { hasText: '60% blocked' }).waitFor();
    await press(card(red, 'Catapult'));
    await red.getByRole('heading', { name: "Victory. Your rival's Power is broken." }).waitFor();
    await blue.getByRole('heading', { name: 'Defeat. Your Power is broken.' }).waitFor();
    await red.locator('#earned', { hasText: 'Rout' }).waitFor();

    await press(button(blue, 'Rematch'));
    await red.locator('#result').getByText('wants a rematch').waitFor();
    await press(button(red, 'Rematch'));
    await card(red, 'Farm').waitFor();
    await press(button(blue, 'Menu'));
    await press(button(blue, 'Resign'));
    await press(blue.locator('#give-up'));
    await red.getByRole('heading', { name: 'Your rival resigned.' }).waitFor();
    await press(button(red, 'Leave'));
    await press(red.getByRole('link', { name: 'Achievements' }));
    await red.getByRole('button', { name: /Red.*won 1, lost 0/, pressed: true }).waitFor();
    await blue.locator('#result').getByText('Your rival has left.').waitFor();
  });

  it('a double tap plays once, even a card that needs no rest', async () => {
    const { page, user } = await site.openMatch(PHONE);
    const box = await card(page, 'Farm').boundingBox();
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    const input = await page.context().newCDPSession(page);
    // The taps carry their own times, so a slow machine cannot draw them apart.
    const tapAt = async (timestamp) => {
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await input.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp,
      });
    };
    const isReady = () => card(page, 'Farm').isEnabled();

    const first = Date.now() / 1000;
    await tapAt(first);
    await until(() => farms(user), 2);
    await until(isReady);
    await tapAt(first + 0.25);
    await press(card(page, 'Sawmill'));
    await until(async () => (await server.match(user)).you.buildings.sawmill, 2);
    assert.equal(await farms(user), 2);
    await press(card(page, 'Farm'));
    await until(() => farms(user), 3);
  });

  it('a play whose answer is lost is sent again, and applies once', async () => {
    const { page, user } = await site.openMatch(PHONE);
    const ids = [];
    // With its clock stopped, the page cannot find the play too old to send again.
    await page.clock.setFixedTime(Date.now());
    await page.route('**/api/match/plays', async (route) => {
      const play = route.request().postDataJSON();
      if (ids.push(play.request_id) > 1) return route.continue();
      await server.ask(user, 'POST', 'match/plays', play);
      return route.abort();
    });
    await press(card(page, 'Farm'));
    await until(() => ids.length, 2);
    await until(() => card(page, 'Farm').isEnabled());
    assert.equal(ids[0], ids[1]);
    assert.equal(await farms(user), 2);
  });

  it('the keyboard alone gets from the first page to a victory', async () => {
    const [user, rival] = [await server.signUp('Typist', PASSWORD), await server.signUp('Other')];
    const room = await server.seat('Keys', rival);
    await server.stay(rival);
    const page = await site.open(DESKTOP, '/');
    const { keyboard } = page;
    const hasFocus = (locator) => locator.evaluate((one) => one === document.activeElement);
    const tabTo = async (locator) => {
      for (let tabs = 0; !(await hasFocus(locator)); tabs++) {
        assert.ok(tabs < 40, `Tab does not reach ${locator}`);
        await keyboard.press('Tab');
      }
    };
    await page.waitForLoadState();
    await until(() => hasFocus(page.getByLabel('Name')));
    await keyboard.type('Typist');
    for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await keyboard.press(key);
    await keyboard.type(`${PASSWORD}\n`);
    await tabTo(button(page, 'Join Keys'));
    const empty = await button(page, 'Join Heron Bridge').boundingBox();
    const waiting = await button(page, 'Join Keys').boundingBox();
    assert.ok(waiting.y < empty.y, 'a room in which somebody waits comes first');
    await keyboard.press('Enter');

    await card(page, 'Farm').waitFor();
    await keyboard.press('q');
    await until(() => farms(user), 2);
    await server.play(rival, 'raid');
    await page.getByRole('button', { name: 'Defend Militia' }).waitFor();
    await keyboard.press('Space');
    await page.locator('.attack', { hasText: '60% blocked' }).waitFor();

    await keyboard.type('cqq 12\n');
    const said = async () => (await server.ask(user, 'GET', `rooms/${room.id}/messages`))[0]?.text;
    await until(said, 'qq 12');
    await page.locator('#chat').waitFor({ state: 'hidden' });
    assert.equal(await farms(user), 2, 'typing played a card');

    // The key that follows a dialog at once is not lost to it.
    for (const key of ['c', 'Escape', '2']) await keyboard.press(key);
    await tabTo(card(page, 'Festival'));
    const clock = await page.locator('#time-left').textContent();
    await until(async () => (await page.locator('#time-left').textContent()) !== clock);
    assert.ok(await hasFocus(card(page, 'Festival')), 'an update took the focus');
    await keyboard.press('Enter');
    await until(() => hasFocus(page.getByRole('heading', { name: 'Victory' })));
    await until(() => button(page, 'Leave').isEnabled());
    await keyboard.press('Escape');
    await until(() => pathOf(page), '/rooms');
  });

  it('a bot joins a room, and waits while the menu is open', async () => {
    const user = await server.signUp('Alone');
    const page = await site.open(PHONE, '/rooms', user);
    const status = async () => (await server.match(user)).status;
    await page.locator('.room').first().waitFor();
    await press(button(page, 'New room'));
    await page.getByLabel('Its name').fill('Workshop');
    await press(button(page, 'Make and join'));
    await press(button(page, 'Play a bot instead'));
    await page.getByLabel('Economy').check();
    await press(button(page, 'Start'));
    await page.locator('#power-1', { hasText: 'Easy economy bot' }).waitFor();
    await press(button(page, 'Menu'));
    await until(status, 'paused');
    await page.reload();
    await press(button(page, 'Resume'));
    await until(status, 'running');
  });

  it('the tutorial leads to its cards, and a locked card says why', async () => {
    const page = await site.open(PHONE, '/rooms', await server.signUp('Pupil'));
    await button(page, 'Join Heron Bridge').waitFor();
    await press(page.getByRole('button', { name: 'Tutorial' }));
    for (const name of ['Farm', 'Cottage', 'Quarry', 'Shrine']) {
      await press(card(page, name).and(page.locator('.wanted')));
    }
    await page.locator('#lesson', { hasText: '5/8' }).waitFor();
    await card(page, 'Militia').waitFor();

    const duel = await site.openMatch(PHONE);
    await card(duel.page, 'Smelter').tap({ force: true });
    await until(
      () => duel.page.locator('#complaint').textContent(),
      'Smelter: Needs 1 more Quarry. Waiting will not be enough.',
    );
  });
});
