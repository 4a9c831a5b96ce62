rule_files: [../recording.yml, ../alerts.yml]
evaluation_interval: 5m
group_eval_order: [groundwatch-scores-5m, groundwatch-scores-1h, groundwatch-answers, groundwatch-outcomes, groundwatch-quality, groundwatch-blind-spots, groundwatch-evaluator]

tests:
  - name: the floor needs evidence, and counts a new version's first scores
    interval: 1m
    input_series:
      - series: groundwatch_info{job="groundwatch", instance="a", url="http://a:9464"}
        values: 1x79 stale 1x9
      # Forty scores arrive between two scrapes, which increase() misses. Later a scrape fails.
      - series: groundwatch_score_count{job="groundwatch", instance="a", service_name="hr-bot", version="v2", judge="builtin", metric="faithfulness"}
        values: _x70 40x9 stale 40x9
      - series: groundwatch_score_sum{job="groundwatch", instance="a", service_name="hr-bot", version="v2", judge="builtin", metric="faithfulness"}
        values: _x70 10x9 stale 10x9
      - series: groundwatch_score_squares_total{job="groundwatch", instance="a", service_name="hr-bot", version="v2", judge="builtin", metric="faithfulness"}
        values: _x70 10x9 stale 10x9
      # Three scores of 0 in a quiet hour.
      - series: groundwatch_score_count{job="groundwatch", instance="a", service_name="quiet", judge="builtin", metric="faithfulness"}
        values: _x40 3x39 stale 3x9
      - series: groundwatch_score_sum{job="groundwatch", instance="a", service_name="quiet", judge="builtin", metric="faithfulness"}
        values: _x40 0x39 stale 0x9
      - series: groundwatch_score_squares_total{job="groundwatch", instance="a", service_name="quiet", judge="builtin", metric="faithfulness"}
        values: _x40 0x39 stale 0x9
      # A mean of 0.65 from sixty scores an hour may be chance.
      - series: groundwatch_score_count{job="groundwatch", instance="a", service_name="unsure", judge="builtin", metric="faithfulness"}
        values: 0+1x90
      - series: groundwatch_score_sum{job="groundwatch", instance="a", service_name="unsure", judge="builtin", metric="faithfulness"}
        values: 0+0.65x90
      - series: groundwatch_score_squares_total{job="groundwatch", instance="a", service_name="unsure", judge="builtin", metric="faithfulness"}
        values: 0+0.65x90
    alert_rule_test:
      - {alertname: GroundwatchLowFaithfulness, eval_time: 75m}
      - alertname: GroundwatchLowFaithfulness
        eval_time: 85m
        exp_alerts:
          - exp_labels: {severity: critical, job: groundwatch, service_name: hr-bot, judge: builtin, metric: faithfulness}
            exp_annotations:
              summary: faithfulness of "hr-bot" is under the floor
              description: The builtin judge's mean over the last hour is at best 0.41.
              worst_answers: http://a:9464/answers?service=hr-bot&judge=builtin&metric=faithfulness&since=1500
              runbook: docs/runbook.md#groundwatchlowfaithfulness

  - name: the stored history of a replica that Prometheus has just met is not this hour's
    interval: 1m
    input_series:
      - series: groundwatch_info{job="groundwatch", instance="a", url="http://a:9464"}
        values: _x10 1x9 stale _x4 1x15
      - series: groundwatch_score_count{job="groundwatch", instance="a", service_name="hr-bot", judge="builtin", metric="faithfulness"}
        values: _x10 5000x9 stale _x4 5000x15
      - series: groundwatch_score_sum{job="groundwatch", instance="a", service_name="hr-bot", judge="builtin", metric="faithfulness"}
        values: _x10 100x9 stale _x4 100x15
      - series: groundwatch_score_squares_total{job="groundwatch", instance="a", service_name="hr-bot", judge="builtin", metric="faithfulness"}
        values: _x10 100x9 stale _x4 100x15
    alert_rule_test:
      - {alertname: GroundwatchLowFaithfulness, eval_time: 40m}
    promql_expr_test:
      - expr: max(max_over_time(service:groundwatch_score_count:increase1h[1h]))
        eval_time: 40m
        exp_samples: [{value: 0}]
      # No scores give no mean, rather than 0 or NaN.
      - expr: '{__name__=~"service:groundwatch_score:mean.*"}'
        eval_time: 40m

  - name: abstentions rise from 5 % to 40 %, while another service always declines 40 %
    interval: 1m
    input_series:
      - series: groundwatch_info{job="groundwatch", instance="a", url="http://a:9464"}
        values: 1x250
      - series: groundwatch_score_count{job="groundwatch", instance="a", service_name="hr-bot", judge="builtin", metric="abstained"}
        values: 0+20x250
      - series: groundwatch_score_sum{job="groundwatch", instance="a", service_name="hr-bot", judge="builtin", metric="abstained"}
        values: 0+1x179 180+8x70
      - series: groundwatch_score_squares_total{job="groundwatch", instance="a", service_name="hr-bot", judge="builtin", metric="abstained"}
        values: 0+1x179 180+8x70
      - series: groundwatch_score_count{job="groundwatch", instance="a", service_name="careful", judge="builtin", metric="abstained"}
        values: 0+20x250
      - series: groundwatch_score_sum{job="groundwatch", instance="a", service_name="careful", judge="builtin", metric="abstained"}
        values: 0+8x250
      - series: groundwatch_score_squares_total{job="groundwatch", instance="a", service_name="careful", judge="builtin", metric="abstained"}
        values: 0+8x250
    alert_rule_test:
      - {alertname: GroundwatchAbstentionSurge, eval_time: 30m}
      - {alertname: GroundwatchAbstentionSurge, eval_time: 190m}
      - alertname: GroundwatchAbstentionSurge
        eval_time: 250m
        exp_alerts:
          - exp_labels: {severity: warning, job: groundwatch, service_name: hr-bot, judge: builtin, metric: abstained}
            exp_annotations:
              summary: '"hr-bot" declines to answer unusually often'
              description: At least 37.26% of the last hour's answers declined.
              worst_answers: http://a:9464/answers?service=hr-bot&judge=builtin&metric=abstained&since=11400
              runbook: docs/runbook.md#groundwatchabstentionsurge

  - name: retrieval comes back empty for 40 % where it did for 5 %, and always for a rarely used service
    interval: 1m
    input_series:
      - series: groundwatch_info{job="groundwatch", instance="a", url="http://a:9464"}
        values: 1x250
      - series: groundwatch_request_duration_seconds_count{job="groundwatch", instance="a", service_name="hr-bot"}
        values: 0+20x250
      - series: groundwatch_empty_retrievals_total{job="groundwatch", instance="a", service_name="hr-bot"}
        values: 0+1x179 180+8x70
      - series: groundwatch_request_duration_seconds_count{job="groundwatch", instance="a", service_name="quiet"}
        values: 0+0.2x250
      - series: groundwatch_empty_retrievals_total{job="groundwatch", instance="a", service_name="quiet"}
        values: 0+0.2x250
    alert_rule_test:
      - {alertname: GroundwatchEmptyRetrievalSurge, eval_time: 190m}
      - alertname: GroundwatchEmptyRetrievalSurge
        eval_time: 250m
        exp_alerts:
          - exp_labels: {severity: warning, job: groundwatch, service_name: hr-bot}
            exp_annotations:
              summary: '"hr-bot" retrieves nothing unusually often'
              description: At least 37.26% of the last hour's answers had no passage.
              worst_answers: http://a:9464/answers?service=hr-bot&diagnosis=retrieval&since=11400
              runbook: docs/runbook.md#groundwatchemptyretrievalsurge

  - name: a new service with an empty index needs no history to alert
    interval: 1m
    input_series:
      - series: groundwatch_request_duration_seconds_count{job="groundwatch", instance="a", service_name="new"}
        values: 0+20x15
      - series: groundwatch_empty_retrievals_total{job="groundwatch", instance="a", service_name="new"}
        values: 0+20x15
      - series: groundwatch_score_count{job="groundwatch", instance="a", service_name="new", judge="builtin", metric="abstained"}
        values: 0+20x15
      - series: groundwatch_score_sum{job="groundwatch", instance="a", service_name="new", judge="builtin", metric="abstained"}
        values: 0+20x15
      - series: groundwatch_score_squares_total{job="groundwatch", instance="a", service_name="new", judge="builtin", metric="abstained"}
        values: 0+20x15
    promql_expr_test:
      - expr: count(ALERTS{alertname=~".*Surge", alertstate="firing"})
        eval_time: 15m
        exp_samples: [{value: 2}]
