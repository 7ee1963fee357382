ALTER TABLE rooms ADD COLUMN has_ended INTEGER NOT NULL DEFAULT FALSE;

-- The network address that the class was started from.
ALTER TABLE rooms ADD COLUMN address TEXT NOT NULL DEFAULT '';

-- When its code was last on the teacher's screen.
ALTER TABLE rooms ADD COLUMN invited REAL NOT NULL DEFAULT 0;

-- A vote is stored at once and marked later, since marking can take a search.
ALTER TABLE answers ADD COLUMN needs_mark INTEGER NOT NULL DEFAULT FALSE;

-- A vote can be changed until the votes on its question are shown, even after a detour.
ALTER TABLE answers ADD COLUMN is_open INTEGER NOT NULL DEFAULT FALSE;
-- A lead is the JSON [activity, slide, attempt, round].
UPDATE answers SET is_open = TRUE WHERE is_vote AND EXISTS (
    SELECT 1 FROM rooms
    WHERE id = answers.room AND NOT is_revealed AND lead LIKE '%, ' || answers.round || ']'
);

-- Several students can share a browser. SQLite can drop a UNIQUE only by copying the table.
CREATE TABLE new_students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    person TEXT NOT NULL,
    -- NULL once the student has been removed.
    name TEXT,
    acted REAL NOT NULL,
    draft TEXT,
    own TEXT,
    -- Whether this is the student who is using the browser now.
    has_device INTEGER NOT NULL DEFAULT TRUE,
    -- The room's count of news at this student's latest change.
    news INTEGER NOT NULL DEFAULT 0
);
INSERT INTO new_students SELECT *, name IS NOT NULL, 0 FROM students;
DROP TABLE students;
ALTER TABLE new_students RENAME TO students;
CREATE INDEX students_by_person ON students (room, person);
CREATE UNIQUE INDEX one_student_at_a_time ON students (room, person) WHERE has_device;
