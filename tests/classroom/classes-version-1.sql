-- A class as version 1 stores it. Every later version must open it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE activities (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    link TEXT NOT NULL
);
INSERT INTO "activities" VALUES(1,1,'grid/?v=1&input=2+3+...+...&side=first');
CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    round INTEGER NOT NULL,
    activity INTEGER NOT NULL,
    slide INTEGER NOT NULL,
    asked TEXT NOT NULL,
    answer TEXT NOT NULL,
    is_right INTEGER,
    is_vote INTEGER NOT NULL,
    UNIQUE (student, round)
);
INSERT INTO "answers" VALUES(1,1,1,1,1,1,'[]','["2,1"]',1,1);
INSERT INTO "answers" VALUES(2,1,2,1,1,1,'[]','["2,1"]',1,1);
INSERT INTO "answers" VALUES(3,1,3,1,1,1,'[]','["1,2"]',0,1);
INSERT INTO "answers" VALUES(4,1,1,2,1,1,'["2,1"]','["2,3"]',1,1);
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    opened REAL NOT NULL,
    changed REAL NOT NULL DEFAULT 0,
    -- What the private link holds.
    key TEXT NOT NULL,
    -- These grow with each change by the teacher, each change by a student, and each question.
    version INTEGER NOT NULL DEFAULT 1,
    news INTEGER NOT NULL DEFAULT 0,
    rounds INTEGER NOT NULL DEFAULT 0,
    -- No vote of the attempt in hand, such as the latest game, is from an earlier round.
    first_round INTEGER NOT NULL DEFAULT 0,
    lead TEXT NOT NULL DEFAULT '',
    has_moved INTEGER NOT NULL DEFAULT FALSE,
    is_revealed INTEGER NOT NULL DEFAULT FALSE,
    at_own_pace INTEGER NOT NULL DEFAULT FALSE,
    is_paused INTEGER NOT NULL DEFAULT FALSE,
    is_locked INTEGER NOT NULL DEFAULT FALSE,
    is_inviting INTEGER NOT NULL DEFAULT TRUE,
    shows_names INTEGER NOT NULL DEFAULT FALSE
);
INSERT INTO "answers" VALUES(5,1,2,0,1,1,'[]','["1,2"]',0,0);
INSERT INTO "rooms" VALUES(1,'123456',1.79828272786353373529e+09,1.79828272811905503277e+09,'key',4,7,2,0,'[1, 1, "a=2.1", 2]',1,0,0,0,0,0,0);
CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    person TEXT NOT NULL,
    -- NULL once the student has been removed.
    name TEXT,
    acted REAL NOT NULL,
    draft TEXT,
    own TEXT,
    UNIQUE (room, person)
);
INSERT INTO "students" VALUES(1,1,'1','Voter 1',1.79828272812631845475e+09,'[1, 1, "a=2.1", 2]',NULL);
INSERT INTO "students" VALUES(2,1,'2','Voter 2',1.79828272810919022554e+09,'[1, 1, "", 1]',NULL);
INSERT INTO "students" VALUES(3,1,'3','Voter 3',1798282728.11332,'[1, 1, "", 1]',NULL);
CREATE TABLE teachers (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    person TEXT NOT NULL,
    -- Let in by the private link, and so not on the projector.
    is_private INTEGER NOT NULL,
    UNIQUE (room, person)
);
INSERT INTO "students" VALUES(4,1,'4',NULL,1798282728.2,NULL,NULL);
INSERT INTO "teachers" VALUES(1,'teacher',0);
CREATE TABLE wrong_codes (
    address TEXT NOT NULL,
    person TEXT NOT NULL,
    code TEXT NOT NULL,
    tried REAL NOT NULL,
    PRIMARY KEY (address, code)
);
CREATE INDEX activities_by_room ON activities (room);
CREATE INDEX answers_by_round ON answers (room, round);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rooms',1);
INSERT INTO "sqlite_sequence" VALUES('activities',1);
INSERT INTO "sqlite_sequence" VALUES('students',4);
INSERT INTO "sqlite_sequence" VALUES('answers',5);
COMMIT;
