# The configuration that deploy/compose.yaml gives Prometheus.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [recording.yml, alerts.yml]

alerting:
  alertmanagers:
    - static_configs:
        - targets: ["alertmanager:9093"]

scrape_configs:
  - job_name: groundwatch
    authorization:
      credentials_file: /run/secrets/web_token
    static_configs:
      - targets: ["groundwatch:9464"]
    # This name resolves only in the kafka profile. A static target would be "down" without it.
    dns_sd_configs:
      - names: [groundwatch-kafka]
        type: A
        port: 9464
    relabel_configs:
      - source_labels: [__meta_dns_name]
        regex: (.+)
        target_label: instance
        replacement: $1:9464
