import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PHONE, Site, button, card, press, until } from './support/site.js';

/** Longer than the `away_limit` of `mods/impatient`. */
const TOO_LONG_MS = 13_000;

describe('a player who stays away', () => {
  const site = Site.forSuite('short', 'impatient');
  const { server } = site;

  it('is told that the seat is gone, and still gets the bot that they were choosing', async () => {
    const [user, other] = [await server.signUp('Dozer'), await server.signUp('Onlooker')];
    const page = await site.openRooms(PHONE, user);
    const room = await server.seat('Nap', user);
    await press(button(page, 'Play a bot instead'));
    await page.context().setOffline(true);
    await until(async () => (await server.room(other, room)).players, 0);
    await page.context().setOffline(false);
    await page.locator('#notice', { hasText: /no longer have your seat in .Nap/ }).waitFor();
    await press(button(page, 'Start'));
    await card(page, 'Farm').waitFor();
    assert.equal((await server.match(user)).mode, 'duel');
  });

  it('is told nothing of a seat that they gave up', async () => {
    const page = await site.openRooms(PHONE, await server.signUp('Walker'));
    await press(button(page, 'Join The Ford'));
    await press(button(page, 'Leave'));
    await button(page, 'Join The Ford').waitFor();
    await page.reload();
    await button(page, 'Join The Ford').waitFor();
    assert.ok(await page.locator('#notice').isHidden());
  });

  it('finds the tutorial, or a duel with a bot in a room, paused and goes on', async () => {
    const [pupil, host] = [await server.signUp('Pupil'), await server.signUp('Host')];
    const other = await server.signUp('Bystander');
    await server.ask(pupil, 'POST', 'match', { mode: 'tutorial' });
    const sleeper = await site.open(PHONE, '/battle', pupil);
    await card(sleeper, 'Farm').waitFor();
    await sleeper.context().setOffline(true);
    const room = await server.seat('Bots', host);
    await server.ask(host, 'POST', `rooms/${room.id}/bot`, {});
    // Asking the server about either would be a sign of life.
    await sleep(TOO_LONG_MS);
    await until(async () => (await server.room(other, room)).players, 0);

    await sleeper.context().setOffline(false);
    const goesOn = async (page, user) => {
      await page.getByRole('dialog', { name: 'Paused' }).waitFor();
      await press(button(page, 'Resume'));
      await press(card(page, 'Farm'));
      await until(async () => (await server.match(user)).you.buildings.farm, 2);
    };
    await goesOn(sleeper, pupil);
    await goesOn(await site.open(PHONE, '/rooms', host), host);
  });
});
