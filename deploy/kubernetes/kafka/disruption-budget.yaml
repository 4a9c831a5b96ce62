apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: groundwatch
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: groundwatch
