import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DESKTOP, PHONE, Site, button, card, cutOff, press, until } from './support/site.js';

const UNCOUNTED = 'Given up too early to count towards ratings and medals.';

describe("the battle's screen", () => {
  const site = Site.forSuite('short');
  const { server } = site;

  async function openSolo(device, name, mode) {
    const user = await server.signUp(name);
    await server.ask(user, 'POST', 'match', { mode });
    await server.ask(user, 'POST', 'match/pause', { paused: true });
    const page = await site.open(device, '/battle', user);
    await press(button(page, 'Resume'));
    await until(() => card(page, 'Farm').isEnabled());
    return { page, user };
  }

  it('a menu opened offline says "Paused" only once the match is', async () => {
    const { page, user } = await openSolo(PHONE, 'Offline', 'duel');
    await page.route('**/api/match/pause', (route) => route.abort());
    await page.context().setOffline(true);
    await page.locator('#outage').waitFor();
    await press(button(page, 'Menu'));
    await page.getByRole('dialog', { name: 'Not paused yet' }).waitFor();
    // So that the server does not pause it for the player's absence.
    await server.ask(user, 'POST', 'match/pause', { paused: false });
    await page.context().setOffline(false);
    await page.locator('#outage').waitFor({ state: 'hidden' });
    await page.unrouteAll();
    await page.getByRole('dialog', { name: 'Paused', exact: true }).waitFor();
    assert.equal((await server.match(user)).status, 'paused');
    await press(button(page, 'Resume'));
    await until(async () => (await server.match(user)).status, 'running');
  });

  it('a rematch that comes at once is not covered by the last result', async () => {
    const { page, user, rival, room } = await site.openMatch(PHONE);
    // The result's own timer is held back until the next match is on the screen.
    await page.evaluate(() => {
      const later = setTimeout;
      window.held = [];
      window.setTimeout = (call, ms) => (ms === 1200 ? window.held.push(call) : later(call, ms));
    });
    await server.play(rival, 'festival');
    await page.locator('#result').waitFor();
    assert.ok(await page.getByText(UNCOUNTED).isHidden());
    for (const one of [user, rival]) await server.ask(one, 'POST', `rooms/${room.id}/join`);
    await card(page, 'Farm').waitFor();
    assert.equal(await page.evaluate(() => window.held.map((call) => call()).length), 1);
    assert.ok(await page.locator('#result').isHidden());
  });

  it('Leave does not resign a rematch that the page has yet to show', async () => {
    const { page, user, rival, room } = await site.openMatch(PHONE);
    await server.ask(rival, 'POST', 'match/resign');
    await page.getByText(UNCOUNTED).waitFor();
    await press(button(page, 'Rematch'));
    await button(page, 'Waiting…').waitFor();
    const catalog = new Promise((resolve) => page.route(/catalog\?id=/, resolve));
    await server.ask(rival, 'POST', `rooms/${room.id}/join`);
    const route = await catalog;
    await button(page, 'Leave').tap({ force: true });
    await route.continue();
    await card(page, 'Farm').waitFor();
    assert.equal((await server.match(user)).status, 'running');
  });

  it('Defend shows its price, and works beside an open sheet', async () => {
    const ways = [
      [PHONE, 'Towns', (defend) => press(defend)],
      [DESKTOP, 'News', (defend) => press(defend)],
      [DESKTOP, 'Cards', (defend) => defend.page().keyboard.press('Space')],
    ];
    for (const [device, sheet, use] of ways) {
      const { page, rival } = await site.openMatch(device);
      await server.play(rival, 'raid');
      await press(button(page, sheet));
      const defend = button(page, 'Defend Militia costs 25 Food 10 Gold');
      await defend.waitFor();
      assert.deepEqual(await cutOff(page, '#defend .figure'), []);
      await use(defend);
      await page.locator('.attack', { hasText: '60% blocked' }).waitFor();
      assert.equal(await page.locator('.sheet[open]').count(), 1);
      await press(page.locator('#power-0'));
      await page.locator('.sheet[open]').waitFor({ state: 'detached' });
      await page.close();
    }
  });

  it('every incoming attack has a banner in sight', async () => {
    for (const device of [PHONE, DESKTOP]) {
      const { page, rival } = await site.openMatch(device);
      for (const [index, id] of ['raid', 'slander', 'arson', 'raid', 'raid'].entries()) {
        await server.play(rival, id);
        await until(() => page.locator('.attack').count(), index + 1);
        const parts = '.attack, .attack .name + span, .attack .fatal:not([hidden])';
        assert.deepEqual(await cutOff(page, parts), []);
      }
      await page.close();
    }
  });

  it("every building's card shows all that it makes and uses, at any size", async () => {
    const { page } = await openSolo(DESKTOP, 'Builder', 'sandbox');
    const phones = Array.from({ length: 18 }, (_, step) => `360x${560 + step * 20}`);
    for (const size of [...phones, '640x320', '667x375', '768x1024', '1024x640', '1280x720']) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      for (const [name, effects] of Object.entries({ Smelter: 3, Castle: 4 })) {
        while ((await card(page, name).count()) === 0) await page.keyboard.press('1');
        await until(() => card(page, name).locator('.effects .figure').count(), effects);
        assert.deepEqual(await cutOff(page, '.page:not([hidden]) .effects .figure'), [], size);
      }
    }
  });
});
