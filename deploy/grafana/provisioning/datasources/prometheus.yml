apiVersion: 1

datasources:
  - name: Prometheus
    uid: prometheus
    type: prometheus
    access: proxy
    url: http://prometheus:9090
    isDefault: true
    jsonData:
      timeInterval: 15s
      exemplarTraceIdDestinations:
        # `page` is the quality dashboard's variable for the address of the chosen replica.
        # In a provisioning file, $$ is a dollar sign.
        - name: trace_id
          url: $${page:raw}/traces/$${__value.raw}
          urlDisplayLabel: Open the answer
