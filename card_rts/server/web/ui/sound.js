// Sound effects, and the button that mutes them. The server makes them, as the window does.

import { memory } from '../api/memory.js';
import { setAttribute } from './dom.js';
import { hang } from './pictures.js';

/** The window's default. The device has its own volume control. */
const VOLUME = 0.49;
/** A sound that is asked for again within this time is heard once. */
const MIN_GAP_MS = 70;
/** A sound that cannot start within this time is dropped. */
const MAX_DELAY_MS = 1000;

let isMuted = memory.muted.read() === true;
/** @type {{context: AudioContext, output: GainNode} | undefined} */
let speaker;
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const buffers = new Map();
/** @type {Map<string, number>} */
const askedAt = new Map();

/** @returns {{context: AudioContext, output: GainNode}} */
function openSpeaker() {
  if (!speaker) {
    const context = new AudioContext();
    speaker = { context, output: new GainNode(context) };
    speaker.output.connect(context.destination);
  }
  speaker.output.gain.value = isMuted ? 0 : VOLUME;
  // A browser keeps a page silent until the player has touched it.
  speaker.context.resume();
  return speaker;
}

/**
 * @param {AudioContext} context
 * @param {string} id
 * @returns {Promise<AudioBuffer | undefined>} Nothing if it fails. It is then asked for again.
 */
function load(context, id) {
  const buffer =
    buffers.get(id) ??
    fetch(`/api/sounds/${id}.wav`)
      .then((response) => response.arrayBuffer())
      .then((bytes) => context.decodeAudioData(bytes))
      .catch(() => void buffers.delete(id));
  buffers.set(id, buffer);
  return buffer;
}

/** @param {string} id Of an entry in `common/sounds.ron`. */
export async function playSound(id) {
  const now = performance.now();
  if (isMuted || now - (askedAt.get(id) ?? -Infinity) < MIN_GAP_MS) return;
  askedAt.set(id, now);
  const { context, output } = openSpeaker();
  const buffer = await load(context, id);
  if (!buffer || context.state !== 'running' || performance.now() - now > MAX_DELAY_MS) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(output);
  source.start();
}

/** After a change of content, the sounds are fetched anew. */
export function forgetSounds() {
  buffers.clear();
}

/** Makes every button with `data-mutes` show whether the page is muted. */
export function showMute() {
  for (const button of document.querySelectorAll('[data-mutes]')) {
    setAttribute(button, 'aria-pressed', String(isMuted));
    const icon = button.querySelector('img');
    if (icon) hang(icon, isMuted ? 'icons/muted' : 'icons/sound');
  }
}

/** @param {MouseEvent} event */
function hearClick({ target }) {
  if (!(target instanceof Element)) return;
  if (target.closest('[data-mutes]')) {
    isMuted = !isMuted;
    memory.muted.write(isMuted);
    showMute();
  }
  if (speaker || !isMuted) openSpeaker();
  // A card has a sound of its own, once it is played.
  if (target.closest('button:not(.card, .defend)')) playSound('click');
}

/** Each page calls this once. */
export function installSound() {
  addEventListener('click', hearClick);
  showMute();
}
