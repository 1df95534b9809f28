-- Times ending in `_at` are Unix seconds. A match's clock counts ticks, ten a second.

CREATE TABLE user (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name as it is compared: NFKC, in lower case.
    name_key TEXT NOT NULL UNIQUE,
    -- Argon2id. NULL for the player at the window that owns this database.
    password_hash TEXT,
    rating INTEGER NOT NULL DEFAULT 1000,
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    draws INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
);

CREATE TABLE session (
    -- SHA-256.
    token_hash TEXT PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES user,
    expires_at INTEGER NOT NULL
);

CREATE TABLE room (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- NULL for the rooms that a database starts with, which never close.
    created_by INTEGER REFERENCES user,
    closed INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE room_seat (
    room_id INTEGER NOT NULL REFERENCES room,
    place INTEGER NOT NULL,
    user_id INTEGER REFERENCES user,
    bot_strength TEXT,
    bot_style TEXT,
    ready INTEGER NOT NULL,
    PRIMARY KEY (room_id, place)
);

CREATE TABLE message (
    id INTEGER PRIMARY KEY,
    room_id INTEGER NOT NULL REFERENCES room,
    user_id INTEGER NOT NULL REFERENCES user,
    text TEXT NOT NULL,
    sent_at INTEGER NOT NULL DEFAULT (unixepoch())
);
CREATE INDEX message_by_room ON message (room_id, id);

-- The catalogue, as the content last loaded has it. What that content lacks is retired.

CREATE TABLE resource (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    start INTEGER NOT NULL,
    max INTEGER NOT NULL,
    income INTEGER NOT NULL,
    retired INTEGER NOT NULL
);

CREATE TABLE building (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    start INTEGER NOT NULL,
    retired INTEGER NOT NULL
);

CREATE TABLE building_resource (
    building_id TEXT NOT NULL REFERENCES building,
    resource_id TEXT NOT NULL REFERENCES resource,
    per_minute INTEGER NOT NULL,
    retired INTEGER NOT NULL,
    PRIMARY KEY (building_id, resource_id)
);

CREATE TABLE upgrade (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    start INTEGER NOT NULL,
    retired INTEGER NOT NULL
);

CREATE TABLE upgrade_building (
    upgrade_id TEXT NOT NULL REFERENCES upgrade,
    building_id TEXT NOT NULL REFERENCES building,
    percent INTEGER NOT NULL,
    retired INTEGER NOT NULL,
    PRIMARY KEY (upgrade_id, building_id)
);

CREATE TABLE card_group (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    retired INTEGER NOT NULL
);

CREATE TABLE card (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    group_id TEXT NOT NULL REFERENCES card_group,
    core INTEGER NOT NULL,
    cooldown INTEGER NOT NULL,
    rise INTEGER NOT NULL,
    text TEXT NOT NULL,
    retired INTEGER NOT NULL
);

CREATE TABLE card_impact (
    card_id TEXT NOT NULL REFERENCES card,
    -- `requires`, `own` or `opponent`.
    role TEXT NOT NULL,
    -- The id of a resource, building or upgrade, and which of these it is.
    subject TEXT NOT NULL,
    subject_kind TEXT NOT NULL,
    amount INTEGER NOT NULL,
    retired INTEGER NOT NULL,
    PRIMARY KEY (card_id, role, subject)
);

CREATE TABLE achievement (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    about TEXT NOT NULL,
    art TEXT NOT NULL,
    medal TEXT NOT NULL,
    retired INTEGER NOT NULL
);

CREATE TABLE trigger_achievement (
    achievement_id TEXT NOT NULL REFERENCES achievement,
    place INTEGER NOT NULL,
    test TEXT NOT NULL,
    subject TEXT,
    amount INTEGER,
    retired INTEGER NOT NULL,
    PRIMARY KEY (achievement_id, place)
);

CREATE TABLE notification (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    about TEXT NOT NULL,
    retired INTEGER NOT NULL
);

CREATE TABLE trigger_notification (
    notification_id TEXT NOT NULL REFERENCES notification,
    place INTEGER NOT NULL,
    test TEXT NOT NULL,
    subject TEXT,
    amount INTEGER,
    retired INTEGER NOT NULL,
    PRIMARY KEY (notification_id, place)
);

-- Matches. One is resumed by playing its plays again, with the files that it began with.

CREATE TABLE content (id TEXT PRIMARY KEY);

CREATE TABLE content_file (
    content_id TEXT NOT NULL REFERENCES content,
    -- 0 is the game's own; mods follow.
    layer INTEGER NOT NULL,
    path TEXT NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (content_id, layer, path)
);

CREATE TABLE match (
    id INTEGER PRIMARY KEY,
    room_id INTEGER REFERENCES room,
    content_id TEXT NOT NULL REFERENCES content,
    rules_version INTEGER NOT NULL,
    -- `duel`, `tutorial` or `sandbox`.
    mode TEXT NOT NULL,
    seed INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    clock INTEGER NOT NULL DEFAULT 0,
    paused INTEGER NOT NULL DEFAULT 0,
    -- NULL while it runs.
    ending TEXT,
    -- NULL also in a draw.
    winner_seat INTEGER,
    started_at INTEGER NOT NULL DEFAULT (unixepoch()),
    finished_at INTEGER
);

CREATE TABLE match_player (
    match_id INTEGER NOT NULL REFERENCES match,
    seat INTEGER NOT NULL,
    user_id INTEGER REFERENCES user,
    bot_strength TEXT,
    bot_style TEXT,
    rating_before INTEGER,
    rating_after INTEGER,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX match_player_by_user ON match_player (user_id, match_id);

CREATE TABLE play (
    match_id INTEGER NOT NULL REFERENCES match,
    number INTEGER NOT NULL,
    tick INTEGER NOT NULL,
    -- `card`, `resign`, `forfeit`, or `abandon`, which has no seat.
    action TEXT NOT NULL,
    seat INTEGER,
    card_id TEXT REFERENCES card,
    user_id INTEGER REFERENCES user,
    request_id TEXT,
    PRIMARY KEY (match_id, number),
    UNIQUE (match_id, user_id, request_id)
) WITHOUT ROWID;

-- What each user holds in their latest match, at most a second old.

CREATE TABLE user_resource (
    user_id INTEGER NOT NULL REFERENCES user,
    resource_id TEXT NOT NULL REFERENCES resource,
    amount INTEGER NOT NULL,
    PRIMARY KEY (user_id, resource_id)
) WITHOUT ROWID;

CREATE TABLE user_building (
    user_id INTEGER NOT NULL REFERENCES user,
    building_id TEXT NOT NULL REFERENCES building,
    amount INTEGER NOT NULL,
    PRIMARY KEY (user_id, building_id)
) WITHOUT ROWID;

CREATE TABLE user_upgrade (
    user_id INTEGER NOT NULL REFERENCES user,
    upgrade_id TEXT NOT NULL REFERENCES upgrade,
    amount INTEGER NOT NULL,
    PRIMARY KEY (user_id, upgrade_id)
) WITHOUT ROWID;

-- The effective rates of one building, with the user's upgrades.
CREATE TABLE user_building_rate (
    user_id INTEGER NOT NULL REFERENCES user,
    building_id TEXT NOT NULL REFERENCES building,
    resource_id TEXT NOT NULL REFERENCES resource,
    per_minute REAL NOT NULL,
    PRIMARY KEY (user_id, building_id, resource_id)
) WITHOUT ROWID;

CREATE TABLE user_notification (
    user_id INTEGER NOT NULL REFERENCES user,
    notification_id TEXT NOT NULL REFERENCES notification,
    read INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, notification_id)
);

CREATE TABLE user_achievement (
    user_id INTEGER NOT NULL REFERENCES user,
    achievement_id TEXT NOT NULL REFERENCES achievement,
    match_id INTEGER NOT NULL REFERENCES match,
    earned_at INTEGER NOT NULL DEFAULT (unixepoch()),
    PRIMARY KEY (user_id, achievement_id)
);
