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

/**
 * @typedef {object} Workings
 * @property {string} text
 * @property {number} max
 * @property {Change[]} rates
 * @property {Change[]} boosts
 * @property {Amounts} blocks
 * @property {Change[]} drains
 */
/** @typedef {DisplayInfo & Workings} Good */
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
 * @property {string | null} per
 * @property {Change[]} influence
 * @property {Change[]} rival_influence
 * @property {Change[]} later
 * @property {number | null} after
 * @property {Change[]} trap
 * @property {number} razes
 * @property {number} halts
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
 * @property {(Named & {about: string})[]} presets
 * @property {string[]} pictures
 * @property {string[]} town
 */

/** @typedef {{name: string, bot: boolean, ready: boolean, away: boolean}} Seat */
/** @typedef {{preset: string | null, draft: boolean}} Setup */
/** @typedef {{players: number, playing: boolean, seats: Seat[], spectators: number}} Occupancy */
/** @typedef {{id: number, name: string} & Occupancy & Setup} Room */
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
 * @property {Setup} setup
 * @property {Draft | null} draft
 * @property {number} power_max
 * @property {Change[]} goals
 * @property {string} aim
 * @property {boolean} cup
 * @property {boolean} watched
 */

/**
 * @typedef {object} Draft
 * @property {PoolCard[]} pool
 * @property {boolean} your_turn
 * @property {number} seconds_left
 * @property {number} picks_left
 */
/** @typedef {{id: string, yours: boolean | null}} PoolCard */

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
 * @property {Effect[]} effects
 * @property {Attack[]} incoming
 */
/** @typedef {{card: string, kind: 'own' | 'inflicted' | 'due', seconds: number}} Effect */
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
 * @property {number | null} lasts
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
 * @property {number | null} lasts
 */

/**
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} name
 * @property {string} group
 * @property {boolean} playable
 * @property {string | null} reason
 * @property {{code: string}} [phrase]
 * @property {Change[]} cost
 * @property {{id: string, need: number, have: number}[]} missing
 * @property {number} cooldown
 * @property {number | null} ready_in
 * @property {string | null} demolishes
 * @property {string[]} [targets]
 */

/**
 * @typedef {object} MatchResult
 * @property {'won' | 'lost' | 'drawn'} outcome
 * @property {string} text
 * @property {boolean} counted
 * @property {[before: number, after: number] | null} rating
 * @property {Sample[]} history
 * @property {Mark[]} attacks
 */
/** @typedef {{seconds: number, power: number[], economy: number[]}} Sample */

/**
 * @typedef {object} Mark
 * @property {number} seconds
 * @property {string} name
 * @property {boolean} at_you
 * @property {number} blocked
 * @property {number} power
 */

/**
 * @typedef {object} PastMatch
 * @property {number} id
 * @property {number} finished_at
 * @property {string} opponent
 * @property {MatchResult['outcome']} outcome
 * @property {number} seconds
 * @property {string | null} preset
 * @property {boolean} draft
 */

/** @typedef {'waiting' | 'running' | 'finished'} Stage */
/** @typedef {{format: string, players: number, strength: string | null} & Setup} NewCup */

/**
 * @typedef {object} Cup
 * @property {number} id
 * @property {'round_robin' | 'knockout'} format
 * @property {Stage} stage
 * @property {number} players
 * @property {string | null} preset
 * @property {boolean} draft
 * @property {string | null} owner
 * @property {number} round
 * @property {number} rounds
 * @property {Entrant[]} table
 * @property {Pairing[]} pairings
 */

/**
 * @typedef {object} Entrant
 * @property {string} name
 * @property {boolean} bot
 * @property {boolean} left
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number} points
 */

/**
 * @typedef {object} Pairing
 * @property {number} round
 * @property {string[]} players
 * @property {Stage} stage
 * @property {number | null} room
 * @property {string | null} winner
 */

/** @typedef {{matches: MatchSummary[], cup: Cup | null, leaders: Player[]}} Overview */

/**
 * @typedef {object} MatchSummary
 * @property {number} room
 * @property {string} name
 * @property {string[]} players
 * @property {number[]} power
 * @property {number} power_max
 * @property {number[]} buildings
 * @property {number[]} incoming
 * @property {boolean} drafting
 * @property {number} seconds_left
 */

export {};
