# An example: put your own address in a receiver, and name that receiver in the route.
templates: [slack.tmpl]

route:
  receiver: webhook
  # A bad deploy moves several metrics on every replica. That is one notification.
  group_by: [alertname, job, service_name]
  group_wait: 30s
  group_interval: 5m
  repeat_interval: 12h

receivers:
  - name: webhook
    webhook_configs:
      - url: http://127.0.0.1:5001/alerts

  - name: slack
    slack_configs:
      - api_url_file: /etc/alertmanager/slack-webhook-url
        send_resolved: true
        title: '{{ template "groundwatch.slack.title" . }}'
        fallback: '{{ template "groundwatch.slack.title" . }}'
        text: '{{ template "groundwatch.slack.text" . }}'
        # Leaves `text` out, so that * and _ in a service's name stay what they are.
        mrkdwn_in: [pretext]

# A cause mutes its symptoms.
inhibit_rules:
  - source_matchers: [alertname = GroundwatchDrift]
    target_matchers: [alertname = GroundwatchFleetDrift]
    equal: [job, service_name, judge, metric]
  - source_matchers: ['alertname =~ "GroundwatchJudgeFailing|GroundwatchJudgeBudgetSpent"']
    target_matchers: [alertname = GroundwatchLowCoverage]
    equal: [job, judge]
  - source_matchers: [alertname = GroundwatchNoScores]
    target_matchers: [alertname = GroundwatchLowCoverage]
    equal: [job, service_name]
  - source_matchers: [alertname = GroundwatchEmptyRetrievalSurge]
    target_matchers: [alertname = GroundwatchAbstentionSurge]
    equal: [job, service_name]
  - source_matchers: [alertname = GroundwatchNoData]
    target_matchers: [alertname = GroundwatchServiceSilent]
    equal: [job]
  - source_matchers: [alertname = GroundwatchDatabaseDown]
    target_matchers: ['alertname =~ "GroundwatchKafkaLagGrowing|GroundwatchNotificationsStuck"']
    equal: [job]
  - source_matchers: ['alertname =~ "GroundwatchDown|GroundwatchDiskUnwritable"']
    target_matchers:
      - alertname =~ "GroundwatchQueueBehind|GroundwatchRefusingRequests|GroundwatchKafkaDisconnected"
    equal: [job, instance]
