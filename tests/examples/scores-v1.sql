PRAGMA user_version = 1;
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    finished_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    level TEXT NOT NULL,
    numbers TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    score INTEGER,
    winner TEXT
) STRICT;
CREATE TABLE players (
    round INTEGER NOT NULL REFERENCES rounds,
    name TEXT NOT NULL,
    PRIMARY KEY (round, name)
) STRICT;
INSERT INTO rounds (level, numbers, attempts, score, winner) VALUES
    ('Easy', '1-10', 2, 500000, 'Ann'),
    ('Easy', '1-10', 4, 250000, 'Ann'),
    ('Easy', '1-10', 3, NULL, NULL),
    ('Hard', '1-100', 1, 2000000, 'Ann'),
    ('Hard', '1-100', 2, 1000000, 'Zoë'),
    ('Easy', '1-10', 1, 1000000, 'Bob'),
    ('Custom', '1-1000', 12, 250000, 'Dee'),
    ('Easy', '1-10', 5, 200000, 'Eve'),
    ('Easy', '1-10', 10, 100000, 'Flo'),
    ('Medium', '1-50', 1, 1698970, NULL),
    ('Medium', '1-50', 0, NULL, NULL);
INSERT INTO players VALUES
    (1, 'Ann'), (2, 'Ann'), (3, 'Ann'), (4, 'Ann'), (5, 'Zoë'), (5, 'Bob'),
    (6, 'Bob'), (7, 'Dee'), (8, 'Eve'), (9, 'Flo');
