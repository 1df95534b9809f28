import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { DESKTOP, PHONE, Site, button, cutOff, press, until } from './support/site.js';

const PLAYERS = 105;

describe('the achievements', () => {
  const site = Site.forSuite();
  const users = [];
  const places = (page) => page.locator('.place').allTextContents();
  const upTo = (last) => Array.from({ length: last }, (_, index) => String(index + 1));

  before(async () => {
    for (const place of upTo(PLAYERS)) users.push(await site.server.signUp(`Player ${place}`));
  });

  it('come a hundred players at a time', async () => {
    const page = await site.open(DESKTOP, '/achievements');
    await until(() => places(page), upTo(100));
    await press(button(page, 'Show more players'));
    await until(() => places(page), upTo(PLAYERS));
    assert.ok(await button(page, 'Show more players').isHidden());
  });

  it("keep the player's own row in sight on a phone, whatever its page", async () => {
    for (const place of [40, 103]) {
      const page = await site.open(PHONE, '/achievements', users[place - 1]);
      const own = page.getByRole('button', { name: `${place} Player ${place} `, pressed: true });
      await own.waitFor();
      assert.deepEqual(await cutOff(page, '[aria-pressed=true]'), []);
      await press(button(page, 'Show more players'));
      await until(() => places(page), upTo(PLAYERS));
      assert.deepEqual(await cutOff(page, '[aria-pressed=true]'), []);
    }
  });
});
