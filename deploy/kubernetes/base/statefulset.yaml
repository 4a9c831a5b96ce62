apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: groundwatch
spec:
  # A Service would scatter a trace's spans over the replicas. To scale out, use ../postgres.
  replicas: 1
  serviceName: groundwatch
  podManagementPolicy: Parallel
  template:
    spec:
      # shutdown_grace is 20 s, and closing takes about 10 more.
      terminationGracePeriodSeconds: 40
      automountServiceAccountToken: false
      # They would arrive as GROUNDWATCH_* variables, among the settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: groundwatch
          image: groundwatch
          imagePullPolicy: IfNotPresent
          envFrom:
            - configMapRef: {name: groundwatch}
            - secretRef: {name: groundwatch}
          env:
            - name: POD
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
            - name: NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
            # Links in alerts start with this. Make it an address at which people reach this pod.
            - name: GROUNDWATCH_PUBLIC_URL
              value: http://$(POD).groundwatch.$(NAMESPACE).svc:9464
          ports:
            - {name: otlp-grpc, containerPort: 4317}
            - {name: otlp-http, containerPort: 4318}
            - {name: web, containerPort: 9464}
          # httpGet has a fixed scheme, and would fail once tls_cert is set.
          startupProbe:
            exec: {command: [python, /opt/healthcheck.py, /healthz]}
            timeoutSeconds: 5
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            exec: {command: [python, /opt/healthcheck.py, /healthz]}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            exec: {command: [python, /opt/healthcheck.py, /readyz]}
            timeoutSeconds: 5
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    # SQLite needs a block or local volume for each replica: no NFS.
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 20Gi}
