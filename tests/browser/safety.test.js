import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DESKTOP, Site, button, card, press, until } from './support/site.js';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

describe("other people's text and pictures", () => {
  const site = Site.forSuite('short', 'markup');
  const { server } = site;

  it('every page comes with the strict policy', async () => {
    for (const path of ['/', '/rooms', '/battle', '/achievements']) {
      const { status, headers } = await fetch(`http://127.0.0.1:${server.port}${path}`);
      assert.equal(status, 200);
      assert.equal(headers.get('content-security-policy'), POLICY);
      assert.equal(headers.get('referrer-policy'), 'no-referrer');
    }
  });

  it("names, chat and a mod's words stay text", async () => {
    const user = await server.signUp('<i id=x>Me</i>');
    const rival = await server.signUp('"><img id=x src=x>');
    const line = '<script id=x>alert(1)</script> &amp; <a id=x href=/>link</a>';
    const room = await server.seat('<i id=x>Room</i>', rival);
    await server.say(rival, room, line);
    await server.stay(rival);
    const page = await site.open(DESKTOP, '/rooms', user);
    /** All of the markup would make an element with the id `x`. */
    const showsAsText = async (selector, ...texts) => {
      for (const hasText of texts) await page.locator(selector, { hasText }).first().waitFor();
      assert.equal(await page.locator('#x').count(), 0);
    };

    await showsAsText('body', user.name, rival.name, room.name);
    await press(button(page, `Join ${room.name}`));
    await showsAsText('#page', user.name, rival.name, '<i id=x>Gold</i>', '<i id=x>Build</i>');
    await card(page, '<i id=x>Farm</i>').hover();
    await showsAsText('#tooltip', '<i id=x>Farm</i>', '<img id=x src=x onerror=alert(1)>');
    await page.keyboard.press('q');
    for (const [key, dialog, text] of [
      ['n', '#journal', '<i id=x>News</i>'],
      ['v', '#towns', rival.name],
      ['l', '#rules', '<i id=x>Gold</i>'],
      ['c', '#chat', line],
    ]) {
      await page.keyboard.press(key);
      await showsAsText(dialog, text);
      await page.keyboard.press('Escape');
    }
    await server.play(user, 'festival');
    await showsAsText('#result', '<i id=x>Medal</i>', rival.name);
    await page.goto('/achievements');
    await showsAsText('main', user.name, rival.name, '<script id=x>alert(1)</script>');
  });

  it("a mod's pictures are shown, as PNG too, and its SVG runs no script", async () => {
    const { page } = await site.openMatch(DESKTOP);
    const shown = (name) =>
      card(page, name)
        .locator('.art > img')
        .first()
        .evaluate((image) => image.naturalWidth > 0 && new URL(image.src).pathname);
    await until(() => shown('Sawmill'), '/api/pictures/art/sawmill.png');
    await until(() => shown('<i id=x>Farm</i>'), '/api/pictures/art/farm.svg');

    // Opened by its address, it is a document of its own. This tab is not watched for refusals.
    const tab = await page.context().newPage();
    const response = await tab.goto('/api/pictures/art/farm.svg');
    assert.match(response.headers()['content-security-policy'], /default-src 'none'.*sandbox/);
    assert.match(await response.text(), /<script>/);
    assert.equal(await tab.evaluate(() => document.documentElement.dataset.ran), undefined);
  });

  it("an SVG's text and embedded image are drawn, and it keeps its shape", async () => {
    const { page } = await site.openMatch(DESKTOP);
    const dot =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z"/></svg>';
    server.editMod(
      'art/cottage.svg',
      `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">
        <image width="20" height="20" href="data:image/svg+xml;base64,${btoa(dot)}"/>
        <text x="22" y="18" font-size="20" fill="red">H</text>
      </svg>`,
    );
    const cottage = card(page, 'Cottage').locator('.art > img').first();
    await until(() => cottage.evaluate((image) => image.naturalWidth), 40);
    const seen = await cottage.evaluate((image) => {
      const canvas = new OffscreenCanvas(40, 20).getContext('2d');
      canvas.drawImage(image, 0, 0, 40, 20);
      const isPainted = (left) => canvas.getImageData(left, 0, 18, 20).data.some(Boolean);
      return [isPainted(0), isPainted(22), getComputedStyle(image).objectFit];
    });
    assert.deepEqual(seen, [true, true, 'contain']);
  });

  it('a mod that changes on the server changes the open pages', async () => {
    const { page } = await site.openMatch(DESKTOP);
    const rooms = await site.open(DESKTOP, '/rooms', await server.signUp('Modder'));
    await button(rooms, 'Join The Ford').waitFor();
    server.editMod('strengths.ron', '{"hard": (name: "Merciless")}');
    server.editMod(
      'art/quarry.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
    );
    await rooms.locator('#bot').getByText('Merciless').waitFor({ state: 'attached' });
    const quarry = card(page, 'Quarry').locator('.art > img').first();
    await until(() => quarry.evaluate((image) => image.naturalWidth), 7);
  });
});
