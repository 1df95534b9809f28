// The game's own server, on loopback, with a database of its own.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const PASSWORD = 'a long secret';

export class Server {
  port = 0;
  /** Every token that a test has been given. */
  tokens = new Set();
  #folder = mkdtempSync(join(tmpdir(), 'card-rts-browser-'));
  #mods;
  #process;
  #plays = 0;

  /** `mods` are folders in `mods/`. It gets copies, which a test may change. */
  constructor(mods) {
    this.#mods = mods.map((mod) => join(this.#folder, 'given', mod));
    for (const [index, mod] of mods.entries()) {
      const source = fileURLToPath(new URL(`../mods/${mod}`, import.meta.url));
      cpSync(source, this.#mods[index], { recursive: true });
    }
  }

  /** Writes a file of its last mod, as a modder would while it runs. */
  editMod(path, text) {
    const file = join(this.#mods.at(-1), 'card_rts', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  /** Starts it, on the same port and database as before if it has run already. */
  async start() {
    const binary = process.env.CARD_RTS_BIN;
    assert.ok(binary, 'set CARD_RTS_BIN to the card_rts binary');
    const options = ['--bind', `127.0.0.1:${this.port}`, '--data-dir', this.#folder, '--seed', '1'];
    const mods = this.#mods.flatMap((mod) => ['--mod', mod]);
    this.#process = spawn(binary, ['serve', ...options, ...mods], {
      env: { ...process.env, GRIDKIT_DISCOVERY: 'off' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    await once(this.#process, 'spawn');
    for await (const line of createInterface(this.#process.stdout)) {
      const port = /^listening on 127\.0\.0\.1:(\d+)$/.exec(line)?.[1];
      if (port) return void (this.port = Number(port));
    }
    assert.fail('the server ended before it listened');
  }

  /** Ends it as a crash would. */
  async kill() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  async close() {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Asks the API, as `user` if there is one, and expects it to agree. */
  async ask(user, method, path, body) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/${path}`, {
      method,
      // A kept connection would be found dead after a restart.
      headers: { Connection: 'close', ...(user && { Authorization: `Bearer ${user.token}` }) },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }

  async signUp(name, password) {
    const user = await this.ask(null, 'POST', 'users', { name, password });
    this.tokens.add(user.token);
    return user;
  }

  /** Makes a room, and seats these users in it. Two start a match. */
  seat(name, ...users) {
    return this.seatIn({ name }, ...users);
  }

  /** The same, in a room that may have a preset and a draft. */
  async seatIn(wanted, ...users) {
    const room = await this.ask(users[0], 'POST', 'rooms', wanted);
    for (const user of users) await this.ask(user, 'POST', `rooms/${room.id}/join`);
    return room;
  }

  /** Keeps a stream open for a user who has no page, so that they are not away. */
  async stay(user) {
    const headers = { Authorization: `Bearer ${user.token}` };
    const response = await fetch(`http://127.0.0.1:${this.port}/api/events`, { headers });
    assert.ok(response.ok);
    // It breaks when the server ends.
    response.body.pipeTo(new WritableStream()).catch(() => {});
  }

  /** A room as it is now. */
  async room(user, { id }) {
    return (await this.ask(user, 'GET', 'rooms')).find((room) => room.id === id);
  }

  say(user, room, text) {
    return this.ask(user, 'POST', `rooms/${room.id}/messages`, { text });
  }

  play(user, card) {
    return this.ask(user, 'POST', 'match/plays', { card, request_id: `test-${this.#plays++}` });
  }

  /** Picks the first free card for whichever of these users has the turn, until the draft ends. */
  async finishDraft(...users) {
    for (let turn = 0; ; turn++) {
      const user = users[turn % users.length];
      const { draft } = await this.match(user);
      if (!draft) return;
      const { id } = draft.pool.find(({ yours }) => yours === null);
      if (draft.your_turn) await this.ask(user, 'POST', 'match/picks', { card: id });
    }
  }

  match(user) {
    return this.ask(user, 'GET', 'match');
  }
}
