-- What a room's creator chose. With no preset, the usual terms hold.
ALTER TABLE room ADD COLUMN preset TEXT;
ALTER TABLE room ADD COLUMN draft INTEGER NOT NULL DEFAULT 0;
ALTER TABLE match ADD COLUMN preset TEXT;
ALTER TABLE match ADD COLUMN draft INTEGER NOT NULL DEFAULT 0;

-- The kind of building that a card was aimed at. A play's `action` may now also be `pick`.
ALTER TABLE play ADD COLUMN target TEXT;

-- Spectators chat among themselves.
ALTER TABLE message ADD COLUMN among_spectators INTEGER NOT NULL DEFAULT 0;

CREATE TABLE mute (
    user_id INTEGER NOT NULL REFERENCES user,
    muted_id INTEGER NOT NULL REFERENCES user,
    PRIMARY KEY (user_id, muted_id)
) WITHOUT ROWID;

-- The last one is the server's present cup.
CREATE TABLE cup (
    id INTEGER PRIMARY KEY,
    -- Its terms, entrants, pairings and results, as JSON.
    state TEXT NOT NULL
);
