import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE, STREAM, Site, button, card, pathOf, press, until } from './support/site.js';

describe('the way back into a running match', () => {
  const site = Site.forSuite('short');
  const { server } = site;

  /** The page is in the match if a play goes out, and its effect comes back on the stream. */
  async function playsOn(page) {
    await press(card(page, 'Farm'));
    await page.locator('#holdings-0 .count', { hasText: '2 Farm' }).waitFor({ state: 'attached' });
    await page.locator('#outage').waitFor({ state: 'hidden' });
  }

  const chat = (page) => page.locator('#chat-lines .line').allTextContents();

  it('a reload, which keeps the notifications', async () => {
    const { page } = await site.openMatch(PHONE);
    const hasNews = async () => {
      await press(button(page, 'News'));
      await page.locator('#journal-list').getByText('Gold lies idle').waitFor();
      await press(button(page, 'Close'));
    };
    await hasNews();
    await page.reload();
    await hasNews();
    await playsOn(page);
  });

  it('the Back button, and the address of any other page', async () => {
    const [user, rival] = [await server.signUp('Back'), await server.signUp('Forth')];
    await server.seat('History', rival);
    await server.stay(rival);
    const page = await site.open(PHONE, '/', user);
    await press(button(page, 'Join History'));
    const isAway = () => page.evaluate(() => window.hasLeft === undefined);
    for (const path of [null, null, '/', '/achievements']) {
      await card(page, 'Farm').waitFor();
      await page.evaluate((to) => {
        window.hasLeft = false;
        setTimeout(() => (to ? location.assign(to) : history.back()));
      }, path);
      await until(isAway);
      await until(() => pathOf(page), '/battle');
    }
    await playsOn(page);
  });

  it('a phone that slept without its network, with the chat that it missed', async () => {
    const { page, rival, room } = await site.openMatch(PHONE);
    const device = await page.context().newCDPSession(page);
    await page.context().setOffline(true);
    await page.locator('#outage').waitFor();
    await until(() => card(page, 'Farm').isDisabled());
    await device.send('Page.setWebLifecycleState', { state: 'frozen' });
    await server.say(rival, room, 'Asleep?');
    await server.play(rival, 'raid');
    await device.send('Page.setWebLifecycleState', { state: 'active' });
    await page.context().setOffline(false);
    await page.locator('.attack', { hasText: 'Raid' }).waitFor();
    await until(() => chat(page), [`${rival.name} Asleep?`]);
    await playsOn(page);
  });

  it('a phone that wakes to a connection which died without a word', async () => {
    const { page } = await site.openMatch(PHONE);
    let streams = 0;
    // The first stream is never answered.
    await page.route(STREAM, (route) => (streams++ > 0 ? route.continue() : undefined));
    await page.reload();
    await until(() => streams, 1);
    await page.clock.setSystemTime(Date.now() + 30_000);
    await playsOn(page);
  });

  it('a quiet stream, which is kept, and a broken one, which gets a new ticket', async () => {
    const page = await site.open(PHONE, '/', await server.signUp('Quiet'));
    await button(page, 'Join The Ford').waitFor();
    const tickets = [];
    page.on('request', (request) => {
      if (STREAM.test(request.url()))
        tickets.push(new URL(request.url()).searchParams.get('ticket'));
    });
    await page.route(STREAM, (route) => route.fulfill({ contentType: 'text/event-stream' }), {
      times: 1,
    });
    await page.reload();
    await button(page, 'Join The Ford').waitFor();
    // Longer than the silence that the page takes for a dead connection.
    await page.waitForTimeout(11_000);
    assert.equal(tickets.length, 2);
    assert.notEqual(tickets[0], tickets[1]);
  });

  it('a server that crashes and starts again', async () => {
    const { page, user, rival, room } = await site.openMatch(PHONE);
    const say = (text) => server.say(rival, room, text);
    const { id } = await server.match(user);
    await say('Before');
    await until(() => chat(page), [`${rival.name} Before`]);
    // A card that still looked ready would take a tap, and lose it.
    const farm = await card(page, 'Farm').elementHandle();
    await page.locator('#outage').evaluate((outage, face) => {
      const note = () => (window.wasDisabled ??= face.getAttribute('aria-disabled'));
      new MutationObserver(note).observe(outage, { attributes: true });
    }, farm);
    await server.kill();
    await page.locator('#outage').waitFor();
    assert.equal(await page.evaluate(() => window.wasDisabled), 'true');
    await server.start();
    await say('After');
    await playsOn(page);
    await until(() => chat(page), [`${rival.name} Before`, `${rival.name} After`]);
    assert.equal((await server.match(user)).id, id);
  });

  it('one who has no match is sent to the rooms', async () => {
    const page = await site.open(PHONE, '/battle', await server.signUp('Early'));
    await button(page, 'Join The Ford').waitFor();
  });
});
