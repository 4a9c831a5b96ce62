-- SQLite cannot add a column to a primary key in place.
CREATE TABLE totals_by_replica (
    name TEXT NOT NULL,
    labels TEXT NOT NULL,
    bucket INTEGER NOT NULL,
    replica TEXT NOT NULL DEFAULT '',
    count INTEGER NOT NULL,
    total REAL NOT NULL,
    squares REAL NOT NULL,
    exemplar TEXT,
    exemplar_value REAL,
    updated REAL NOT NULL,
    PRIMARY KEY (name, labels, bucket, replica)
) WITHOUT ROWID;
INSERT INTO totals_by_replica
SELECT name, labels, bucket, '', count, total, squares, exemplar, exemplar_value, updated
FROM totals;
DROP TABLE totals;
ALTER TABLE totals_by_replica RENAME TO totals;
CREATE INDEX totals_unowned ON totals (replica) WHERE replica = '';
