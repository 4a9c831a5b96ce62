-- For the 200 quarters of an hour that are kept. Results that awaited indexing are added with that.
INSERT INTO scores_by_version
SELECT json_extract(series, '$.service_name'), judge, start, series,
       json_extract(body, '$.judge_version'), score.key,
       count(*), sum(score.value), sum(score.value * score.value)
FROM (
    SELECT series, judge, iif(json_valid(results.body), results.body, '{}') AS body,
           CAST(min(time, exchanges.stored) / 900 AS INTEGER) * 900 AS start
    FROM results JOIN exchanges USING (trace_id)
    WHERE results.seq <= (SELECT seq FROM indexed) AND start >= strftime('%s') - 200 * 900
), json_each(body, '$.scores') AS score
WHERE score.value IS NOT NULL
GROUP BY 1, 2, 3, 4, 5, 6;
