# Three replicas of Landfall. Before applying it, set the image and the two names below, and make
# the Secret; docs/operations.md has the commands.
apiVersion: v1
kind: ConfigMap
metadata:
  name: landfall
data:
  LANDFALL_PUBLIC_URL: https://landfall.example.com
  LANDFALL_POOL_DOMAINS: pool.example.com
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: landfall
spec:
  replicas: 3
  selector:
    matchLabels: { app.kubernetes.io/name: landfall }
  template:
    metadata:
      labels: { app.kubernetes.io/name: landfall }
    spec:
      automountServiceAccountToken: false
      # The Service would otherwise add variables that start with LANDFALL_.
      enableServiceLinks: false
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: landfall }
      containers:
        - name: landfall
          image: registry.example.com/landfall:0.1.0
          envFrom:
            - configMapRef: { name: landfall }
            - secretRef: { name: landfall }
          ports:
            - { name: http, containerPort: 8080 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /healthz, port: http }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
          lifecycle:
            # Lets the Service drop the pod before it stops listening.
            preStop:
              sleep: { seconds: 5 }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
---
apiVersion: v1
kind: Service
metadata:
  name: landfall
spec:
  selector: { app.kubernetes.io/name: landfall }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: landfall
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: landfall }
