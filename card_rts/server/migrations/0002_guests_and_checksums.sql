-- The player at the window that owns this database. Any user may lack a password.
ALTER TABLE user ADD COLUMN is_owner INTEGER NOT NULL DEFAULT 0;
UPDATE user SET is_owner = 1 WHERE password_hash IS NULL;

-- Of the user's record, the part that was played with mods, and so earns no shipped medal.
ALTER TABLE user ADD COLUMN modded_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE user ADD COLUMN modded_matches INTEGER NOT NULL DEFAULT 0;

-- Whoever enters a room may read its messages after this one: the last before anyone left.
ALTER TABLE room ADD COLUMN chat_after INTEGER NOT NULL DEFAULT 0;
UPDATE room SET chat_after = (
    SELECT ifnull(max(id), 0) FROM message WHERE room_id = room.id AND user_id NOT IN (
        SELECT user_id FROM room_seat WHERE room_id = room.id AND user_id NOT NULL
    )
);
-- The room's `chat_after` when the user entered it.
ALTER TABLE user ADD COLUMN chat_after INTEGER NOT NULL DEFAULT 0;
UPDATE user SET chat_after = room.chat_after
FROM room JOIN room_seat ON room_id = room.id WHERE user_id = user.id;
-- Nothing tells who heard the earlier messages, so newcomers get none of them.
UPDATE room SET chat_after = (SELECT ifnull(max(id), 0) FROM message WHERE room_id = room.id);

-- 0.1.0 also marked people as ready who had not asked for a match.
UPDATE room_seat SET ready = 0 WHERE user_id NOT NULL AND room_id NOT IN (
    SELECT room_id FROM match WHERE ending IS NULL AND room_id NOT NULL
);

-- Whether mods changed its rules.
ALTER TABLE match ADD COLUMN modded INTEGER NOT NULL DEFAULT 0;
UPDATE match SET modded = 1
WHERE NOT rated AND content_id IN (SELECT content_id FROM content_file WHERE layer > 0);

-- The match's state at one moment: a tick, and the number of plays until then. A match is resumed
-- only if its plays lead there again. `checked_facts` has the checksum's names, with spaces between.
ALTER TABLE match ADD COLUMN checked_tick INTEGER;
ALTER TABLE match ADD COLUMN checked_plays INTEGER;
ALTER TABLE match ADD COLUMN checked_facts TEXT;
ALTER TABLE match ADD COLUMN checksum INTEGER;
