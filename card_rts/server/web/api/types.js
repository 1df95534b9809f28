// The API's messages, as far as the pages read them. `/api/openapi.json` explains each field.
// Times are in seconds, and rates are a minute.

/** @typedef {{token: string, name: string}} Login */
/** @typedef {{has_password: boolean, player: Player}} Account */
/** @typedef {{code: string, seconds: number}} Code */
/** @typedef {{error: string, message: string}} Problem */
/** @typedef {{id: string, name: string}} Named */
/** @typedef {Named & {about: string, art: string}} DisplayInfo */
/** @typedef {{id: string, amount: number}} Change */
/** @typedef {Record<string, number>} Amounts */
/** @typedef {[row: number, col: number]} Tile */

/**
 * @typedef {object} Languages
 * @property {string} language
 * @property {{code: string, name: string}[]} available
 * @property {string[]} sources
 * @property {string[]} fallback
 */

/** @typedef {DisplayInfo & {text: string, max: number, rates: Change[], boosts: Change[]}} Good */
/** @typedef {DisplayInfo & {marcher: string}} AttackKind */
/** @typedef {DisplayInfo & {medal: string}} Achievement */

/**
 * @typedef {object} Rules
 * @property {string} group
 * @property {string[]} text
 * @property {Change[]} own
 * @property {Change[]} opponent
 * @property {boolean} demolish
 * @property {number | null} lasts
 * @property {string | null} attack
 * @property {Amounts} blocks
 */
/** @typedef {DisplayInfo & Rules} Card */

/**
 * @typedef {object} Catalog
 * @property {string} id
 * @property {Good[]} resources
 * @property {Good[]} buildings
 * @property {Good[]} upgrades
 * @property {DisplayInfo[]} groups
 * @property {AttackKind[]} attack_kinds
 * @property {Card[]} cards
 * @property {Achievement[]} achievements
 * @property {DisplayInfo[]} notifications
 * @property {Named[]} strengths
 * @property {Named[]} styles
 * @property {string[]} pictures
 * @property {string[]} town
 */

/** @typedef {{name: string, bot: boolean, ready: boolean, away: boolean}} Seat */
/** @typedef {{id: number, name: string, players: number, playing: boolean, seats: Seat[]}} Room */
/** @typedef {{changed: Room[], closed: number[]}} RoomChanges */
/** @typedef {{id: number, room: number, user: string, text: string}} Message */
/** @typedef {{strength: string | null, style: string | null}} BotChoice */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} rank
 * @property {Achievement[]} medals
 * @property {number} wins
 * @property {number} losses
 * @property {number} draws
 * @property {number} rating
 */

/**
 * @typedef {object} Match
 * @property {number} id
 * @property {'running' | 'paused' | 'finished'} status
 * @property {'duel' | 'tutorial' | 'sandbox'} mode
 * @property {number | null} room
 * @property {string} catalog
 * @property {boolean} rated
 * @property {number} seconds
 * @property {number} time_limit
 * @property {Side} you
 * @property {Side} opponent
 * @property {Offer[]} cards
 * @property {Landing[]} landed
 * @property {{number: number, of: number, text: string, card: string | null} | null} lesson
 * @property {Achievement[]} earned
 * @property {MatchResult | null} result
 */

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {boolean} bot
 * @property {number | null} forfeits_in
 * @property {Amounts} buildings
 * @property {Amounts} upgrades
 * @property {Amounts} exact
 * @property {Amounts} rates
 * @property {Amounts} output
 * @property {{building: string, count: number, lacks: string}[]} idle
 * @property {Building[]} town
 * @property {{name: string, art: string, blocks: Amounts, seconds: number}[]} defences
 * @property {Attack[]} incoming
 */
/** @typedef {{id: number, building: string, tile: Tile}} Building */

/**
 * @typedef {object} Attack
 * @property {number} id
 * @property {string} name
 * @property {string} art
 * @property {string} kind
 * @property {number} delay
 * @property {number} lands_in
 * @property {Change[]} changes
 * @property {number} blocked
 * @property {boolean} fatal
 * @property {Tile[]} way_out
 * @property {Tile[]} way_in
 */

/**
 * @typedef {object} Landing
 * @property {number} number
 * @property {string} name
 * @property {string} art
 * @property {boolean} at_you
 * @property {number} blocked
 * @property {Change[]} changes
 */

/**
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} name
 * @property {string} group
 * @property {boolean} playable
 * @property {string | null} reason
 * @property {Change[]} cost
 * @property {{id: string, need: number, have: number}[]} missing
 * @property {number} cooldown
 * @property {number | null} ready_in
 * @property {string | null} demolishes
 */

/**
 * @typedef {object} MatchResult
 * @property {'won' | 'lost' | 'drawn'} outcome
 * @property {string} text
 * @property {boolean} counted
 * @property {[before: number, after: number] | null} rating
 * @property {Sample[]} history
 */
/** @typedef {{seconds: number, power: number[], buildings: number[]}} Sample */

export {};
