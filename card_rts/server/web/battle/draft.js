// The draft: the open pool, whose turn it is, and who has picked what.

import { api } from '../api/client.js';
import { tr, trNodes } from '../api/language.js';
import { announce } from '../ui/announcer.js';
import { addKeycaps } from '../ui/controls.js';
import { find, keyedList, make, redraw, setAttribute, setText, showIf, spoken } from '../ui/dom.js';
import { complain } from '../ui/notices.js';
import { figure, picture } from '../ui/pictures.js';
import { playSound } from '../ui/sound.js';
import { isolated, wait } from '../ui/words.js';
import { SIDES } from './battle.js';
import { rulesOf } from './card.js';
import { gist } from './gist.js';
import { colourOf } from './slots.js';

/** @import {Card, Draft, PoolCard} from '../api/types.js' */
/** @import {Battle} from './battle.js' */

/** Those that the tools and the menu leave free. */
const KEYS = [...'QWERTYUIOASDFGHJKZXB1234567890'];
/** The clock turns red with so many seconds left. */
const HURRY = 5;

/**
 * @param {Battle} battle
 * @param {PoolCard} card
 * @returns {string} Who has it, or nothing.
 */
function takenBy({ match, sides }, { yours }) {
  if (yours === null) return '';
  if (yours && !match.watched) return tr('web-draft-yours');
  return tr('web-draft-taken', { name: isolated(sides[yours ? 0 : 1].name) });
}

/**
 * @param {Battle} battle
 * @param {string} id
 */
async function pick(battle, id) {
  const { draft, pending } = battle;
  if (!draft || battle.match.watched || battle.isCutOff || pending.size > 0) return;
  if (draft.pool.some((card) => card.id === id && card.yours !== null)) {
    complain(tr('web-draft-gone'));
  } else if (!draft.your_turn) {
    complain(tr('web-draft-not-your-turn'));
  } else {
    pending.add(id);
    battle.changed();
    await api.pick(id).catch(complain);
    pending.delete(id);
    battle.changed();
  }
}

/** On a small screen the pool has no room for rules. A first tap shows a card's here instead. */
class Reader {
  /** @type {Card | undefined} */
  card;
  #battle;

  /** @param {Battle} battle */
  constructor(battle) {
    this.#battle = battle;
    find('take').addEventListener('click', () => this.card && pick(battle, this.card.id));
  }

  /** @returns {boolean} The style sheet decides. */
  isInSight() {
    return find('reader').offsetParent !== null;
  }

  /** @param {Card} card */
  open(card) {
    this.card = card;
    setText(find('reader-name'), card.name);
    setText(find('reader-text'), rulesOf(card));
    find('reader-text').scrollTop = 0;
    this.#battle.changed();
  }

