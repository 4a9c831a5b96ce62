# Three replicas that read your Kafka and share your PostgreSQL: one page, one detector, one budget.
# It needs the secret `groundwatch-database` too: see docs/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: groundwatch
resources: [../kafka, page.yaml]

configMapGenerator:
  - name: groundwatch
    behavior: merge
    literals:
      - GROUNDWATCH_DATABASE=postgresql://groundwatch@postgres.postgres.svc/groundwatch
      # The default again, since there is one detector.
      - GROUNDWATCH_FALSE_ALARMS=30d

patches:
  - patch: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: groundwatch
      spec:
        template:
          spec:
            containers:
              - name: groundwatch
                env:
                  - name: PGPASSWORD
                    valueFrom: {secretKeyRef: {name: groundwatch-database, key: password}}
                  # Links in alerts start with this. Make it the address at which people reach page.yaml.
                  - name: GROUNDWATCH_PUBLIC_URL
                    value: http://groundwatch-page.groundwatch.svc:9464
