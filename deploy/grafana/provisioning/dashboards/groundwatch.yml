apiVersion: 1

providers:
  - name: groundwatch
    type: file
    folder: groundwatch
    options:
      path: /etc/grafana/dashboards/groundwatch
