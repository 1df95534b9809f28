// A town's buildings, which rise and idle, and the dome of its defences.

import { tr } from '../../api/language.js';
import { keyedList, make, redraw, setVariables, showIf } from '../../ui/dom.js';
import { picture } from '../../ui/pictures.js';
import { put, stand } from './layout.js';

/** @import {Building, Side} from '../../api/types.js' */
/** @import {Battle} from '../battle.js' */
/** @import {Layout} from './layout.js' */

/**
 * The input that a building lacks. Of a kind that idles, the newest show it.
 * @param {Side} side
 * @param {Building} building
 * @returns {string | undefined}
 */
function wantOf({ idle, town }, { id, building: kind }) {
  const newer = town.filter((other) => other.building === kind && other.id > id).length;
  return idle.find(({ building, count }) => building === kind && newer < count)?.lacks;
}

/**
 * @param {HTMLElement} board
 * @param {Layout} layout
 * @param {Battle} battle
 * @param {number} index The side's.
 * @returns {() => void}
 */
export function setUpBuildings(board, layout, battle, index) {
  const town = make('div');
  const [row, col] = layout.find(index, 'K');
  const dome = stand('art/ward', [row + 0.25, col], 2.7);
  dome.classList.add('dome');
  board.append(town, dome);
  const showTown = keyedList(town, (/** @type {Building} */ building) => {
    const [kind, bubble] = [building.building, make('span', 'bubble')];
    const element = make('div', 'standing building', picture(battle.artOf(kind), ''), bubble);
    setVariables(put(element, layout.place(index, building.tile)), { size: 1.15 });
    const show = () => {
      const want = wantOf(battle.sides[index], building);
      const text = battle.goods.get(kind)?.text ?? '';
      element.title = want
        ? `${text} ${tr('web-town-lacks', { name: battle.nameOf(want) })}`
        : text;
      element.classList.toggle('idle', Boolean(want));
      redraw(bubble, want ?? null, () =>
        want ? [picture('art/idle', ''), picture(battle.artOf(want), 'want')] : [],
      );
    };
    return { element, show };
  });
  /** @type {Side | undefined} */
  let shown;
  return () => {
    if (shown === battle.sides[index]) return;
    shown = battle.sides[index];
    showTown(shown.town);
    showIf(dome, shown.defences.length > 0 && !battle.match.result);
  };
}
