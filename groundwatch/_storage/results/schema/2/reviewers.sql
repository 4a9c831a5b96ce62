-- Format 1 had one label for an answer, without a name. A correction that stood beside the label
-- "faithful" goes on standing.
INSERT INTO opinions
    (trace_id, reviewer, faithful, labelled, correction, corrected, corrects_error, drawn)
SELECT trace_id, '', faithful, labelled, correction, iif(correction IS NULL, NULL, labelled),
       NOT faithful, origin = 'random'
FROM reviews WHERE faithful IS NOT NULL ORDER BY seq;

INSERT INTO state SELECT 'stale_copies', '1' FROM reviews LIMIT 1;

ALTER TABLE reviews DROP COLUMN correction;
ALTER TABLE reviews DROP COLUMN labelled;
