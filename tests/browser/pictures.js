// Remakes the two pictures of docs/card-rts-browser.md: one match, as each of its players sees it.

import { fileURLToPath } from 'node:url';
import { DESKTOP, MOTION, PHONE, Site, card, until } from './support/site.js';

const SCREENS = {
  desktop: { ...DESKTOP, ...MOTION, viewport: { width: 1280, height: 720 } },
  phone: { ...PHONE, ...MOTION, viewport: { width: 390, height: 844 } },
};

const site = new Site(['grown']);
const { server } = site;
try {
  await site.start();
  const users = [await server.signUp('Marigold'), await server.signUp('Oswin')];
  await server.seat('The Weir', ...users);
  const pages = [];
  for (const [seat, screen] of Object.values(SCREENS).entries()) {
    pages.push(await site.open(screen, '/battle', users[seat]));
    await card(pages[seat], 'Farm').waitFor();
  }
  const play = async (seat, ...cards) => {
    for (const id of cards) await server.play(users[seat], id);
  };
  await play(0, 'ploughs', 'shrine', 'cottage', 'sawmill');
  await play(1, 'festival', 'ledgers', 'farm');
  const count = async (selector) => {
    const counts = await Promise.all(pages.map((page) => page.locator(selector).count()));
    return counts[0] + counts[1];
  };
  await until(() => count('.toast, .headline:not([hidden])'), 0);
  await play(1, 'catapult');
  await play(0, 'raid', 'barricade');
  await until(async () => (await server.match(users[1])).you.incoming[0].lands_in < 5.5);
  const shots = Object.keys(SCREENS).map((name, seat) => {
    const file = new URL(`../../docs/images/browser-${name}.png`, import.meta.url);
    return pages[seat].screenshot({ path: fileURLToPath(file) });
  });
  await Promise.all(shots);
} finally {
  await site.close();
}
