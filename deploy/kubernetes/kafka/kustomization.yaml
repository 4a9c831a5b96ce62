# Three replicas that read your Kafka, to which a Collector writes with deploy/otel-collector.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: groundwatch
resources: [../base, disruption-budget.yaml]

replicas:
  - {name: groundwatch, count: 3}

configMapGenerator:
  - name: groundwatch
    behavior: merge
    literals:
      - GROUNDWATCH_KAFKA=kafka.kafka.svc:9092
      - GROUNDWATCH_OTLP_GRPC=off
      - GROUNDWATCH_OTLP_HTTP=off
      # Each replica has a detector of its own: three at 90 days make one false alarm a month.
      - GROUNDWATCH_FALSE_ALARMS=90d

patches:
  - patch: |
      $patch: delete
      apiVersion: v1
      kind: Service
      metadata:
        name: groundwatch-otlp
