-- An upgrade fills a new file and never changes the old one, so the tables that are dropped here are empty.
DROP TABLE journal;
DROP TABLE world;
DROP TABLE player_pages;
DROP TABLE event_ids;
DROP TABLE event_id_filters;
DROP TABLE show_clock;
DROP TABLE cursors;
DROP TABLE audit;

-- A `record` is a checksum, the row's own key, a number and a compressed body. `Table` in the server's
-- `store/record.rs` says what these are in each table.
CREATE TABLE about (key INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;
CREATE TABLE journal (key INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;
CREATE TABLE world (key INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;
CREATE TABLE player_pages (key INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;
CREATE TABLE event_ids (key INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;
CREATE TABLE event_id_filters (key INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;
CREATE TABLE show_clock (key INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;
CREATE TABLE cursors (key INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;
CREATE TABLE audit (key INTEGER PRIMARY KEY, record BLOB NOT NULL) STRICT;

-- What was found damaged or missing, until an admin dismisses it.
CREATE TABLE warnings (
    id INTEGER PRIMARY KEY,
    text TEXT NOT NULL
) STRICT;

-- A checksum of all the rows of each table that does not hold records.
CREATE TABLE checksums (
    name TEXT PRIMARY KEY,
    checksum INTEGER NOT NULL
) STRICT;
