# One replica that takes OTLP. It needs the secret `groundwatch`: see docs/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: groundwatch
resources: [statefulset.yaml, services.yaml]

labels:
  - pairs:
      app.kubernetes.io/name: groundwatch
    includeSelectors: true

images:
  # Build deploy/Dockerfile, and name here the place from which your cluster can pull it.
  - name: groundwatch
    newName: groundwatch
    newTag: local

configMapGenerator:
  - name: groundwatch
    literals:
      # The default is one for each core of the node, whatever the pod has asked for.
      - GROUNDWATCH_WORKERS=2
      # With the queue, this has to fit the volume.
      - GROUNDWATCH_RETENTION_SIZE=10GiB
