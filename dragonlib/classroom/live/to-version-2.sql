-- From version 1 to 2: a class is on any lesson, and its teacher asks that lesson's steps one at a time.

ALTER TABLE class ADD COLUMN lesson TEXT NOT NULL DEFAULT '1-seven';
ALTER TABLE class ADD COLUMN asking TEXT NOT NULL DEFAULT '';  -- the key of the step that is on the phones

CREATE TABLE step (  -- a prediction, an experiment or a question that has been asked
    class INTEGER NOT NULL REFERENCES class ON DELETE CASCADE,
    key TEXT NOT NULL,
    revealed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (class, key)
);

CREATE TABLE response (
    id INTEGER PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupil ON DELETE CASCADE,
    step TEXT NOT NULL,
    part TEXT NOT NULL,  -- a prediction's field, or a trial's number, so that what is sent twice counts once
    value TEXT NOT NULL,  -- as the lesson reads it
    -- The rest is as this class saw it, so that rewording the lesson changes no export.
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    grade TEXT NOT NULL,
    belief TEXT NOT NULL,
    UNIQUE (pupil, step, part)
);

PRAGMA user_version = 2;
