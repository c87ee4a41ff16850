-- Attempts name their exercise by a key, which outlasts a rename and is never given to other work.
CREATE TABLE exercises (
    exercise  TEXT PRIMARY KEY, -- the key
    name      TEXT NOT NULL,    -- lesson-slug/name, as last served
    source    INTEGER NOT NULL, -- 1 built in, 2 a content folder, 3 written on the site
    lesson_id BIGINT NOT NULL,  -- the authored lesson that has or had it, or 0; it outlives that lesson
    version   TEXT NOT NULL,
    traits    TEXT NOT NULL     -- empty while only its name and version are known
);
INSERT INTO exercises (exercise, name, source, lesson_id, version, traits)
SELECT e.exercise, e.exercise,
    CASE WHEN EXISTS (SELECT 1 FROM published_slugs WHERE slug = e.lesson) THEN 3 ELSE 2 END,
    COALESCE((SELECT l.id FROM lessons l JOIN published_slugs p ON p.slug = l.slug WHERE l.slug = e.lesson), 0),
    (SELECT version FROM attempts WHERE id = e.last_id), ''
FROM (SELECT lesson, exercise, MAX(last_id) AS last_id FROM standings WHERE lesson <> 'practice' GROUP BY lesson, exercise) e;

-- The token that a change of password replaced.
ALTER TABLE sessions ADD COLUMN replaced_hash BYTEA;

ALTER TABLE appeals ADD COLUMN decisions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE appeals ADD COLUMN overridden BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE appeals SET decisions = 1, overridden = EXISTS (SELECT 1 FROM attempts o WHERE o.of_id = appeals.attempt_id AND o.origin = 2)
WHERE resolved_at IS NOT NULL;

-- An answer that passes by its marking in force is no wrong answer.
UPDATE standings SET tries = (
    SELECT COUNT(*) FROM attempts a
    WHERE a.person_id = standings.person_id AND a.exercise = standings.exercise AND a.origin = 0 AND a.outcome = 'failed'
        AND 'passed' <> COALESCE((SELECT r.outcome FROM attempts r WHERE r.of_id = a.id ORDER BY r.origin DESC, r.id DESC LIMIT 1), ''))
WHERE passed AND tries > 0;

-- A review that flagged a hazard and then approved it did not catch it. Its verdict stays as it was shown.
UPDATE attempts SET hazards = replace(hazards, '"caught":true', '"caught":false')
WHERE origin <> 2 AND hazards <> ''
    AND substr(verdict, 1, 99) = CAST('{"outcome":"failed","checks":[{"id":"decision","label":"The decision fits the plan","passed":false,' AS BYTEA)
    AND substr(verdict, length(verdict) - 18) <> CAST('"false_alarm":true}' AS BYTEA);