  /** @param {Draft} draft */
  show({ pool, your_turn }) {
    const state = pool.find(({ id }) => id === this.card?.id);
    const label =
      state?.yours === null
        ? your_turn
          ? 'web-draft-take'
          : 'web-draft-wait'
        : 'web-draft-picked';
    showIf(find('take'), state && !this.#battle.match.watched);
    setText(find('take'), tr(label));
    setAttribute(
      find('take'),
      'aria-disabled',
      label !== 'web-draft-take' || this.#battle.isCutOff,
    );
  }
}

/**
 * @param {Battle} battle
 * @param {Card} card
 * @param {string | undefined} key
 * @param {Reader} reader
 * @returns {{element: HTMLElement, show: (state: PoolCard) => void}}
 */
function makePoolCard(battle, card, key, reader) {
  const costs = card.own
    .filter(({ amount }) => amount < 0)
    .map(({ id, amount }) => figure(battle.artOf(id), -amount, battle.nameOf(id)));
  const price = make(
    'span',
    'cost',
    spoken(` ${tr('web-defend-costs')} `),
    ...(costs.length > 0 ? costs : [tr('web-free')]),
  );
  const owner = make('span', 'owner');
  const summary = make('span', 'gist', ...gist(battle, card));
  summary.setAttribute('aria-hidden', 'true');
  const element = make(
    'button',
    `pooled ${colourOf(battle.catalog.groups.findIndex(({ id }) => id === card.group))}`,
    make('span', 'portrait', picture(card.art, ''), owner),
    make('b', 'name', card.name),
    price,
    summary,
    make('span', 'text', rulesOf(card)),
  );
  if (key && !battle.match.watched) element.setAttribute('aria-keyshortcuts', key);
  element.addEventListener('click', ({ detail }) => {
    const isTap = detail > 0;
    if (isTap && reader.isInSight() && reader.card !== card) reader.open(card);
    else pick(battle, card.id);
  });
  element.addEventListener('focus', () => element.matches(':focus-visible') && reader.open(card));
  /** @type {(state: PoolCard) => void} */
  const show = (state) => {
    const canPick = battle.draft?.your_turn && !battle.match.watched && !battle.isCutOff;
    setAttribute(element, 'aria-disabled', !canPick || state.yours !== null);
    element.classList.toggle('read', reader.card === card);
    element.classList.toggle('pending', battle.pending.has(card.id));
    element.classList.toggle('taken-own', state.yours === true);
    element.classList.toggle('taken-rival', state.yours === false);
    element.title = takenBy(battle, state);
    redraw(owner, state.yours, () =>
      state.yours === null
        ? []
        : [picture(`art/emblem_${state.yours ? 0 : 1}`, ''), spoken(`${element.title} `)],
    );
  };
  return { element, show };
}

/**
 * @param {Battle} battle
 * @param {Draft} draft
 */
function showPicks(battle, { pool }) {
  for (const [index, side] of SIDES.entries()) {
    const picked = pool
      .filter(({ yours }) => yours === (index === 0))
      .flatMap(({ id }) => battle.cards.get(id) ?? []);
    redraw(find(`picks-${side}`), picked.length, () => [
      picture(`art/emblem_${index}`, 'icon'),
      spoken(
        tr('web-draft-picks-spoken', {
          name: battle.sides[index].name,
          cards: picked.map(({ name }) => name).join(', '),
        }),
      ),
      ...picked.map(({ art, name }) => Object.assign(picture(art, 'pick'), { title: name })),
    ]);
  }
}

/**
 * Tells of each pick, and of the player's turn.
 * @param {Battle} battle
 * @param {Draft | null} before
 * @param {Draft} now
 */
function tellOfPicks(battle, before, now) {
  if (before?.picks_left === now.picks_left) return;
  for (const [place, card] of now.pool.entries()) {
    if (!before || before.pool[place].yours === card.yours) continue;
    announce(`${battle.cards.get(card.id)?.name}. ${takenBy(battle, card)}`);
    playSound('card');
  }
  if (!now.your_turn || battle.match.watched) return;
  announce(`${tr('web-draft-your-turn')}.`, true);
  if (before && !before.your_turn) playSound('news');
}

/**
 * @param {Battle} battle
 * @returns {() => void}
 */
export function setUpDraft(battle) {
  const { watched, aim } = battle.match;
  const ids = battle.draft?.pool.map(({ id }) => id) ?? [];
  const reader = new Reader(battle);
  const showPool = keyedList(find('pool'), (/** @type {PoolCard} */ { id }) => {
    const card = battle.cards.get(id);
    return card
      ? makePoolCard(battle, card, KEYS.at(ids.indexOf(id)), reader)
      : { element: make('span') };
  });
  setText(find('draft-aim'), aim);
  /** @type {Draft | null} */
  let shown = null;
  return () => {
    const { draft, match } = battle;
    showIf(find('draft'), draft);
    for (const id of ['hand', 'locked-panel', 'rules-button']) {
      showIf(find(id), !draft && !watched && !match.result);
    }
    if (!draft) return;
    showPool(draft.pool);
    if (!shown) addKeycaps(find('pool'));
    showPicks(battle, draft);
    reader.show(draft);
    const isOwnTurn = draft.your_turn && !watched;
    const picker = draft.your_turn ? 0 : 1;
    redraw(find('turn'), picker, () =>
      isOwnTurn
        ? [tr('web-draft-your-turn')]
        : trNodes('web-draft-turn', {
            name: make('bdi', SIDES[picker], battle.sides[picker].name),
          }),
    );
    find('draft').classList.toggle('own-turn', isOwnTurn);
    const left = draft.seconds_left - battle.draftAge;
    setText(find('pick-time'), wait(left));
    find('pick-time').classList.toggle('danger', left <= HURRY);
    setText(find('picks-left'), tr('web-draft-left', { count: draft.picks_left }));
    tellOfPicks(battle, shown, draft);
    shown = draft;
  };
}
