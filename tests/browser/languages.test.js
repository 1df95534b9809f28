import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { DESKTOP, PHONE, Site, button, card, press, until } from './support/site.js';
import { misfits, wordsIn, wordsOf } from './support/text.js';

const CZECH = { locale: 'cs-CZ' };
const RUSSIAN = { locale: 'ru-RU' };
const LANGUAGES = '**/api/languages';

async function pick(page, label, code) {
  await page.locator('select:visible').selectOption({ label });
  await page.locator(`html[lang=${code}]`).waitFor();
}

async function askIn({ server }, code, path) {
  const headers = { 'Accept-Language': code, Connection: 'close' };
  return (await fetch(`http://127.0.0.1:${server.port}/api/${path}`, { headers })).json();
}

async function cardName(site, code, id) {
  return (await askIn(site, code, 'catalog')).cards.find((one) => one.id === id).name;
}

describe('languages', () => {
  const site = Site.forSuite('short');
  const { server } = site;

  it("a page is in the browser's language, or else in English", async () => {
    for (const [locale, code, play] of [
      ['cs-CZ', 'cs', 'Hrát'],
      ['ru', 'ru', 'Играть'],
      ['ja-JP', 'en', 'Play'],
    ]) {
      const page = await site.openFront({ ...PHONE, locale });
      await button(page, play).waitFor();
      assert.equal(await page.locator('html').getAttribute('lang'), code);
      assert.equal(await page.locator('select').inputValue(), code);
    }
  });

  it('a page shows nothing until its words come, and says so if they do not', async () => {
    const page = await site.openFront({ ...PHONE, ...CZECH });
    const shown = () => page.evaluate(() => document.body.innerText.trim());
    const request = new Promise((resolve) => page.route(LANGUAGES, resolve, { times: 1 }));
    await page.reload();
    const route = await request;
    assert.equal(await shown(), '');
    assert.ok(await page.locator('#name').isHidden());
    await page.route(LANGUAGES, (next) => next.abort());
    await route.abort();
    await until(shown, 'The server does not answer. Trying again…');
    await page.unrouteAll();
    await button(page, 'Hrát').waitFor();
    assert.doesNotMatch(await shown(), /server/);
  });

  it("each picker changes the page's words and the server's, and is remembered", async () => {
    const page = await site.openFront({ ...DESKTOP, ...RUSSIAN });
    await pick(page, 'Čeština', 'cs');
    await page.getByLabel('Jméno').fill('Picker');
    await press(button(page, 'Hrát'));
    await button(page, 'Nová místnost').waitFor();
    assert.equal(await page.title(), 'Místnosti · Card RTS');
    await pick(page, 'English', 'en');
    // Both the list's names and the match come on the stream.
    await button(page, 'Join The Ford').waitFor();
    await page.keyboard.press('d');
    await press(button(page, 'Start'));
    await card(page, 'Farm').waitFor();
    await press(button(page, 'News'));
    await page.locator('#journal-list').getByText('Gold lies idle').waitFor();
    await press(button(page, 'Menu'));
    await page.getByRole('dialog', { name: 'Paused' }).waitFor();

    await pick(page, 'Čeština', 'cs');
    await press(button(page, 'Pokračovat'));
    await card(page, await cardName(site, 'cs', 'farm')).waitFor();
    await press(button(page, 'Zprávy'));
    const { notifications } = await askIn(site, 'cs', 'catalog');
    await page.locator('#journal .row').first().waitFor();
    for (const title of await page.locator('#journal .row b').allTextContents()) {
      assert.ok(
        notifications.some(({ name }) => name === title),
        title,
      );
    }
  });

  it('a page that Back brings out of the cache follows a later choice', async () => {
    const page = await site.open(DESKTOP, '/achievements');
    await press(page.getByRole('link', { name: 'Back' }));
    await pick(page, 'Русский', 'ru');
    await page.evaluate(() => history.back());
    await page.getByRole('heading', { name: 'Достижения' }).waitFor();
  });

  it("a choice that the server lacks gives way to the browser's language", async () => {
    const page = await site.openFront({ ...PHONE, ...RUSSIAN });
    for (const kept of ['"de"', '"не код"', '7']) {
      await page.evaluate((value) => localStorage.setItem('card_rts.language', value), kept);
      await page.reload();
      await button(page, 'Играть').waitFor();
    }
  });

  it('numbers choose their plurals', async () => {
    const player = (name, wins, losses, draws) => ({
      name,
      rank: 1,
      rating: 1200,
      medals: [],
      wins,
      losses,
      draws,
    });
    const json = [player('A', 1, 2, 5), player('B', 21, 11, 0)];
    for (const [locale, ...records] of [
      [
        CZECH,
        'Hodnocení 1200 · 1 výhra, 2 prohry, 5 remíz',
        'Hodnocení 1200 · 21 výher, 11 proher, 0 remíz',
      ],
      [
        RUSSIAN,
        'Рейтинг 1200 · 1 победа, 2 поражения, 5 ничьих',
        'Рейтинг 1200 · 21 победа, 11 поражений, 0 ничьих',
      ],
    ]) {
      const page = await site.openFront({ ...PHONE, ...locale });
      await page.route(/leaderboard/, (route) => route.fulfill({ json }));
      await page.goto('/achievements');
      for (const record of records) await page.getByText(record, { exact: true }).waitFor();
    }
  });

  it('two players read one match in two languages', async () => {
    const users = [await server.signUp('Jana'), await server.signUp('Иван')];
    await server.seat('Babel', ...users);
    const czech = await site.open({ ...PHONE, ...CZECH }, '/battle', users[0]);
    const russian = await site.open({ ...DESKTOP, ...RUSSIAN }, '/battle', users[1]);
    await server.play(users[0], 'raid');
    await server.play(users[1], 'raid');
    await czech.locator('.attack', { hasText: await cardName(site, 'cs', 'raid') }).waitFor();
    await russian.locator('.attack', { hasText: await cardName(site, 'ru', 'raid') }).waitFor();
    await server.play(users[0], 'festival');
    await czech.getByRole('heading', { name: /^Vítězství\. [^а-я]+$/ }).waitFor();
    await russian.getByRole('heading', { name: /^Поражение\. [^a-z]+$/ }).waitFor();
    await press(button(czech, 'Odveta'));
    await russian
      .locator('#result')
      .getByText(/Jana. предлагает реванш/)
      .waitFor();
  });
});

