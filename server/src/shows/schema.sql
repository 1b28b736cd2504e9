-- Players are numbers here and never names, so an erasure has nothing to take out.
-- Every `show` is a `number` of `shows`, and every `earned` is in the streamer's currency.

-- How far the journal has been read, as JSON.
CREATE TABLE IF NOT EXISTS progress (only INTEGER PRIMARY KEY CHECK (only = 1), tally TEXT NOT NULL) STRICT;

-- The next show has no `id` until it starts. `players` is null when it and `supporters` need counting again.
CREATE TABLE IF NOT EXISTS shows (
    number INTEGER PRIMARY KEY,
    id INTEGER,
    started INTEGER,
    ended INTEGER,
    crown INTEGER,
    players INTEGER,
    supporters INTEGER
) STRICT;

CREATE TABLE IF NOT EXISTS takings (
    show INTEGER, source TEXT, kind TEXT, tips INTEGER, tokens INTEGER, earned REAL,
    PRIMARY KEY (show, source, kind)
) STRICT, WITHOUT ROWID;

-- A `minute` is counted from 1970.
CREATE TABLE IF NOT EXISTS minutes (
    show INTEGER, minute INTEGER, earned REAL, plays INTEGER,
    PRIMARY KEY (show, minute)
) STRICT, WITHOUT ROWID;

-- `tip` is the payment that broke it, and `goal` is its id in the game.
CREATE TABLE IF NOT EXISTS goals (show INTEGER, at INTEGER, name TEXT, player INTEGER, tip INTEGER, goal INTEGER) STRICT;
CREATE INDEX IF NOT EXISTS goals_by_show ON goals (show);
CREATE INDEX IF NOT EXISTS goals_by_tip ON goals (tip);

-- What each player did in each show, under the number that they had then, so that a link can be undone.
CREATE TABLE IF NOT EXISTS visits (
    show INTEGER, player INTEGER, tips INTEGER, earned REAL, plays INTEGER,
    PRIMARY KEY (show, player)
) STRICT, WITHOUT ROWID;

-- Everyone on either side of a merge: whom they were merged into, if anyone, and whom they play as today.
CREATE TABLE IF NOT EXISTS ties (player INTEGER PRIMARY KEY, target INTEGER, owner INTEGER NOT NULL) STRICT;
CREATE INDEX IF NOT EXISTS ties_by_owner ON ties (owner);

-- How many shows each of today's players has been to.
CREATE TABLE IF NOT EXISTS regulars (player INTEGER PRIMARY KEY, shows INTEGER, first_show INTEGER) STRICT;
CREATE INDEX IF NOT EXISTS regulars_by_first_show ON regulars (first_show);

CREATE TRIGGER IF NOT EXISTS attend AFTER INSERT ON visits BEGIN
    INSERT INTO regulars
    SELECT coalesce((SELECT owner FROM ties WHERE player = new.player), new.player), 1, new.show
    WHERE NOT EXISTS (
        SELECT 1 FROM ties AS own CROSS JOIN ties AS other CROSS JOIN visits
        WHERE own.player = new.player AND other.owner = own.owner AND other.player != new.player
            AND visits.show = new.show AND visits.player = other.player
    )
    ON CONFLICT DO UPDATE SET shows = shows + 1, first_show = min(first_show, excluded.first_show);
END;
