import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DESKTOP, PHONE, Site, button, card, press, until } from './support/site.js';

describe('presets and the draft', () => {
  const site = Site.forSuite('short');
  const { server } = site;

  it("a room's creator chooses them, and the list shows them", async () => {
    const user = await server.signUp('Maker');
    const page = await site.openRooms(PHONE, user);
    await press(button(page, 'New room'));
    await page.getByLabel('Its name').fill('Quick picks');
    await page.getByRole('radio', { name: 'Blitz' }).check();
    await page.getByRole('radio', { name: 'Draft' }).check();
    await page.getByText('About four minutes.').waitFor();
    await press(button(page, 'Make and join'));
    await until(() => page.locator('.room.chosen .tag').allTextContents(), ['Blitz', 'Draft']);
    const { preset, draft } = (await server.ask(user, 'GET', 'rooms')).at(-1);
    assert.deepEqual({ preset, draft }, { preset: 'blitz', draft: true });
  });

  it("a duel has its preset's aim, Power and goal, and so has the next", async () => {
    const user = await server.signUp('Mason');
    const page = await site.openRooms(DESKTOP, user);
    await page.keyboard.press('d');
    await page.getByRole('radio', { name: 'Expert' }).check();
    await page.getByRole('radio', { name: 'Wonder' }).check();
    await press(button(page, 'Start'));
    await page.locator('#power-1', { hasText: /Expert.*\/ 270/ }).waitFor();
    const { id, aim } = await server.match(user);
    assert.equal(await page.locator('.aim').textContent(), aim);
    assert.deepEqual(await page.locator('.goal').allTextContents(), Array(2).fill('Wonder 0 / 4'));
    await server.ask(user, 'POST', 'match/resign');
    await until(() => button(page, 'Play again').isEnabled());
    await page.keyboard.press('r');
    await until(async () => (await server.match(user)).id > id);
    assert.equal((await server.match(user)).setup.preset, 'wonder');
  });

  it('two pages pick in turns, by touch and by key, while the towns stand still', async () => {
    const users = [await server.signUp('First'), await server.signUp('Second')];
    await server.seatIn({ name: 'Picks', draft: true }, ...users);
    if (!(await server.match(users[0])).draft.your_turn) users.reverse();
    const phone = await site.open(PHONE, '/battle', users[0]);
    const desktop = await site.open(DESKTOP, '/battle', users[1]);
    await phone.getByRole('heading', { name: 'Your pick' }).waitFor();
    await desktop.getByRole('heading', { name: `${users[0].name} is picking` }).waitFor();
    const { pool, picks_left } = (await server.match(users[0])).draft;
    const { cards } = await server.ask(null, 'GET', 'catalog');
    const first = cards.find(({ id }) => id === pool[0].id);
    assert.equal(await phone.locator('.pooled').count(), pool.length);
    await desktop.locator('.pooled').first().getByText(first.text[0]).waitFor();
    await press(phone.locator('.pooled').first());
    await phone.locator('#reader').getByText(first.text[0]).waitFor();

    const shown = () => desktop.locator('.header, .holdings').allTextContents();
    const [before, time] = [await shown(), await desktop.locator('#pick-time').textContent()];
    for (let look = 0; look < 6; look++) assert.deepEqual(await sleep(200).then(shown), before);
    await until(async () => (await desktop.locator('#pick-time').textContent()) !== time);

    await desktop.keyboard.press('q');
    await desktop.locator('#complaint', { hasText: 'It is not your turn to pick.' }).waitFor();
    await press(button(phone, 'Pick'));
    await desktop.locator('.pooled.taken-rival', { hasText: first.name }).waitFor();
    await desktop.keyboard.press('q');
    await desktop.locator('#complaint', { hasText: 'That card is taken.' }).waitFor();
    await desktop.keyboard.press('w');
    await phone.getByText(`Picks left: ${picks_left - 2}`).waitFor();
    assert.equal(await phone.locator('#picks-own .pick, #picks-rival .pick').count(), 2);

    await server.finishDraft(...users);
    await card(phone, first.name).waitFor();
    await card(desktop, 'Farm').waitFor();
    assert.equal(await card(desktop, first.name).count(), 0);
    assert.ok(await phone.locator('#draft').isHidden());
  });

  it('a match that is resigned in its draft shows its result', async () => {
    const user = await server.signUp('Quitter');
    await server.ask(user, 'POST', 'match', { draft: true });
    const page = await site.open(PHONE, '/battle', user);
    await page.locator('.pooled').first().waitFor();
    await server.ask(user, 'POST', 'match/resign');
    await page.getByRole('heading', { name: 'You resigned.' }).waitFor();
    assert.equal(await page.locator('#draft:visible, #hand:visible').count(), 0);
  });
});
