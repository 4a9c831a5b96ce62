# Any replica serves the page and the API. Prometheus still scrapes each pod.
apiVersion: v1
kind: Service
metadata:
  name: groundwatch-page
spec:
  selector:
    app.kubernetes.io/name: groundwatch
  ports:
    - {name: web, port: 9464, targetPort: web}
