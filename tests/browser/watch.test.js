import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DESKTOP, PHONE, Site, button, pathOf, press, until } from './support/site.js';

describe('spectators and muting', () => {
  const site = Site.forSuite('short');
  const { server } = site;
  const lines = (page) => page.locator('#chat-lines .line').allTextContents();

  /** Starts a match in a room, and has a third user watch it from the list. */
  async function watch(device, name, setup) {
    const [blue, red, fan] = await Promise.all(
      ['Blue', 'Red', 'Fan'].map((who) => server.signUp(`${who} ${name}`)),
    );
    const room = await server.seatIn({ name, ...setup }, blue, red);
    const page = await site.openRooms(device, fan);
    await press(button(page, `Watch ${name}`));
    await page.locator('.header', { hasText: red.name }).waitFor();
    const spectators = async () => (await server.room(blue, room)).spectators;
    return { page, blue, red, fan, room, spectators };
  }

  it('a spectator sees both towns and no cards, and stays for the next match', async () => {
    const { page, blue, red, room, spectators } = await watch(PHONE, 'Arena');
    await server.play(blue, 'raid');
    await server.play(red, 'arson');
    await until(() => page.locator('.attack').count(), 2);
    assert.equal(await page.locator('.card, #defend:visible').count(), 0);
    await server.ask(blue, 'POST', 'match/resign');
    await page.locator('#headline', { hasText: `${red.name} won` }).waitFor();
    assert.doesNotMatch(await page.locator('#page').innerText(), /\byour?\b|Rematch/i);
    for (const one of [blue, red]) await server.ask(one, 'POST', `rooms/${room.id}/join`);
    await page.locator('#gallery').waitFor();
    await press(button(page, 'Leave'));
    await until(() => pathOf(page), '/rooms');
    await until(spectators, 0);
  });

  it('a spectator follows a draft, and Back stops watching', async () => {
    const { page, blue, red, spectators } = await watch(DESKTOP, 'Market', { draft: true });
    await page.getByRole('heading', { name: /Market is picking/ }).waitFor();
    assert.equal(await page.locator('.pooled[aria-disabled=false]').count(), 0);
    await server.finishDraft(blue, red);
    await page.locator('#gallery').waitFor();
    await page.evaluate(() => history.back());
    await until(spectators, 0);
  });

  it('spectators chat among themselves, and go on watching after a restart', async () => {
    const { page, blue, red, fan, room, spectators } = await watch(DESKTOP, 'Stands');
    await server.say(blue, room, 'between us');
    await page.keyboard.press('c');
    await page.keyboard.type('go, nervous blue\n');
    await until(() => lines(page), [`${fan.name} go, nervous blue`]);
    assert.equal((await server.ask(red, 'GET', `rooms/${room.id}/messages`)).length, 1);
    await server.kill();
    await page.locator('#outage').waitFor();
    await server.start();
    await until(spectators, 1);
    await server.play(red, 'raid');
    await page.locator('.attack').waitFor();
  });

  it("muting hides a player's earlier and later lines, until it is undone", async () => {
    const { page, user, rival, room } = await site.openMatch(PHONE);
    await server.say(rival, room, 'one');
    await press(page.locator('#chat-button'));
    await press(button(page, `Mute ${rival.name}`));
    await until(() => lines(page), []);
    await server.say(rival, room, 'two');
    await server.say(user, room, 'three');
    await until(() => lines(page), [`${user.name} three`]);
    await page.reload();
    await press(page.locator('#chat-button'));
    await press(button(page, `Unmute ${rival.name}`));
    await until(
      () => lines(page),
      [`${rival.name} one`, `${rival.name} two`, `${user.name} three`],
    );
  });
});