describe("a mod's language", () => {
  const site = Site.forSuite('short', 'german');
  const { server } = site;
  const GERMAN = { ...DESKTOP, locale: 'de-AT' };

  it('is offered, and has English for what it lacks or has wrong', async () => {
    const page = await site.openFront(DESKTOP);
    await pick(page, 'Deutsch', 'de');
    for (const name of ['Spielen', 'I have a password', 'I have a code']) {
      await button(page, name).waitFor();
    }
  });

  it('stays text, also around a name', async () => {
    const user = await server.signUp('Gretel');
    await server.seat('Wald', user);
    await server.stay(user);
    const front = await site.openFront(GERMAN);
    await front.getByText('<i id=x>Zwei Städte</i>').waitFor();
    const rooms = await site.openRooms(GERMAN, await server.signUp('Hänsel'));
    await rooms.getByText('Es wartet <i id=x>Gretel</i>').waitFor();
    for (const page of [front, rooms]) assert.equal(await page.locator('#x').count(), 0);
  });

  it('names the cards, and a renamed resource is renamed in the help', async () => {
    const { page } = await site.openMatch(GERMAN);
    await card(page, 'Bauernhof').waitFor();
    await page.keyboard.press('F1');
    await page.getByRole('heading', { name: 'Glory wins' }).waitFor();
    assert.ok(!(await wordsOf(page)).includes('power'));
  });

  it('changes the open pages when it is edited', async () => {
    const page = await site.openRooms(GERMAN, await server.signUp('Modder'));
    server.editMod('lang/de/more.ftl', 'web-room-new = Neuer Raum\n');
    await button(page, 'Neuer Raum').waitFor();
  });
});

