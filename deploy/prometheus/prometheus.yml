# For a groundwatch on this machine:
#
#   prometheus --config.file deploy/prometheus/prometheus.yml --enable-feature=exemplar-storage
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [recording.yml, alerts.yml]

alerting:
  alertmanagers:
    - static_configs:
        - targets: ["127.0.0.1:9093"]

scrape_configs:
  # One job for each fleet, with one target for each replica: never scrape through a load balancer.
  - job_name: groundwatch
    # With web_token set:
    # authorization:
    #   credentials_file: /etc/prometheus/groundwatch-web-token
    static_configs:
      - targets: ["127.0.0.1:9464"]
