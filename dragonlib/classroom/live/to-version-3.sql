-- From version 2 to 3: all that is asked is a step, kept as it was asked, and every answer is a response.
-- class.ticket, class.asking, step.revealed, pupil.prediction and pupil.answers are copied here, and never read again.

ALTER TABLE class ADD COLUMN ended REAL;  -- when it was closed properly; NULL while it runs, or after a crash

-- A step's key is its kind and its name in the lesson. Each version of it is a step with a key of its own.
ALTER TABLE step ADD COLUMN content TEXT NOT NULL DEFAULT '{}';  -- JSON: what was asked, with its answer
ALTER TABLE step ADD COLUMN tab TEXT NOT NULL DEFAULT '';  -- the tab of the phones that it is on now, if any
ALTER TABLE step ADD COLUMN place INTEGER NOT NULL DEFAULT 0;  -- its order there
ALTER TABLE step ADD COLUMN shown REAL;  -- when its key was first shown; 0 if that was before version 3

UPDATE step SET shown = 0 WHERE revealed;
UPDATE step SET tab = 'lesson' WHERE key = (SELECT asking FROM class WHERE class.id = step.class);
INSERT INTO step (class, key, tab)
    SELECT id, 'chart totals', 'predict' FROM class WHERE lesson IN ('1-seven', '2-trust');
INSERT INTO step (class, key, content, tab, place)
    SELECT class.id, 'ticket ' || json_extract(value, '$.id'), value, 'ticket', key
    FROM class, json_each(class.ticket);

ALTER TABLE response RENAME TO old_response;
CREATE TABLE response (  -- only added to
    id INTEGER PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupil ON DELETE CASCADE,
    step TEXT NOT NULL,
    part TEXT NOT NULL,  -- a prediction's field, or a trial's number, so that what is sent twice counts once
    value TEXT NOT NULL,  -- what they gave
    -- In words, and marked, as on the day, so that nothing later changes an export.
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    grade TEXT NOT NULL DEFAULT '',
    belief TEXT NOT NULL DEFAULT '',
    arrived REAL,  -- seconds since 1970; NULL before version 3
    key_shown INTEGER NOT NULL DEFAULT 0,  -- whether its step had been revealed when the pupil gave it
    UNIQUE (pupil, step, part)
);
INSERT INTO response (id, pupil, step, part, value, question, answer, grade, belief) SELECT * FROM old_response;
DROP TABLE old_response;

INSERT INTO response (pupil, step, part, value, question, answer)
    SELECT pupil, 'chart totals', 'chart ' || total, height || '/' || whole,
        'How often will each total come? Total ' || total, printf('%.4f', 1.0 * height / whole)
    FROM (
        SELECT pupil.id AS pupil, key + 2 AS total, value AS height, sum(value) OVER (PARTITION BY pupil.id) AS whole
        FROM pupil, json_each(prediction, '$.heights')
    ) ORDER BY pupil, total;
INSERT INTO response (pupil, step, part, value, question, answer)
    SELECT id, 'chart totals', 'vote', more, '11 or 12?', iif(more = 'same', 'They come equally', more || ' comes more')
    FROM (SELECT id, json_extract(prediction, '$.more') AS more FROM pupil WHERE prediction IS NOT NULL);

INSERT INTO response (pupil, step, part, value, question, answer, grade, belief)
    SELECT pupil.id, step.key, '', json_extract(choice.value, '$.text'),
        json_extract(content, '$.text'), json_extract(choice.value, '$.text'),
        iif(json_extract(choice.value, '$.right'), 'right', 'wrong'),
        iif(json_extract(choice.value, '$.right'), '', json_extract(choice.value, '$.why'))
    FROM pupil JOIN team ON team.id = pupil.team, json_each(pupil.answers) AS given
        JOIN step ON step.class = team.class AND step.key = 'ticket ' || given.key,
        json_each(content, '$.choices') AS choice
    WHERE json_extract(choice.value, '$.id') = given.value
    ORDER BY pupil.id, place;

PRAGMA user_version = 3;
