rule_files: [../recording.yml, ../alerts.yml]
group_eval_order: [groundwatch-scores-5m, groundwatch-scores-1h, groundwatch-answers, groundwatch-outcomes, groundwatch-quality, groundwatch-blind-spots, groundwatch-evaluator]

tests:
  - name: replicas on one database raise one alert, which outlasts any of them
    interval: 1m
    input_series:
      - series: groundwatch_info{job="groundwatch", instance="a", url="http://a:9464"}
        values: 1x6 stale
      - series: groundwatch_database_up{job="groundwatch", instance="a"}
        values: 1x6 stale
      - series: groundwatch_drift_alarm{job="groundwatch", instance="a", service_name="bot", judge="builtin", metric="faithfulness"}
        values: 1x6 stale
      - series: groundwatch_drift_expected_mean{job="groundwatch", instance="a", service_name="bot", judge="builtin", metric="faithfulness"}
        values: 0.9x6 stale
      - series: groundwatch_drift_current_mean{job="groundwatch", instance="a", service_name="bot", judge="builtin", metric="faithfulness"}
        values: 0.7x6 stale
      - series: groundwatch_drift_alarm{job="groundwatch", instance="a", service_name="bot", judge="builtin", metric="faithfulness", label="version", label_value="v2"}
        values: 1x6 stale
      - series: groundwatch_drift_label_mean{job="groundwatch", instance="a", service_name="bot", judge="builtin", metric="faithfulness", label="version", label_value="v2"}
        values: 0.6x6 stale
      - series: groundwatch_drift_confirmation_info{job="groundwatch", instance="a", service_name="bot", judge="builtin", metric="faithfulness", label="version", label_value="v2", confirmation="confirmed"}
        values: 1x6 stale
      - series: groundwatch_info{job="groundwatch", instance="b", url="http://b:9464"}
        values: 1x20
      - series: groundwatch_database_up{job="groundwatch", instance="b"}
        values: 1x20
      - series: groundwatch_drift_alarm{job="groundwatch", instance="b", service_name="bot", judge="builtin", metric="faithfulness"}
        values: 1x20
      - series: groundwatch_drift_expected_mean{job="groundwatch", instance="b", service_name="bot", judge="builtin", metric="faithfulness"}
        values: 0.9x20
      - series: groundwatch_drift_current_mean{job="groundwatch", instance="b", service_name="bot", judge="builtin", metric="faithfulness"}
        values: 0.7x20
      - series: groundwatch_drift_alarm{job="groundwatch", instance="b", service_name="bot", judge="builtin", metric="faithfulness", label="version", label_value="v2"}
        values: 1x20
      - series: groundwatch_drift_label_mean{job="groundwatch", instance="b", service_name="bot", judge="builtin", metric="faithfulness", label="version", label_value="v2"}
        values: 0.6x20
      - series: groundwatch_drift_confirmation_info{job="groundwatch", instance="b", service_name="bot", judge="builtin", metric="faithfulness", label="version", label_value="v2", confirmation="confirmed"}
        values: 1x20
    alert_rule_test:
      - alertname: GroundwatchDrift
        eval_time: 8m
        exp_alerts: &drift
          - exp_labels: {severity: critical, job: groundwatch, service_name: bot, judge: builtin, metric: faithfulness}
            exp_annotations:
              summary: faithfulness of "bot" got worse
              description: The builtin judge's mean went from 0.90 to 0.70.
              caveat: No better judge checks this.
              worst_answers: http://b:9464/answers?service=bot&judge=builtin&metric=faithfulness
              runbook: docs/runbook.md#groundwatchdrift
      - {alertname: GroundwatchDrift, eval_time: 20m, exp_alerts: *drift}
      - alertname: GroundwatchLabelDrift
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: critical, job: groundwatch, service_name: bot, judge: builtin, metric: faithfulness, label: version, label_value: v2}
            exp_annotations:
              summary: faithfulness of "bot" is worse in version "v2"
              description: The builtin judge's mean is 0.60.
              caveat: "The better judge says: confirmed."
              worst_answers: http://b:9464/answers?service=bot&judge=builtin&metric=faithfulness&label=version%3Av2
              runbook: docs/runbook.md#groundwatchlabeldrift
    promql_expr_test:
      - expr: count(ALERTS{alertname=~"Groundwatch.*Drift"})
        eval_time: 3m
        exp_samples: [{value: 2}]

  - name: a short outage is quiet, and after a start during a long one the history is not new
    interval: 1m
    input_series:
      - series: groundwatch_database_up{job="groundwatch", instance="a"}
        values: 1x4 0 0 1x12 0x39 1x10
      - series: groundwatch_info{job="groundwatch", instance="a"}
        values: 1x19 stale _x39 1x10
      - series: groundwatch_traces_total{job="groundwatch", instance="a", service_name="bot", outcome="scored"}
        values: 5000x19 stale _x39 5000+10x10
    alert_rule_test:
      - {alertname: GroundwatchDatabaseDown, eval_time: 6m}
      - alertname: GroundwatchDatabaseDown
        eval_time: 24m
        exp_alerts:
          - exp_labels: {severity: critical, job: groundwatch, instance: a}
            exp_annotations:
              summary: a cannot reach its database
              description: Traces wait in its spool, or in Kafka. Nothing is scored, and no drift is noticed, until it can.
              runbook: docs/runbook.md#groundwatchdatabasedown
      - {alertname: GroundwatchDatabaseDown, eval_time: 61m}
    promql_expr_test:
      - expr: count(100 <= service:groundwatch_traces:increase30m < 120)
        eval_time: 70m
        exp_samples: [{value: 1}]
