rule_files: [../recording.yml, ../alerts.yml]
evaluation_interval: 30m
group_eval_order: [groundwatch-scores-5m, groundwatch-scores-1h, groundwatch-answers, groundwatch-outcomes, groundwatch-quality, groundwatch-blind-spots, groundwatch-evaluator]

tests:
  - name: the risk is 0.3 where the baseline is 0.1, which for one service it also was yesterday
    interval: 5m
    input_series:
      - series: groundwatch_drift_baseline_mean{job="groundwatch", instance="a", service_name="as-usual", judge="builtin", metric="hallucination_risk"}
        values: &baseline 0.1x340
      - series: groundwatch_drift_baseline_mean{job="groundwatch", instance="b", service_name="as-usual", judge="builtin", metric="hallucination_risk"}
        values: *baseline
      - series: groundwatch_score_count{job="groundwatch", instance="a", service_name="as-usual", judge="builtin", metric="hallucination_risk"}
        values: &count 0+100x340
      - series: groundwatch_score_sum{job="groundwatch", instance="a", service_name="as-usual", judge="builtin", metric="hallucination_risk"}
        values: &every_night 0+30x47 1440+10x239 3840+30x52
      - series: groundwatch_score_squares_total{job="groundwatch", instance="a", service_name="as-usual", judge="builtin", metric="hallucination_risk"}
        values: *every_night
      - series: groundwatch_drift_baseline_mean{job="groundwatch", instance="a", service_name="worse", judge="builtin", metric="hallucination_risk"}
        values: *baseline
      - series: groundwatch_drift_baseline_mean{job="groundwatch", instance="b", service_name="worse", judge="builtin", metric="hallucination_risk"}
        values: *baseline
      - series: groundwatch_score_count{job="groundwatch", instance="a", service_name="worse", judge="builtin", metric="hallucination_risk"}
        values: *count
      - series: groundwatch_score_sum{job="groundwatch", instance="a", service_name="worse", judge="builtin", metric="hallucination_risk"}
        values: &tonight 0+10x287 2880+30x52
      - series: groundwatch_score_squares_total{job="groundwatch", instance="a", service_name="worse", judge="builtin", metric="hallucination_risk"}
        values: *tonight
    promql_expr_test:
      - expr: count by (service_name) (ALERTS{alertname="GroundwatchFleetDrift", alertstate="firing"})
        eval_time: 27h
        exp_samples: [{labels: '{service_name="worse"}', value: 1}]
