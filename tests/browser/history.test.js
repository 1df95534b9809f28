import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { DESKTOP, PHONE, Site, button, cutOff, press } from './support/site.js';

describe('after a match', () => {
  const site = Site.forSuite('short');
  const { server } = site;

  it('the charts show Power and economy, with the attacks marked', async () => {
    const { page, user, rival } = await site.openMatch(PHONE);
    await server.play(rival, 'catapult');
    for (const name of [/^Power over the match/, /^Economy over the match/]) {
      await page.getByRole('img', { name }).waitFor();
    }
    assert.equal(await page.locator('.chart polyline').count(), 4);
    const marks = page.locator('.chart .mark.own');
    assert.equal(await marks.count(), 2);
    assert.match(
      await marks.first().getAttribute('title'),
      new RegExp(`Catapult hit ${user.name}`),
    );
    assert.deepEqual(await cutOff(page, '.chart, .legend span, #result button'), []);
  });

  it('the history lists the matches, newest first, and downloads their replays', async () => {
    const user = await server.signUp('Archivist');
    const newcomer = await site.openRooms(DESKTOP, user);
    await newcomer.keyboard.press('h');
    await newcomer.getByText('You have no finished match here yet.').waitFor();
    await newcomer.close();
    const rival = await server.signUp('Other');
    const room = await server.seatIn({ name: 'Annals', preset: 'blitz' }, user, rival);
    await server.ask(user, 'POST', 'match/resign');
    for (const one of [user, rival]) await server.ask(one, 'POST', `rooms/${room.id}/join`);
    const { id } = await server.ask(rival, 'POST', 'match/resign');
    const page = await site.openRooms(DESKTOP, user);
    await press(button(page, 'History'));
    await page.locator('.past', { hasText: /Won against Other.*Blitz/ }).waitFor();
    assert.deepEqual(await page.locator('.past h3').allTextContents(), [
      'Won against Other',
      'Lost to Other',
    ]);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page.locator('.past button').first()),
    ]);
    assert.equal(download.suggestedFilename(), `match-${id}.replay`);
    const headers = { Authorization: `Bearer ${user.token}` };
    const replay = await fetch(`${site.loopback}/api/history/${id}/replay`, { headers });
    assert.equal(readFileSync(await download.path(), 'utf8'), await replay.text());
  });
});
