-- Version 1 of the classes file. A later version migrates from this one; it never edits it.

CREATE TABLE setting (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE class (
    -- Never reused, so that a stale click cannot delete a newer class.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL DEFAULT '',
    started REAL NOT NULL,  -- seconds since 1970
    used REAL NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 0,
    paused INTEGER NOT NULL DEFAULT 0,
    revealed INTEGER NOT NULL DEFAULT 0,
    ticket_open INTEGER NOT NULL DEFAULT 0,
    -- JSON: the questions as this class saw them, so that rewording the lesson changes no answer.
    ticket TEXT NOT NULL
);
CREATE UNIQUE INDEX one_open_class ON class (is_open) WHERE is_open;

CREATE TABLE team (  -- a group; GROUP is one of SQL's own words
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES class ON DELETE CASCADE,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    hidden INTEGER NOT NULL DEFAULT 0,
    UNIQUE (class, folded)
);

CREATE TABLE pupil (
    id INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,  -- made at random by the phone, afresh for each class
    team INTEGER NOT NULL REFERENCES team ON DELETE CASCADE,
    prediction TEXT,  -- JSON: {"heights": [one for each total], "more": "11", "12" or "same"}
    answers TEXT  -- JSON: {question id: choice id}
);
CREATE INDEX pupils_of_team ON pupil (team);

CREATE TABLE roll (
    id INTEGER PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupil ON DELETE CASCADE,
    key TEXT NOT NULL,  -- made by the phone, so that a roll sent twice is one roll
    red INTEGER NOT NULL CHECK (red BETWEEN 1 AND 6),
    white INTEGER NOT NULL CHECK (white BETWEEN 1 AND 6),
    undone INTEGER NOT NULL,  -- the row stays, so that a late copy cannot bring the roll back
    UNIQUE (pupil, key)
);

PRAGMA user_version = 1;
