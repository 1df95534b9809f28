// A server and a browser for one file of tests.
//
// Every page that a test opens is watched. The test fails if one throws, breaks its content
// security policy, asks another host for anything, misses a file, or puts a token into a URL.

import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOST, launchChromium } from './chromium.js';
import { Server } from './server.js';

// Without motion, a machine with no graphics card has little to draw, and nothing is half faded in.
export const DESKTOP = { viewport: { width: 1024, height: 640 }, reducedMotion: 'reduce' };
export const PHONE = {
  ...DESKTOP,
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};
export const MOTION = { reducedMotion: 'no-preference' };

export const STREAM = /\/api\/events\?/;

const PATIENCE_MS = 40_000;

/** Waits until `read` gives `expected`. */
export async function until(read, expected = true) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export class Site {
  #browser;
  #faults = [];
  #urls = [];
  #users = 0;

  constructor(mods) {
    this.server = new Server(mods);
  }

  /** One that lasts as long as the enclosing `describe`. */
  static forSuite(...mods) {
    const site = new Site(mods);
    before(() => site.start());
    afterEach(() => site.closePages());
    after(() => site.close());
    return site;
  }

  get origin() {
    return `http://${HOST}:${this.server.port}`;
  }

  /** The same server, at an address that browsers trust. */
  get loopback() {
    return `http://127.0.0.1:${this.server.port}`;
  }

  async start() {
    await this.server.start();
    this.#browser = await launchChromium();
  }

  async close() {
    await this.#browser?.close();
    await this.server.close();
  }

  /** Opens `path` in a browser of its own, logged in as `user` if there is one. */
  async open(device, path, user) {
    const localStorage = user ? [{ name: 'card_rts.login', value: JSON.stringify(user) }] : [];
    const context = await this.#browser.newContext({
      baseURL: this.origin,
      // Not the machine's.
      locale: 'en-GB',
      storageState: { cookies: [], origins: [{ origin: this.origin, localStorage }] },
      ...device,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(() => {
      addEventListener('click', (event) => (window.lastClick = event), { capture: true });
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
        reportError(new Error(`the policy's ${violatedDirective} refused ${blockedURI}`));
      });
    });
    const page = await context.newPage();
    this.#watch(page);
    await page.goto(path, { waitUntil: 'commit' });
    // Until its styles come, a page counts as visible although it has no words yet.
    await page.locator('html[lang]').waitFor({ state: 'attached' });
    return page;
  }

  /** Opens the first page, and waits for its script. */
  async openFront(device, origin = this.origin) {
    const page = await this.open(device, `${origin}/`);
    await page.getByRole('img', { name: 'Card RTS' }).waitFor();
    return page;
  }

  /** Opens the rooms, and waits for their list. */
  async openRooms(device, user) {
    const page = await this.open(device, '/rooms', user);
    await page.locator('.room').first().waitFor();
    return page;
  }

  /** Answers a page's next streams with these pairs of a name and data, in the server's place. */
  answerStream(page, events) {
    const body = events.map(([name, data]) => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
    const answer = { contentType: 'text/event-stream', body: body.join('') };
    return page.route(STREAM, (route) => route.fulfill(answer));
  }

  /** Starts a match between two new users, and opens it for the first. */
  async openMatch(device, path = '/battle') {
    const number = ++this.#users;
    const user = await this.server.signUp(`Blue ${number}`);
    const rival = await this.server.signUp(`Red ${number}`);
    const room = await this.server.seat(`Room ${number}`, user, rival);
    const page = await this.open(device, path, user);
    await card(page, 'Sawmill').waitFor();
    return { page, user, rival, room };
  }

  async closePages() {
    const [faults, urls] = [this.#faults.splice(0), this.#urls.splice(0)];
    for (const context of this.#browser.contexts()) await context.close();
    assert.deepEqual(faults, []);
    const isForeign = (url) => ![this.origin, this.loopback].includes(new URL(url).origin);
    const hasToken = (url) => [...this.server.tokens].some((token) => url.includes(token));
    assert.deepEqual(urls.filter(isForeign), []);
    assert.deepEqual(urls.filter(hasToken), []);
  }

  #watch(page) {
    page.on('pageerror', (error) => this.#faults.push(error.stack || error.message));
    page.on('dialog', (dialog) => {
      this.#faults.push(`a script opened a dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    page.on('framenavigated', (frame) => this.#urls.push(frame.url()));
    page.on('request', (request) => {
      this.#urls.push(request.url());
      // So that the tokens which the pages get for themselves are looked for too.
      const token = request.headers().authorization?.split(' ')[1];
      if (token) this.server.tokens.add(token);
    });
    page.on('response', (response) => {
      const isFile = /\/(web|api\/pictures)\//.test(response.url());
      if (isFile && response.status() >= 400) this.#faults.push(`${response.url()} is missing`);
    });
  }
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

/** A card of the open group. */
export function card(page, name) {
  const has = page.locator('.name').and(page.getByText(name, { exact: true }));
  return page.locator('.card:visible', { has });
}

/** Clicks or taps, as soon as the page would not take it for the second half of a double tap. */
export async function press(locator) {
  const isApart = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const { clientX = 0, clientY = 0, timeStamp = -Infinity } = window.lastClick ?? {};
    const distance = Math.hypot((left + right) / 2 - clientX, (top + bottom) / 2 - clientY);
    // One that is out of sight will be scrolled to some other place.
    const isElsewhere = distance > 60 && top >= 0 && bottom <= innerHeight;
    return isElsewhere || new Event('now').timeStamp - timeStamp > 500;
  };
  await locator.waitFor();
  await until(() => locator.evaluate(isApart));
  await (locator.page().viewportSize().width < 500 ? locator.tap() : locator.click());
}

/** The text of each match that is not wholly in sight, or too small for its text. */
export async function cutOff(page, selector) {
  const all = page.locator(selector);
  assert.ok((await all.count()) > 0, `nothing matches ${selector}`);
  return all.evaluateAll(async (elements) => {
    const shares = await new Promise((resolve) => {
      const observer = new IntersectionObserver((entries) => {
        observer.disconnect();
        resolve(new Map(entries.map((entry) => [entry.target, entry.intersectionRatio])));
      });
      elements.forEach((element) => observer.observe(element));
    });
    const clips = (one) =>
      getComputedStyle(one).overflow !== 'visible' &&
      (one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 3);
    return elements
      .filter((one) => shares.get(one) < 0.97 || clips(one))
      .map((one) => one.textContent);
  });
}

export function pathOf(page) {
  return page.evaluate(() => location.pathname);
}
