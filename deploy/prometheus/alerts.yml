# groundwatch's alerts, for Prometheus 2 and 3. They need recording.yml, and a job whose name holds
# "groundwatch". The thresholds are yours to edit; docs/runbook.md says what to do about each alert.
#
# Applications choose service names and label values, so templates pass them through %q (in queries
# and in text) or urlquery (in links).
groups:
  - name: groundwatch-quality
    rules:
      - alert: GroundwatchDrift
        # The detector has weighed the evidence already, so there is no `for`. The window keeps a
        # failed scrape or a restart from resolving the alert. What moved is looked up in the
        # annotations: as labels, it would start a new alert whenever it changed.
        # Replicas on one database all export the same alarm. It is then one alert, without an
        # `instance`, and its annotations ask any replica.
        expr: |
          last_over_time(groundwatch_drift_alarm{label=""}[5m]) == 1
            unless on (job, instance) last_over_time(groundwatch_database_up[5m])
          or max by (job, service_name, judge, metric) (
            last_over_time(groundwatch_drift_alarm{label=""}[5m]) == 1
            and on (job, instance) last_over_time(groundwatch_database_up[5m])
          )
        labels:
          severity: critical
        annotations:
          summary: '{{ $labels.metric }} of {{ printf "%q" $labels.service_name }} got worse'
          description: >-
            {{ $replica := printf "job=%q,instance%s%q" $labels.job (or (and $labels.instance "=") "!=") $labels.instance -}}
            {{ $series := printf "{%s,service_name=%q,judge=%q,metric=%q}"
            $replica $labels.service_name $labels.judge $labels.metric -}}
            {{ $whole := reReplaceAll "}$" ",label=\"\"}" $series -}}
            The {{ $labels.judge }} judge's mean went
            {{- range printf "topk(1, last_over_time(groundwatch_drift_expected_mean%s[5m]))" $whole | query }}
            from {{ printf "%.2f" .Value }}{{ end }}
            {{- range printf "topk(1, last_over_time(groundwatch_drift_current_mean%s[5m]))" $series | query }}
            to {{ printf "%.2f" .Value }}{{ end }}
            {{- range printf "topk(1, floor(last_over_time(groundwatch_drift_since_timestamp_seconds%s[5m])))" $series | query }},
            since {{ humanizeTimestamp .Value }}{{ end }}.
            {{- range printf "topk(1, groundwatch_drift_alarm_info%s)" $series | query }}
            {{- if .Labels.label }} Moved most: {{ .Labels.label }} {{ printf "%q" .Labels.value }}.{{ end }}
            {{- if .Labels.diagnosis }} Diagnosis that grew: {{ .Labels.diagnosis }}.{{ end }}
            {{- end }}
          caveat: &caveat >-
            {{ $replica := printf "job=%q,instance%s%q" $labels.job (or (and $labels.instance "=") "!=") $labels.instance -}}
            {{ $series := printf "{%s,service_name=%q,judge=%q,metric=%q,label=%q,label_value=%q}"
            $replica $labels.service_name $labels.judge $labels.metric $labels.label $labels.label_value -}}
            {{ range printf "topk(1, groundwatch_drift_confirmation_info%s)" $series | query -}}
            The better judge says: {{ .Labels.confirmation }}.{{ else -}}
            No better judge checks this.{{ end }}
            {{- range printf "topk(1, groundwatch_drift_length_ratio%s)" $series | query }}
            The answers are {{ printf "%.1f" .Value }} times as long, which alone can move a score.{{ end }}
          worst_answers: >-
            {{ $replica := printf "job=%q,instance%s%q" $labels.job (or (and $labels.instance "=") "!=") $labels.instance -}}
            {{ $series := printf "{%s,service_name=%q,judge=%q,metric=%q}"
            $replica $labels.service_name $labels.judge $labels.metric -}}
            {{ with printf "groundwatch_info{%s} or last_over_time(groundwatch_info{%s}[5m])" $replica $replica | query -}}
            {{ first . | label "url" }}/answers?service={{ urlquery $labels.service_name -}}
            &judge={{ urlquery $labels.judge }}&metric={{ urlquery $labels.metric }}
            {{- range printf "topk(1, floor(last_over_time(groundwatch_drift_since_timestamp_seconds%s[5m])))" $series | query -}}
            &since={{ printf "%.0f" .Value }}
            {{- end }}
            {{- range printf "topk(1, groundwatch_drift_alarm_info%s)" $series | query }}
            {{- if .Labels.label }}&label={{ urlquery .Labels.label ":" .Labels.value }}{{ end }}
            {{- end }}
            {{- end }}
          runbook: docs/runbook.md#groundwatchdrift

      - alert: GroundwatchLabelDrift
        # One version, model or tenant against the rest. Its series exist only while it rings, so
        # the window makes this resolve five minutes after the alarm clears.
        expr: |
          last_over_time(groundwatch_drift_alarm{label!=""}[5m]) == 1
            unless on (job, instance) last_over_time(groundwatch_database_up[5m])
          or max by (job, service_name, judge, metric, label, label_value) (
            last_over_time(groundwatch_drift_alarm{label!=""}[5m]) == 1
            and on (job, instance) last_over_time(groundwatch_database_up[5m])
          )
        labels:
          severity: critical
        annotations:
          summary: >-
            {{ $labels.metric }} of {{ printf "%q" $labels.service_name }} is worse
            in {{ $labels.label }} {{ printf "%q" $labels.label_value }}
          description: >-
            {{ $replica := printf "job=%q,instance%s%q" $labels.job (or (and $labels.instance "=") "!=") $labels.instance -}}
            {{ $series := printf "{%s,service_name=%q,judge=%q,metric=%q,label=%q,label_value=%q}"
            $replica $labels.service_name $labels.judge $labels.metric $labels.label $labels.label_value -}}
            The {{ $labels.judge }} judge's mean
            {{- range printf "topk(1, last_over_time(groundwatch_drift_label_mean%s[5m]))" $series | query }}
            is {{ printf "%.2f" .Value }}{{ end }}
            {{- range printf "topk(1, last_over_time(groundwatch_drift_expected_mean%s[5m]))" $series | query }}
            where {{ printf "%.2f" .Value }} was expected{{ end }}
            {{- range printf "topk(1, floor(last_over_time(groundwatch_drift_label_since_timestamp_seconds%s[5m])))" $series | query }},
            since {{ humanizeTimestamp .Value }}{{ end }}.
          caveat: *caveat
          worst_answers: >-
            {{ $replica := printf "job=%q,instance%s%q" $labels.job (or (and $labels.instance "=") "!=") $labels.instance -}}
            {{ $series := printf "{%s,service_name=%q,judge=%q,metric=%q,label=%q,label_value=%q}"
            $replica $labels.service_name $labels.judge $labels.metric $labels.label $labels.label_value -}}
            {{ with printf "groundwatch_info{%s} or last_over_time(groundwatch_info{%s}[5m])" $replica $replica | query -}}
            {{ first . | label "url" }}/answers?service={{ urlquery $labels.service_name -}}
            &judge={{ urlquery $labels.judge }}&metric={{ urlquery $labels.metric }}
            {{- range printf "topk(1, floor(last_over_time(groundwatch_drift_label_since_timestamp_seconds%s[5m])))" $series | query -}}
            &since={{ printf "%.0f" .Value }}
            {{- end -}}
            &label={{ urlquery $labels.label ":" $labels.label_value }}
            {{- end }}
          runbook: docs/runbook.md#groundwatchlabeldrift

      - alert: GroundwatchFleetDrift
        # With SQLite each detector sees only its share of the scores; this sees them all. Replicas
        # get like shares of the traces, so their baselines weigh the same. An hour that was as bad
        # yesterday is the daily mix of questions, or a lasting fall, which the detectors hold.
        expr: |
          (
            service:groundwatch_score:mean_upper1h{metric="faithfulness"}
              < avg by (job, service_name, judge, metric) (groundwatch_drift_baseline_mean) - 0.05
            unless service:groundwatch_score:mean_upper1h >= (service:groundwatch_score:mean1h offset 1d) - 0.05
            or
            service:groundwatch_score:mean_lower1h{metric="hallucination_risk"}
              > avg by (job, service_name, judge, metric) (groundwatch_drift_baseline_mean) + 0.05
            unless service:groundwatch_score:mean_lower1h <= (service:groundwatch_score:mean1h offset 1d) + 0.05
          )
          and service:groundwatch_score_count:increase1h >= 200
          and count by (job, service_name, judge, metric) (
            groundwatch_drift_baseline_mean unless on (job, instance) groundwatch_database_up
          ) > 1
        for: 10m
        labels:
          severity: critical
        annotations:
          summary: '{{ $labels.metric }} of {{ printf "%q" $labels.service_name }} got worse across the replicas'
          description: >-
            The {{ $labels.judge }} judge's mean over the last hour is at best
            {{ printf "%.2f" $value }}, more than 0.05 worse than the baseline.
          # Any one replica holds a fair sample of the fleet's answers.
          worst_answers: &worst_of_the_hour >-
            {{ with printf "groundwatch_info{job=%q}" $labels.job | query -}}
            {{ sortByLabel "instance" . | first | label "url" }}/answers?service={{ urlquery $labels.service_name }}
            {{- with $labels.judge }}&judge={{ urlquery . }}{{ end }}
            {{- with $labels.metric }}&metric={{ urlquery . }}{{ else }}&diagnosis=retrieval{{ end -}}
            &since={{ query "time() - 3600" | first | value | printf "%.0f" }}
            {{- end }}
          runbook: docs/runbook.md#groundwatchfleetdrift

      - alert: GroundwatchLowFaithfulness
        # The whole interval must lie under the floor, and a few bad answers at night are no evidence.
        expr: |
          service:groundwatch_score:mean_upper1h{metric="faithfulness"} < 0.7
          and service:groundwatch_score_count:increase1h >= 30
        for: 10m
        labels:
          severity: critical
        annotations:
          summary: 'faithfulness of {{ printf "%q" $labels.service_name }} is under the floor'
          description: >-
            The {{ $labels.judge }} judge's mean over the last hour is at best {{ printf "%.2f" $value }}.
          worst_answers: *worst_of_the_hour
          runbook: docs/runbook.md#groundwatchlowfaithfulness

      - alert: GroundwatchAbstentionSurge
        # Ten points over the day before, or over half. The second clause serves a service with no
        # history, and an outage so long that it becomes the history.
        expr: |
          (
            service:groundwatch_score:mean_lower1h{metric="abstained"}
              > avg_over_time(service:groundwatch_score:mean_upper1h{metric="abstained"}[1d] offset 1h) + 0.1
            or service:groundwatch_score:mean_lower1h{metric="abstained"} > 0.5
          )
          and service:groundwatch_score_count:increase1h >= 30
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: '{{ printf "%q" $labels.service_name }} declines to answer unusually often'
          description: At least {{ humanizePercentage $value }} of the last hour's answers declined.
          worst_answers: *worst_of_the_hour
          runbook: docs/runbook.md#groundwatchabstentionsurge

      - alert: GroundwatchEmptyRetrievalSurge
        expr: |
          (
            service:groundwatch_empty_retrievals:mean_lower1h
              > avg_over_time(service:groundwatch_empty_retrievals:mean_upper1h[1d] offset 1h) + 0.1
            or service:groundwatch_empty_retrievals:mean_lower1h > 0.5
          )
          and service:groundwatch_request_duration_seconds_count:increase1h >= 30
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: '{{ printf "%q" $labels.service_name }} retrieves nothing unusually often'
          description: At least {{ humanizePercentage $value }} of the last hour's answers had no passage.
          worst_answers: *worst_of_the_hour
          runbook: docs/runbook.md#groundwatchemptyretrievalsurge

  - name: groundwatch-blind-spots
    rules:
      - alert: GroundwatchNoData
        expr: sum by (job) (increase(groundwatch_spans_received_total[5m])) == 0
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: groundwatch receives no traces
          description: No replica has received a span for over an hour, so nothing is being watched.
          runbook: docs/runbook.md#groundwatchnodata

      - alert: GroundwatchServiceSilent
        # Only for a service that had no idle half hour in a day: one that sleeps at night may.
        expr: |
          sum by (job, service_name) (service:groundwatch_traces:increase30m) == 0
          and on (job, service_name)
            min_over_time(service:groundwatch_traces:increase30m{outcome="scored"}[1d] offset 6h) > 0
          unless on (job) groundwatch_database_up == 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: '{{ printf "%q" $labels.service_name }} has stopped sending traces'
          description: None came for half an hour, though the service is usually never idle for so long.
          runbook: docs/runbook.md#groundwatchservicesilent

      - alert: GroundwatchNoScores
        # A shared Collector also forwards services that do no RAG, and no judge is ever asked about
        # those. They count only while nothing else is scored either, as in a first set-up.
        expr: |
          sum by (job, service_name) (service:groundwatch_traces:increase30m{outcome!~"judge_call|no_judge_drawn"}) >= 10
          unless on (job, service_name) service:groundwatch_traces:increase30m{outcome="scored"} > 0
          unless on (job, service_name) (
            groundwatch_traces_total
            and on (job) groundwatch_traces_total{outcome="scored"} > 0
            unless on (job, service_name) groundwatch_judgements_total
          )
        for: 10m
        labels:
          severity: critical
        annotations:
          summary: '{{ printf "%q" $labels.service_name }} sends traces, but none is scored'
          description: >-
            {{ printf "%.0f" $value }} traces in half an hour. The commonest reason is
            {{ range printf `topk(1, service:groundwatch_traces:increase30m{job=%q,service_name=%q,outcome!~"judge_call|no_judge_drawn"})`
            $labels.job $labels.service_name | query }}{{ .Labels.outcome }}{{ end }}.
          runbook: docs/runbook.md#groundwatchnoscores

      - alert: GroundwatchLowCoverage
        # Counting the misses, and not all answers, lets a quiet service that is missed whole alert too.
        expr: |
          service:groundwatch_coverage:ratio30m < 0.8
          and sum by (job, service_name, judge) (service:groundwatch_judgements:increase30m{outcome!="scored"}) >= 6
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: 'the {{ $labels.judge }} judge misses many answers of {{ printf "%q" $labels.service_name }}'
          description: >-
            It scored {{ humanizePercentage $value }} of those drawn for it, so its means may be biased.
            The commonest reason is
            {{ range printf `topk(1, service:groundwatch_judgements:increase30m{job=%q,service_name=%q,judge=%q,outcome!="scored"})`
            $labels.job $labels.service_name $labels.judge | query }}{{ .Labels.outcome }}{{ end }}.
          runbook: docs/runbook.md#groundwatchlowcoverage

  - name: groundwatch-evaluator
    rules:
      - alert: GroundwatchJudgeFailing
        expr: |
          (judge:groundwatch_judge_failures:increase30m >= 5)
          / judge:groundwatch_judge_duration_seconds_count:increase30m > 0.2
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: the {{ $labels.judge }} judge is failing
          description: >-
            {{ humanizePercentage $value }} of its calls in half an hour gave no verdicts.
            The commonest reason is
            {{ range printf `topk(1, sum by (outcome) (service:groundwatch_judgements:increase30m{job=%q,judge=%q,outcome!~"scored|shed|budget_spent|language_mismatch"}))`
            $labels.job $labels.judge | query }}{{ .Labels.outcome }}{{ end }}.
          runbook: docs/runbook.md#groundwatchjudgefailing

      - alert: GroundwatchJudgeBudgetSpent
        # The budget refills all day, so its gauge touches 0 harmlessly. Answers turned away matter.
        expr: |
          (sum by (job, judge) (service:groundwatch_judgements:increase30m{outcome="budget_spent"}) >= 5)
          / sum by (job, judge) (service:groundwatch_judgements:increase30m) > 0.05
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: the {{ $labels.judge }} judge has spent its token budget
          description: It turned away {{ humanizePercentage $value }} of its answers in half an hour.
          runbook: docs/runbook.md#groundwatchjudgebudgetspent

      - alert: GroundwatchQueueBehind
        # Shedding starts at max_backlog, 10 minutes by default. The window bridges failed scrapes,
        # which an overloaded replica is prone to.
        expr: last_over_time(groundwatch_queue_age_seconds[5m]) > 120
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: '{{ $labels.instance }} is falling behind'
          description: The oldest item in its {{ $labels.queue }} queue has waited {{ humanizeDuration $value }}.
          runbook: docs/runbook.md#groundwatchqueuebehind

      - alert: GroundwatchKafkaLagGrowing
        # Around a rebalance two replicas may report the same partition.
        expr: |
          sum by (job, topic) (max by (job, topic, partition) (groundwatch_kafka_lag)) > 1000
          > sum by (job, topic) (max by (job, topic, partition) (groundwatch_kafka_lag offset 10m))
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: groundwatch reads {{ $labels.topic }} more slowly than it is written
          description: The lag is {{ printf "%.0f" $value }} messages and growing.
          runbook: docs/runbook.md#groundwatchkafkalaggrowing

      - alert: GroundwatchKafkaDisconnected
        expr: last_over_time(groundwatch_kafka_connected[5m]) == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: '{{ $labels.instance }} cannot read from Kafka'
          description: Traces wait in the topic for as long as its retention allows.
          runbook: docs/runbook.md#groundwatchkafkadisconnected

      - alert: GroundwatchRefusingRequests
        expr: rate(groundwatch_requests_refused_total[5m]) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: '{{ $labels.instance }} keeps refusing traces'
          description: The reason is {{ $labels.reason }}. What senders do not retry is lost.
          runbook: docs/runbook.md#groundwatchrefusingrequests

      - alert: GroundwatchNotificationsStuck
        expr: groundwatch_notifications_waiting > 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: '{{ $labels.instance }} cannot deliver its notifications'
          description: An address in `notify` refuses them. Each is tried for a day.
          runbook: docs/runbook.md#groundwatchnotificationsstuck

      - alert: GroundwatchDiskUnwritable
        expr: min_over_time(groundwatch_store_writable[1m]) == 0
        for: 3m
        labels:
          severity: critical
        annotations:
          summary: '{{ $labels.instance }} cannot write to its data directory'
          description: It takes no traces and stores no scores until it can.
          runbook: docs/runbook.md#groundwatchdiskunwritable

      - alert: GroundwatchDatabaseDown
        # The window bridges a failed scrape, and `for` a restart or a failover.
        expr: last_over_time(groundwatch_database_up[5m]) == 0
        for: 3m
        labels:
          severity: critical
        annotations:
          summary: '{{ $labels.instance }} cannot reach its database'
          description: Traces wait in its spool, or in Kafka. Nothing is scored, and no drift is noticed, until it can.
          runbook: docs/runbook.md#groundwatchdatabasedown

      - alert: GroundwatchDown
        # Service discovery drops a target that is gone, and `up` goes with it.
        expr: up{job=~".*groundwatch.*"} == 0 or absent(up{job=~".*groundwatch.*"})
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: '{{ or $labels.instance "groundwatch" }} is down'
          description: Prometheus cannot scrape it, so a drop in quality may go unnoticed.
          runbook: docs/runbook.md#groundwatchdown
