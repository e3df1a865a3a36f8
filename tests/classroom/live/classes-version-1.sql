-- A classes file as version 1 wrote it. Never edit this: every later release must open it.
BEGIN TRANSACTION;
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
INSERT INTO "class" VALUES(1,'HQTDBX','Year 8',1.79816994880466938014e+09,1.79816994880466938014e+09,0,0,1,0,'[{"id": "due", "text": "Is a 12 due?", "choices": [{"id": "A", "text": "Yes", "right": false, "why": "A total is due."}, {"id": "B", "text": "No", "right": true, "why": "Dice forget."}]}]');
INSERT INTO "class" VALUES(2,'CDFV49','',1.79816994881368112562e+09,1.79816994881368112562e+09,1,0,0,0,'[{"id": "due", "text": "Is a 12 due?", "choices": [{"id": "A", "text": "Yes", "right": false, "why": "A total is due."}, {"id": "B", "text": "No", "right": true, "why": "Dice forget."}]}]');
CREATE TABLE pupil (
    id INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,  -- made at random by the phone, afresh for each class
    team INTEGER NOT NULL REFERENCES team ON DELETE CASCADE,
    prediction TEXT,  -- JSON: {"heights": [one for each total], "more": "11", "12" or "same"}
    answers TEXT  -- JSON: {question id: choice id}
);
INSERT INTO "pupil" VALUES(1,'0123456789abcdef',1,'{"heights": [0, 0, 0, 0, 5, 10, 5, 0, 0, 0, 0], "more": "11"}','{"due": "B"}');
INSERT INTO "pupil" VALUES(2,'fedcba9876543210',2,NULL,NULL);
CREATE TABLE roll (
    id INTEGER PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupil ON DELETE CASCADE,
    key TEXT NOT NULL,  -- made by the phone, so that a roll sent twice is one roll
    red INTEGER NOT NULL CHECK (red BETWEEN 1 AND 6),
    white INTEGER NOT NULL CHECK (white BETWEEN 1 AND 6),
    undone INTEGER NOT NULL,  -- the row stays, so that a late copy cannot bring the roll back
    UNIQUE (pupil, key)
);
INSERT INTO "roll" VALUES(1,1,'a',3,4,0);
INSERT INTO "roll" VALUES(2,1,'b',1,1,1);
INSERT INTO "roll" VALUES(3,1,'c',6,5,0);
INSERT INTO "roll" VALUES(4,2,'a',6,6,0);
CREATE TABLE setting (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "setting" VALUES('pupils'' port','8877');
INSERT INTO "setting" VALUES('teacher''s port','8878');
CREATE TABLE team (  -- a group; GROUP is one of SQL's own words
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES class ON DELETE CASCADE,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    hidden INTEGER NOT NULL DEFAULT 0,
    UNIQUE (class, folded)
);
INSERT INTO "team" VALUES(1,1,'Drachenhöhle','drachenhöhle',0);
INSERT INTO "team" VALUES(2,1,'Oops','oops',1);
CREATE UNIQUE INDEX one_open_class ON class (is_open) WHERE is_open;
CREATE INDEX pupils_of_team ON pupil (team);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('class',2);
INSERT INTO "sqlite_sequence" VALUES('team',2);
COMMIT;
PRAGMA user_version = 1;
