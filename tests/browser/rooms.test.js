import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  DESKTOP,
  PHONE,
  STREAM,
  Site,
  button,
  card,
  pathOf,
  press,
  until,
} from './support/site.js';

describe('rooms and their chat', () => {
  const site = Site.forSuite('short');
  const { server } = site;
  const lines = (page) => page.locator('#chat-lines .line').allTextContents();
  const leave = (user, room) => server.ask(user, 'POST', `rooms/${room.id}/leave`);

  it('what is typed in a room goes to the chat, wherever the focus is', async () => {
    const user = await server.signUp('Talker');
    const room = await server.seat('Talk', user);
    const page = await site.openRooms(DESKTOP, user);
    const field = page.getByLabel('Message');
    await field.fill('first');
    await press(button(page, 'Send'));
    await until(() => field.inputValue(), '');
    await page.keyboard.type(' 2 hello');
    assert.equal(await field.inputValue(), ' 2 hello');
    for (const selector of ['.chat-log', '#rooms-heading']) {
      await field.fill('');
      await press(page.locator(selector));
      await page.keyboard.type('are you on? hello');
      assert.equal(await field.inputValue(), 'are you on? hello');
    }
    assert.equal((await server.room(user, room)).players, 1);
  });

  it('a failed "Make and join" says so, and a second try makes no second room', async () => {
    const user = await server.signUp('Maker');
    const page = await site.openRooms(PHONE, user);
    await page.route('**/join', (route) => route.abort(), { times: 1 });
    await press(button(page, 'New room'));
    await page.getByLabel('Its name').fill('Made');
    await press(button(page, 'Make and join'));
    await page.getByRole('alert').getByText('The server does not answer.').waitFor();
    await press(button(page, 'Make and join'));
    await page.locator('#new-room').waitFor({ state: 'hidden' });
    await button(page, 'Leave').waitFor();
    const made = (await server.ask(user, 'GET', 'rooms')).filter(({ name }) => name === 'Made');
    assert.equal(made.length, 1);
  });

  it('a failure is told even if its dialog has been closed', async () => {
    const page = await site.openRooms(PHONE, await server.signUp('Hasty'));
    const request = new Promise((resolve) => page.route('**/api/rooms', resolve));
    await press(button(page, 'New room'));
    await page.getByLabel('Its name').fill('Never');
    await press(button(page, 'Make and join'));
    await press(button(page, 'Cancel'));
    await (await request).abort();
    await until(() => page.locator('#complaint').textContent(), 'The server does not answer.');
  });

  it('the list follows changes to single rooms', async () => {
    const room = (id, name) => ({ id, name, players: 0, playing: false, seats: [] });
    const page = await site.openRooms(DESKTOP, await server.signUp('Watcher'));
    const names = () => page.locator('.room h3').allTextContents();
    const before = await names();
    await server.seat('Fresh', await server.signUp('Founder'));
    await until(names, [...before, 'Fresh']);
    await page.locator('.room', { hasText: 'Founder is waiting' }).waitFor();

    // A room takes ten minutes to close, so these events are made up.
    await site.answerStream(page, [
      ['rooms', [room(1, 'One'), room(3, 'Three'), room(4, 'Four')]],
      ['room_changes', { changed: [room(2, 'Two')], closed: [3] }],
    ]);
    await page.reload();
    await until(names, ['One', 'Two', 'Four']);
  });

  it('no line stays from another room, or from an earlier stay', async () => {
    const user = await server.signUp('Mover');
    const first = await server.seat('Here', user);
    const page = await site.openRooms(PHONE, user);
    await server.say(user, first, 'Old');
    await until(() => lines(page), ['Mover Old']);
    const second = await server.seat('There', user);
    await server.say(user, second, 'New');
    await until(() => lines(page), ['Mover New']);

    await page.context().setOffline(true);
    await page.locator('#outage').waitFor();
    await leave(user, second);
    await server.ask(user, 'POST', `rooms/${second.id}/join`);
    await server.say(user, second, 'Again');
    await page.context().setOffline(false);
    await until(() => lines(page), ['Mover Again']);
  });

  it('chat from before one joined is marked as unread, until it is read', async () => {
    const [user, rival] = [await server.signUp('Late'), await server.signUp('Early')];
    const room = await server.seat('Greeting', rival);
    await server.say(rival, room, 'Anyone there?');
    const page = await site.openRooms(PHONE, user);
    await server.stay(rival);
    await press(button(page, 'Join Greeting'));
    await press(button(page, 'Chat 1 unread'));
    await page.locator('#chat').getByText('Anyone there?').waitFor();
    await press(button(page, 'Close'));
    await page.reload();
    await until(() => lines(page), ['Early Anyone there?']);
    await button(page, 'Chat').waitFor();
    await server.say(rival, room, 'Good luck');
    await button(page, 'Chat 1 unread').waitFor();
  });

  it('one whose rival has left plays again only by asking', async () => {
    const { page, user, rival, room } = await site.openMatch(PHONE);
    await leave(rival, room);
    await page.locator('#result').getByText('Your rival has left.').waitFor();
    await page.goto('/rooms');
    await page.locator('#own-seat', { hasText: 'is not ready' }).waitFor();
    const other = await site.openRooms(DESKTOP, await server.signUp('Newcomer'));
    await other.getByText(`${user.name} is not ready`).waitFor();
    await press(button(other, `Join ${room.name}`));
    await other.locator('#next-step', { hasText: 'when your rival asks for it too' }).waitFor();
    await page.locator('#rival-seat', { hasText: 'Newcomer is ready' }).waitFor();
    await press(button(page, 'Ask for a match'));
    await card(other, 'Farm').waitFor();
  });

  it('"Wait for a rival" asks for the next match', async () => {
    const { page, rival, room } = await site.openMatch(PHONE);
    await leave(rival, room);
    await press(button(page, 'Wait for a rival'));
    await page.locator('#own-seat', { hasText: 'is ready' }).waitFor();
  });

  it('a rival who is away is shown so, and the match starts when they return', async () => {
    const [user, rival] = [await server.signUp('Present'), await server.signUp('Absent')];
    await server.seat('Patience', rival);
    const page = await site.openRooms(PHONE, user);
    await page.getByText('Absent is away').waitFor();
    await press(button(page, 'Join Patience'));
    await page.locator('#seat').getByText('The match starts when your rival is back.').waitFor();
    await site.open(DESKTOP, '/rooms', rival);
    await card(page, 'Farm').waitFor();
  });

  it('a match that the server could not resume is explained among the rooms', async () => {
    const { page, user } = await site.openMatch(PHONE);
    const rooms = await server.ask(user, 'GET', 'rooms');
    await server.kill();
    // The tests cannot write to the database, so the server's answers are made up.
    const json = { error: 'match_not_resumed', message: 'your match could not be resumed' };
    await page.route('**/api/match', (route) => route.fulfill({ status: 404, json }));
    await site.answerStream(page, [
      ['notice', json],
      ['rooms', rooms],
    ]);
    await server.start();
    await until(() => pathOf(page), '/rooms');
    await page.locator('#seat').waitFor();
    await page.locator('#notice').getByText('Your match could not be resumed.').waitFor();
    await press(button(page, 'Dismiss'));
    for (let streams = 0; streams < 2; streams++) await page.waitForRequest(STREAM);
    assert.ok(await page.locator('#notice').isHidden(), 'it came back with the next connection');
  });
});
