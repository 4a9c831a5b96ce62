# Gives each replica a name of its own, since with SQLite an answer's page is on one replica.
apiVersion: v1
kind: Service
metadata:
  name: groundwatch
spec:
  clusterIP: None
  # A replica with a full disk is not ready, and its page still works.
  publishNotReadyAddresses: true
  ports:
    - {name: web, port: 9464, targetPort: web}
---
apiVersion: v1
kind: Service
metadata:
  name: groundwatch-otlp
spec:
  ports:
    - {name: otlp-grpc, port: 4317, targetPort: otlp-grpc}
    - {name: otlp-http, port: 4318, targetPort: otlp-http}
