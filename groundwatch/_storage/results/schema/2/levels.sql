-- Each result also counts under the empty metric. Those that awaited indexing are added with that.
INSERT INTO levels
SELECT '', json_extract(series, '$.service_name'), judge,
       coalesce(json_extract(body, '$.diagnosis'), ''), 0, count(*)
FROM results WHERE seq <= (SELECT seq FROM indexed) AND json_valid(body)
GROUP BY 2, 3, 4;
