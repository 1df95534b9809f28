import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { DESKTOP, PHONE, Site, button, card, cutOff, press, until } from './support/site.js';

/** Runs all of axe's default rules, and looks for anything that sticks out at the side. */
async function audit(page, what) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const results = await window.axe.run({ resultTypes: ['violations'], preload: false });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  });
  assert.deepEqual(violations, [], what);
  const tooWide = await page.evaluate((width) => {
    const boxes = document.querySelectorAll('html, dialog[open], dialog[open] .scroll, .rows');
    return [...boxes]
      .filter((box) => box.scrollWidth > Math.min(box.clientWidth, width))
      .map((box) => `${box.tagName}#${box.id}`);
  }, page.viewportSize().width);
  assert.deepEqual(tooWide, [], what);
}

describe('access', () => {
  const site = Site.forSuite('short');
  const { server } = site;

  for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    it(`every page passes axe and fits a ${size}, with the longest names`, async () => {
      const long = (start) => `${start}${size}`.padEnd(32, 'W');
      const [user, rival] = [await server.signUp(long('A')), await server.signUp(long('B'))];
      const front = await site.openFront(device);
      await audit(front, 'the first page');
      for (const way of ['I have a code', 'I have a password']) {
        await press(button(front, way));
        await audit(front, way);
      }
      await front.close();

      const page = await site.open(device, '/rooms', user);
      const auditDialog = async (key, id) => {
        await page.keyboard.press(key);
        await page.locator(`#${id}`).waitFor();
        await audit(page, id);
        await page.keyboard.press('Escape');
      };
      await button(page, 'Join The Ford').waitFor();
      await audit(page, 'the rooms');
      await auditDialog('d', 'bot');
      await page.keyboard.press('u');
      await press(button(page, 'Show a code'));
      await page.locator('#code-box').waitFor();
      await audit(page, 'the account');
      await press(button(page, 'Log out'));
      await page.locator('#last-key').waitFor();
      await audit(page, 'logging out');
      await page.keyboard.press('Escape');
      const room = await server.seat(long('C'), user);
      await server.say(user, room, 'W'.repeat(300));
      await page.locator('#chat-lines .line').waitFor();
      await audit(page, 'a seat');

      await server.ask(rival, 'POST', `rooms/${room.id}/join`);
      await server.play(rival, 'raid');
      await page.locator('.attack').waitFor();
      await audit(page, 'the battle');
      const dialogs = { v: 'towns', l: 'rules', n: 'journal', c: 'chat', p: 'menu', F1: 'help' };
      for (const [key, id] of Object.entries(dialogs)) await auditDialog(key, id);
      await server.play(user, 'festival');
      await until(() => button(page, 'Rematch').isEnabled());
      await audit(page, 'the result');

      await page.goto('/achievements');
      await page.getByRole('button', { name: user.name, pressed: true }).waitFor();
      await audit(page, 'the achievements');

      await server.ask(user, 'POST', `rooms/${room.id}/leave`);
      await page.goto('/rooms');
      await page.locator('.room').first().waitFor();
      await auditDialog('h', 'history');
      await page.goto('/cup');
      await button(page, 'New cup').waitFor();
      await auditDialog('n', 'new-cup');
      const cup = { format: 'knockout', players: 4, preset: 'wonder', draft: true };
      await server.ask(user, 'POST', 'cup', cup);
      await page.getByRole('rowheader', { name: user.name }).waitFor();
      await audit(page, 'the cup');
      await server.ask(user, 'POST', 'cup/start');
      await page.locator('.pooled').first().waitFor();
      await audit(page, 'the draft');
      await page.goto('/screen');
      await page.locator('.duel').first().waitFor();
      await audit(page, 'the shared screen');
      await server.ask(user, 'POST', 'cup/leave');

      const stage = await server.seat(long('D'), rival, await server.signUp(long('E')));
      await page.goto(`/battle?watch=${stage.id}`);
      await server.play(rival, 'raid');
      await page.locator('.attack').waitFor();
      await audit(page, 'watching');
    });
  }

  it('a phone shows the longest names whole', async () => {
    const user = await server.signUp('Wilhelmina of the Western Meadow');
    const rival = await server.signUp('Bartholomew Montgomery the Third');
    const room = await server.seat('The Old Watermill by the Meadows', user);
    const page = await site.openRooms(PHONE, user);
    assert.deepEqual(await cutOff(page, '.masthead bdi, #seat-name, #own-seat'), []);
    await page.locator('.room.chosen').scrollIntoViewIfNeeded();
    assert.deepEqual(await cutOff(page, '.room.chosen .words > *'), []);
    await server.ask(rival, 'POST', `rooms/${room.id}/join`);
    await card(page, 'Farm').waitFor();
    assert.deepEqual(await cutOff(page, '.who .name, .who > span, .reading, .tools'), []);
    await server.play(user, 'festival');
    await page.goto('/achievements');
    await page.locator('.player .own').waitFor();
    assert.deepEqual(await cutOff(page, '.player .own'), []);
  });

  it('a phone shows resources, attacks and the hand together, and they hold still', async () => {
    const { page, user, rival } = await site.openMatch(PHONE);
    const places = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const controls = '#holdings-0 .resource, .groups button, .card:visible, .tools button:visible';
    const before = await places(controls);
    await server.play(rival, 'raid');
    await server.play(rival, 'slander');
    await server.play(user, 'quarry');
    const fatal = (hasText) => page.locator('.attack', { hasText }).getByText('Fatal');
    await fatal('Slander').waitFor();
    assert.ok(await fatal('Raid').isHidden());
    await card(page, 'Smelter').and(page.locator(':not(.barred)')).waitFor();
    assert.deepEqual(await places(controls), before);
    const warnings = await places('.attack, #defend');
    for (const { top, left, bottom, right, height } of [...before, ...warnings]) {
      assert.ok(height > 0 && top >= 0 && left >= 0 && right <= 360 && bottom <= 640);
    }
    assert.ok(warnings.every(({ bottom }) => bottom <= before[0].top));
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  });

  it('a screen reader hears of an attack once, and nothing of the clocks', async () => {
    const { page, user, rival } = await site.openMatch(PHONE);
    await page.evaluate(() => {
      window.heard = [];
      for (const region of document.querySelectorAll('[aria-live], [role=alert], [role=status]')) {
        const listener = new MutationObserver(() => window.heard.push(region.textContent));
        listener.observe(region, { childList: true, characterData: true, subtree: true });
      }
    });
    const heard = () => page.evaluate(() => window.heard);
    const { seconds } = await server.play(rival, 'raid');
    await until(async () =>
      /Attack: Raid, by Troops, in \d+ seconds: −8 Power/.test(await heard()),
    );
    await until(async () => (await server.match(user)).seconds > seconds + 3);
    const all = await heard();
    const times = (pattern) => all.filter((text) => pattern.test(text)).length;
    assert.equal(times(/Raid/), 1);
    assert.ok(times(/forfeits/) <= 1, all.join('\n'));
    assert.equal(times(/\d:\d\d|a minute/), 0);
  });
});
