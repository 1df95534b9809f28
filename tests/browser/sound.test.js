import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DESKTOP, PHONE, Site, button, card, press, until } from './support/site.js';

/** Notes the seconds of each sound that starts, if it is not silent. */
function listen(page) {
  return page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      const isAudible = this.buffer.getChannelData(0).some((sample) => sample > 0.05);
      if (isAudible) window.heard.push(this.buffer.duration.toFixed(2));
      start.call(this);
    };
  });
}

/** The lengths that `common/sounds.ron` gives them. */
const [CLICK, CARD, BUILD, CHAT, WIN] = ['0.04', '0.10', '0.28', '0.20', '1.50'];

describe('sound', () => {
  const site = Site.forSuite('short');
  const { server } = site;
  const hear = (page, length) =>
    until(() => page.evaluate((wanted) => window.heard.includes(wanted), length));

  it("a match has the window's effects", async () => {
    const { page, rival, room } = await site.openMatch(DESKTOP);
    await listen(page);
    await press(card(page, 'Farm'));
    await hear(page, CARD);
    await hear(page, BUILD);
    await server.ask(rival, 'POST', `rooms/${room.id}/messages`, { text: 'Good game' });
    await hear(page, CHAT);
    await server.ask(rival, 'POST', 'match/resign');
    await hear(page, WIN);
  });

  it('a muted page plays nothing, also after a reload, until it is unmuted', async () => {
    const { page } = await site.openMatch(PHONE);
    await press(button(page, 'Menu'));
    await press(button(page, 'Mute'));
    await page.reload();
    await listen(page);
    await press(card(page, 'Farm'));
    await press(button(page, 'Menu'));
    assert.equal(await button(page, 'Mute').getAttribute('aria-pressed'), 'true');
    await press(button(page, 'Mute'));
    await hear(page, CLICK);
    assert.deepEqual(await page.evaluate(() => window.heard), [CLICK]);
  });
});
