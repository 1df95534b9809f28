// What a match sounds like.

import { playSound } from '../ui/sound.js';

/** @import {Match, Side} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/** A match that is first seen later than this, in seconds, has been resumed. */
const START = 3;

/**
 * @param {Side} before
 * @param {Side} now
 * @returns {boolean}
 */
function isNewlyAttacked(before, now) {
  return now.incoming.some((attack) => before.incoming.every(({ id }) => id !== attack.id));
}

/**
 * @param {Match} before
 * @param {Match} now
 * @returns {string[]} The sounds of what has happened in between.
 */
function soundsBetween(before, now) {
  const sounds = [];
  if (isNewlyAttacked(before.you, now.you)) sounds.push(now.watched ? 'start' : 'alarm');
  if (isNewlyAttacked(before.opponent, now.opponent)) sounds.push('start');
  if (now.you.town.length > before.you.town.length) sounds.push('build');
  const seen = before.landed.at(-1)?.number ?? 0;
  for (const { at_you, blocked } of now.landed.filter(({ number }) => number > seen)) {
    sounds.push(!at_you || now.watched ? 'strike' : blocked >= 50 ? 'blocked' : 'crash');
  }
  if (now.earned.length > before.earned.length) sounds.push('news');
  if (before.draft && !now.draft && !now.result) sounds.push('start');
  if (now.result && !before.result) {
    sounds.push(now.watched || now.result.outcome === 'won' ? 'win' : 'lose');
  }
  return sounds;
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpSounds(battle) {
  let [heard, notifications] = [battle.match, battle.notifications.length];
  if (!heard.result && heard.seconds < START) playSound('start');
  battle.addEventListener('played', () => playSound('card'));
  return () => {
    for (const id of soundsBetween(heard, battle.match)) playSound(id);
    if (battle.notifications.length > notifications) playSound('news');
    [heard, notifications] = [battle.match, battle.notifications.length];
  };
}