describe('every page and dialog', () => {
  const site = Site.forSuite('short');
  const { server } = site;
  const NAMES = { ru: ['Анна', 'Борис'], cs: ['Alena', 'Bořek'] };
  /** The game's title, keys, and the test server's address. */
  const UNTRANSLATED = ['card', 'rts', 'enter', 'esc', 'cards', 'test'];

  for (const [code, names] of Object.entries(NAMES)) {
    for (const [index, [size, screen]] of Object.entries({
      phone: PHONE,
      desktop: DESKTOP,
    }).entries()) {
      it(`is whole and fits a ${size} in ${code}`, async () => {
        const device = { ...screen, locale: code };
        const { sources } = await askIn(site, code, 'languages');
        const known = new Set([
          ...wordsIn([...sources, ...Object.values(NAMES).flat()]),
          ...UNTRANSLATED,
        ]);
        const faults = new Map();
        let page = await site.openFront(device);
        const audit = async (what) => {
          for (const word of await wordsOf(page)) {
            if (!known.has(word)) faults.set(`"${word}" is not translated`, what);
          }
          for (const misfit of await misfits(page)) faults.set(misfit, what);
          const folder = process.env.SCREENSHOTS;
          if (folder) await page.screenshot({ path: join(folder, `${code}-${size}-${what}.png`) });
        };
        const see = (selector) => page.locator(selector).first().waitFor();
        const click = (selector) => press(page.locator(selector));
        const auditDialog = async (key, id) => {
          await page.keyboard.press(key);
          await see(`#${id}`);
          await audit(id);
          await page.keyboard.press('Escape');
        };
        const auditHand = async (what) => {
          const tabs = await page.locator('#groups button').count();
          // The first group is open, and pressing its key turns to its second page.
          for (const [step, key] of [
            1,
            ...Array.from({ length: tabs }, (_, tab) => tabs - tab),
          ].entries()) {
            await page.keyboard.press(String(key));
            await audit(`${what}-${step}`);
            await page.keyboard.press('l');
            await see('#rules .row');
            await audit(`${what}-rules-${step}`);
            await page.keyboard.press('Escape');
          }
        };

        await audit('login');
        await click('#by-password');
        await audit('login-password');
        await click('#by-code');
        await page.keyboard.type('AAAA-AAAA\n');
        await see('#problem:not(:empty)');
        await audit('login-code');
        await page.close();

        const user = await server.signUp(`${names[0]} ${index}`);
        const rival = await server.signUp(`${names[1]} ${index}`);
        page = await site.open(device, '/rooms', user);
        await see('.room');
        await audit('rooms');
        await page.locator('#sandbox').scrollIntoViewIfNeeded();
        await audit('solo');
        await auditDialog('n', 'new-room');
        await auditDialog('d', 'bot');
        await page.keyboard.press('u');
        await click('#new-code');
        await see('#code-box');
        await audit('account');
        await click('#log-out');
        await see('#last-key');
        await audit('log-out');
        await page.keyboard.press('Escape');
        const room = await server.seat(user.name, user);
        await see('#seat');
        await audit('seat');

        await server.ask(rival, 'POST', `rooms/${room.id}/join`);
        await see('.card:visible');
        await audit('opening');
        await page.locator('#headline').waitFor({ state: 'hidden' });
        await auditHand('hand');
        await server.play(rival, 'raid');
        await server.play(rival, 'slander');
        await see('.fatal:visible');
        await audit('attacks');
        await server.play(user, 'militia');
        await see('#defences-0 li');
        await page.locator('.card.barred:visible').first().click({ force: true });
        await see('#complaint');
        await audit('defended');
        const dialogs = { v: 'towns', n: 'journal', c: 'chat', F1: 'help', p: 'menu' };
        for (const [key, id] of Object.entries(dialogs)) await auditDialog(key, id);
        await page.keyboard.press('p');
        await auditDialog('x', 'resign');
        await server.play(user, 'festival');
        await see('#again[aria-disabled=false]');
        await audit('result');
        await server.ask(rival, 'POST', `rooms/${room.id}/leave`);
        await page.locator('#again-label', { hasNotText: /Реванш|Odveta/ }).waitFor();
        await audit('result-alone');

        await page.goto('/achievements');
        await see('.player');
        await audit('achievements');
        await server.ask(user, 'POST', `rooms/${room.id}/leave`);
        await server.ask(user, 'POST', 'match', { mode: 'tutorial' });
        await see('#lesson');
        await audit('tutorial');
        await server.ask(user, 'POST', 'match/resign');
        await see('#again[aria-disabled=false]');
        await audit('tutorial-result');
        // It has every card, where a duel has a draw of them.
        await server.ask(user, 'POST', 'match', { mode: 'sandbox', strength: 'easy' });
        await see('.card:visible');
        await auditHand('sandbox');
        await server.ask(user, 'POST', 'match/resign');
        await server.ask(user, 'POST', 'match', { mode: 'sandbox', preset: 'blitz' });
        await page.locator('#power-0', { hasText: '/ 86' }).waitFor();
        const miners = card(page, await cardName(site, code, 'siege_miners'));
        await until(() => page.keyboard.press('4').then(() => miners.isVisible()));
        await auditDialog(await miners.getAttribute('aria-keyshortcuts'), 'targets');
        await server.ask(user, 'POST', 'match/resign');

        await page.goto('/rooms');
        await see('.room');
        await auditDialog('h', 'history');
        await page.goto('/cup');
        await see('#new-cup-button');
        await auditDialog('n', 'new-cup');
        const cup = { format: 'knockout', players: 4, preset: 'wonder', draft: true };
        await server.ask(user, 'POST', 'cup', cup);
        await see('#start');
        await audit('cup');
        await click('#start');
        await see('.pooled');
        await audit('draft');
        await page.goto('/screen');
        await see('.duel');
        await audit('screen');
        await server.ask(user, 'POST', 'cup/leave');
        await page.goto('/cup');
        await see('#rounds .row');
        await audit('cup-pairings');

        const other = await server.signUp(`${names[1]} ${index + 2}`);
        const stage = await server.seatIn({ name: other.name, preset: 'wonder' }, rival, other);
        await page.goto(`/battle?watch=${stage.id}`);
        await server.play(rival, 'raid');
        await see('.attack');
        await audit('watching');
        await server.ask(rival, 'POST', 'match/resign');
        await see('#result');
        await audit('watching-result');
        assert.deepEqual(Object.fromEntries(faults), {});
      });
    }
  }
});
