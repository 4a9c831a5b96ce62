-- The new tables and columns are there already, from tables.py.

-- Of the other closed traces nothing more can come, since the spool remembers them.
INSERT INTO outcomes (trace_id, judge, outcome, closed)
SELECT trace_id, '', outcome, closed FROM closed_traces
WHERE outcome IN ('queued', 'deleted') ORDER BY seq;

-- These are in the spool's own file by now.
DROP TABLE open_traces;
DROP TABLE fragments;
DROP TABLE closed_traces;
DROP TABLE set_aside;
DROP TABLE jobs;
DROP TABLE queue_sizes;
DELETE FROM state WHERE key = 'probe';

-- Format 1 knew one reference judge.
UPDATE results SET is_reference = 1 WHERE judge = 'llm';
UPDATE rollups SET name = 'flagged_by:llm' WHERE name = 'llm_flagged';
UPDATE rollups SET name = 'cleared_by:llm' WHERE name = 'llm_cleared';

-- A result is now indexed as it is stored. Those that were still waiting are when the file opens.
INSERT INTO state SELECT 'unindexed_after', seq FROM indexed
WHERE seq < (SELECT max(seq) FROM results);

-- Whether a merge of the search index is under way, and how many results' terms await one.
CREATE TABLE search_upkeep (purging INTEGER NOT NULL, removed INTEGER NOT NULL);
INSERT INTO search_upkeep SELECT purging, 0 FROM indexed;
DROP TABLE indexed;

-- Bodies are now packed, which repacking.py does before anything reads them.
INSERT INTO state SELECT 'unpacked_after', 0 WHERE EXISTS (SELECT 1 FROM exchanges);
