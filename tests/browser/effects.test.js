import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DESKTOP, PHONE, Site, button, card, cutOff, press, until } from './support/site.js';

describe('effects, conditions and targets', () => {
  const site = Site.forSuite('short');
  const { server } = site;
  let users = 0;

  /** In a blitz, both towns start with buildings of several kinds. */
  async function openSandbox(device) {
    const user = await server.signUp(`Player ${++users}`);
    await server.ask(user, 'POST', 'match', { mode: 'sandbox', preset: 'blitz' });
    await server.stay(user);
    const page = await site.open(device, '/battle', user);
    await card(page, 'Farm').waitFor();
    return { page, user };
  }

  /** Turns the pages of a group, by its key, until one has the card. */
  async function turnTo(page, group, name) {
    for (let turns = 0; (await card(page, name).count()) === 0; turns++) {
      assert.ok(turns < 6, `group ${group} lacks ${name}`);
      await page.keyboard.press(String(group));
    }
    return card(page, name);
  }

  it("the sandbox's hand reaches every card, and each face has its whole gist", async () => {
    for (const device of [PHONE, DESKTOP]) {
      const { page, user } = await openSandbox(device);
      const gists = new Map();
      for (const group of '23451') {
        for (let known = -1; known < gists.size;) {
          known = gists.size;
          await page.keyboard.press(group);
          const faces = await page
            .locator('.page:not([hidden]) .face')
            .evaluateAll((all) =>
              all.map((face) =>
                ['.name', '.effects'].map((part) =>
                  face.querySelector(part).textContent.replace(/\s+/g, ' ').trim(),
                ),
              ),
            );
          faces.forEach(([name, gist]) => gists.set(name, gist));
          const firstFour = '.page:not([hidden]) .effects .figure:nth-child(-n + 4)';
          assert.deepEqual(await cutOff(page, firstFour), []);
        }
      }
      assert.equal(gists.size, (await server.match(user)).cards.length);
      assert.deepEqual(
        [...gists].filter(([, gist]) => !gist),
        [],
      );
      for (const [name, gist] of Object.entries({
        Harvest: /^\+\d+ Food ×3 Farm$/,
        Fair: /^\+\d+ Gold \d+ s$/,
        Blight: /^−\d+% Farm −\d+% Fishery \d+ s$/,
        Loan: /^\+\d+ Gold \d+ s:−\d+ Gold$/,
        Pitfalls: /^\d+% Troops −\d+ Soldiers \d+ s$/,
        Miners: /^−1$/,
        Agitators: /^−\d+%\d+ s$/,
        'Stone wall': /^\d+% Siege \d+% Troops$/,
        'Raider camp': /^−\d+ Power −\d+ Food$/,
      })) {
        assert.match(gists.get(name), gist);
      }
      await page.close();
    }
  });

  it('what lasts, and what is due, is shown with its time', async () => {
    const { page, user } = await openSandbox(PHONE);
    await server.play(user, 'summer_fair');
    await server.play(user, 'bank_loan');
    for (const hasText of [/Fair: in effect\. \d/, /Loan: still to come\. \d/]) {
      await page.locator('#defences-0 li', { hasText }).waitFor();
    }
    await press(button(page, 'Towns'));
    await page.locator('#towns .row', { hasText: /Loan: still to come.*Time left: \d/ }).waitFor();
  });

  it('an attack that only lasts is not shown as harmless', async () => {
    const { page, user, rival } = await site.openMatch(PHONE);
    await server.play(rival, 'raid');
    const match = await server.match(user);
    Object.assign(match.you.incoming[0], { changes: [], lasts: 60 });
    await site.answerStream(page, [['match', match]]);
    await page.reload();
    await page.locator('.attack', { hasText: /harm for 60\ss/ }).waitFor();
  });

  it('a partly blocked attack shows each of its three losses', async () => {
    const wide = { ...DESKTOP, viewport: { width: 1280, height: 720 } };
    for (const device of [PHONE, DESKTOP, wide]) {
      const { page, user, rival } = await site.openMatch(device);
      await server.play(rival, 'raid');
      const match = await server.match(user);
      const [attack] = match.you.incoming;
      const losses = ['gold', 'food', 'wood'].map((id) => ({ id, amount: -12 }));
      Object.assign(attack, { changes: losses, blocked: 60 });
      await site.answerStream(page, [['match', match]]);
      await page.reload();
      await page.locator('.attack', { hasText: '60% blocked' }).waitFor();
      assert.deepEqual(await cutOff(page, '.attack .details .figure'), []);
      await page.close();
    }
  });

  it('a card whose condition is not met says which', async () => {
    const { page } = await openSandbox(DESKTOP);
    const face = await turnTo(page, 2, 'Call to arms');
    await face.getByText('Condition', { exact: true }).waitFor();
    const hasText = 'only if an attack is on its way to you';
    await page.locator('#locked li', { hasText }).waitFor();
    await face.click({ force: true });
    await page.locator('#complaint', { hasText }).waitFor();
  });

  it('a target is chosen by key or by touch, or not at all', async () => {
    const aims = async (user) =>
      (await server.match(user)).opponent.incoming.flatMap(({ changes }) => changes);
    const { page, user } = await openSandbox(DESKTOP);
    const key = await (await turnTo(page, 4, 'Miners')).getAttribute('aria-keyshortcuts');
    const sheet = page.getByRole('dialog', { name: 'Miners: aim at what?' });
    await page.keyboard.press(key);
    await sheet.waitFor();
    await page.keyboard.press('Escape');
    await sheet.waitFor({ state: 'hidden' });
    assert.deepEqual(await aims(user), []);
    await page.keyboard.press(key);
    const { targets } = (await server.match(user)).cards.find(({ id }) => id === 'siege_miners');
    await page.keyboard.press('2');
    await until(() => aims(user), [{ id: targets[1], amount: -1 }]);
    await page.close();

    const phone = await openSandbox(PHONE);
    await press(await turnTo(phone.page, 4, 'Miners'));
    await press(button(phone.page, 'Cottage ×3'));
    await until(() => aims(phone.user), [{ id: 'cottage', amount: -1 }]);
  });
});
