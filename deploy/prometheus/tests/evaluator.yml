rule_files: [../recording.yml, ../alerts.yml]
group_eval_order: [groundwatch-scores-5m, groundwatch-scores-1h, groundwatch-answers, groundwatch-outcomes, groundwatch-quality, groundwatch-blind-spots, groundwatch-evaluator]

tests:
  - name: one judge fails, one is out of budget, and one is given unreadable traces
    interval: 1m
    input_series:
      - series: groundwatch_judge_duration_seconds_count{job="groundwatch", instance="a", judge="strict"}
        values: 0+4x40
      - series: groundwatch_judgements_total{job="groundwatch", instance="a", service_name="hr-bot", judge="strict", outcome="scored"}
        values: 0+1x40
      - series: groundwatch_judgements_total{job="groundwatch", instance="a", service_name="hr-bot", judge="strict", outcome="a_reason_of_its_own"}
        values: 0+3x40
      - series: groundwatch_judge_duration_seconds_count{job="groundwatch", instance="a", judge="llm"}
        values: 0+4x40
      - series: groundwatch_judgements_total{job="groundwatch", instance="a", service_name="hr-bot", judge="llm", outcome="scored"}
        values: 0+2x40
      - series: groundwatch_judgements_total{job="groundwatch", instance="a", service_name="hr-bot", judge="llm", outcome="budget_spent"}
        values: 0+2x40
      - series: groundwatch_judge_duration_seconds_count{job="groundwatch", instance="a", judge="builtin"}
        values: 0+4x40
      - series: groundwatch_judgements_total{job="groundwatch", instance="a", service_name="hr-bot", judge="builtin", outcome="scored"}
        values: 0+4x40
      - series: groundwatch_judgements_total{job="groundwatch", instance="a", service_name="hr-bot", judge="builtin", outcome="content_hidden"}
        values: 0+9x40
    alert_rule_test:
      - {alertname: GroundwatchJudgeFailing, eval_time: 5m}
      - alertname: GroundwatchJudgeFailing
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning, job: groundwatch, judge: strict}
            exp_annotations:
              summary: the strict judge is failing
              description: 75% of its calls in half an hour gave no verdicts. The commonest reason is a_reason_of_its_own.
              runbook: docs/runbook.md#groundwatchjudgefailing
      - {alertname: GroundwatchJudgeBudgetSpent, eval_time: 5m}
      - alertname: GroundwatchJudgeBudgetSpent
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning, job: groundwatch, judge: llm}
            exp_annotations:
              summary: the llm judge has spent its token budget
              description: It turned away 50% of its answers in half an hour.
              runbook: docs/runbook.md#groundwatchjudgebudgetspent

  - name: a judge fails now and then, and touches its budget
    interval: 1m
    input_series:
      - series: groundwatch_judge_duration_seconds_count{job="groundwatch", instance="a", judge="llm"}
        values: 0+50x40
      - series: groundwatch_judgements_total{job="groundwatch", instance="a", service_name="hr-bot", judge="llm", outcome="scored"}
        values: 0+47x40
      - series: groundwatch_judgements_total{job="groundwatch", instance="a", service_name="hr-bot", judge="llm", outcome="timeout"}
        values: 0+2x40
      - series: groundwatch_judgements_total{job="groundwatch", instance="a", service_name="hr-bot", judge="llm", outcome="budget_spent"}
        values: 0+1x40
    alert_rule_test:
      - {alertname: GroundwatchJudgeFailing, eval_time: 40m}
      - {alertname: GroundwatchJudgeBudgetSpent, eval_time: 40m}

  - name: one queue grows through a failed scrape, and one drains after a burst
    interval: 1m
    input_series:
      - series: groundwatch_queue_age_seconds{job="groundwatch", instance="a", queue="traces"}
        values: 0+30x6 stale 240+30x2
      - series: groundwatch_queue_age_seconds{job="groundwatch", instance="b", queue="traces"}
        values: 0 0 0 60 120 180 200 130 20 0 0
    alert_rule_test:
      - {alertname: GroundwatchQueueBehind, eval_time: 9m}
      - alertname: GroundwatchQueueBehind
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: warning, job: groundwatch, instance: a, queue: traces}
            exp_annotations:
              summary: a is falling behind
              description: The oldest item in its traces queue has waited 5m 0s.
              runbook: docs/runbook.md#groundwatchqueuebehind

  - name: one topic's lag grows, one's is large and shrinks, and one's is small
    interval: 1m
    input_series:
      - series: groundwatch_kafka_lag{job="groundwatch", instance="a", topic="otlp_spans", partition="0"}
        values: 0+100x30
      - series: groundwatch_kafka_lag{job="groundwatch", instance="b", topic="otlp_spans", partition="0"}
        values: 0+100x30
      - series: groundwatch_kafka_lag{job="groundwatch", instance="b", topic="otlp_spans", partition="1"}
        values: 0+100x30
      - series: groundwatch_kafka_lag{job="groundwatch", instance="a", topic="catching_up", partition="0"}
        values: 90000-1000x30
      - series: groundwatch_kafka_lag{job="groundwatch", instance="a", topic="otlp_logs", partition="0"}
        values: 0+5x30
    alert_rule_test:
      - {alertname: GroundwatchKafkaLagGrowing, eval_time: 20m}
      - alertname: GroundwatchKafkaLagGrowing
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning, job: groundwatch, topic: otlp_spans}
            exp_annotations:
              summary: groundwatch reads otlp_spans more slowly than it is written
              description: The lag is 6000 messages and growing.
              runbook: docs/runbook.md#groundwatchkafkalaggrowing

  - name: replica a has lasting faults, and b passing ones
    interval: 1m
    input_series:
      - series: groundwatch_kafka_connected{job="groundwatch", instance="a"}
        values: &lasting 1 0x20
      - series: groundwatch_kafka_connected{job="groundwatch", instance="b"}
        values: &passing 1x17 0 1 1
      - series: groundwatch_store_writable{job="groundwatch", instance="a"}
        values: *lasting
      - series: groundwatch_store_writable{job="groundwatch", instance="b"}
        values: *passing
      - series: up{job="groundwatch", instance="a"}
        values: *lasting
      - series: up{job="groundwatch", instance="b"}
        values: *passing
      - series: up{job="node", instance="c"}
        values: *lasting
      - series: groundwatch_requests_refused_total{job="groundwatch", instance="a", reason="unauthorized"}
        values: 0+12x20
      - series: groundwatch_requests_refused_total{job="groundwatch", instance="b", reason="busy"}
        values: 0x17 40x2
    alert_rule_test:
      - {alertname: GroundwatchKafkaDisconnected, eval_time: 3m}
      - alertname: GroundwatchKafkaDisconnected
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, job: groundwatch, instance: a}
            exp_annotations:
              summary: a cannot read from Kafka
              description: Traces wait in the topic for as long as its retention allows.
              runbook: docs/runbook.md#groundwatchkafkadisconnected
      - {alertname: GroundwatchDiskUnwritable, eval_time: 3m}
      - alertname: GroundwatchDiskUnwritable
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: critical, job: groundwatch, instance: a}
            exp_annotations:
              summary: a cannot write to its data directory
              description: It takes no traces and stores no scores until it can.
              runbook: docs/runbook.md#groundwatchdiskunwritable
      - {alertname: GroundwatchRefusingRequests, eval_time: 10m}
      - alertname: GroundwatchRefusingRequests
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, job: groundwatch, instance: a, reason: unauthorized}
            exp_annotations:
              summary: a keeps refusing traces
              description: The reason is unauthorized. What senders do not retry is lost.
              runbook: docs/runbook.md#groundwatchrefusingrequests
      - {alertname: GroundwatchDown, eval_time: 3m}
      - alertname: GroundwatchDown
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: critical, job: groundwatch, instance: a}
            exp_annotations:
              summary: a is down
              description: Prometheus cannot scrape it, so a drop in quality may go unnoticed.
              runbook: docs/runbook.md#groundwatchdown

  - name: the last replica leaves service discovery
    interval: 1m
    input_series:
      - series: up{job="monitoring/groundwatch", instance="a"}
        values: 1x9 stale
    alert_rule_test:
      - {alertname: GroundwatchDown, eval_time: 12m}
      - alertname: GroundwatchDown
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: groundwatch is down
              description: Prometheus cannot scrape it, so a drop in quality may go unnoticed.
              runbook: docs/runbook.md#groundwatchdown
