# To merge into the configuration of a Prometheus in the cluster, which must be allowed to list pods.
rule_files: [recording.yml, alerts.yml]

scrape_configs:
  - job_name: groundwatch
    authorization:
      credentials_file: /etc/prometheus/secrets/groundwatch/GROUNDWATCH_WEB_TOKEN
    kubernetes_sd_configs:
      - role: pod
        namespaces:
          names: [groundwatch]
        selectors:
          - role: pod
            label: app.kubernetes.io/name=groundwatch
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_container_port_name]
        regex: web
        action: keep
      # A pod keeps its name and its counters across restarts, but not its address.
      - source_labels: [__meta_kubernetes_pod_name]
        target_label: instance
