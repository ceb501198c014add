# A page that lists every start of its pod, kept on a volume, at the deployment's domain.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: notes}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: notes}
spec:
  strategy: {type: Recreate} # A volume is on one node at a time.
  selector: {matchLabels: {app: notes}}
  template:
    metadata: {labels: {app: notes}}
    spec:
      containers:
        - name: web
          image: busybox:1.37
          command: [sh, -c, "date '+<p>Started in ${SOVEREIGN_REGION} at %c' >>/data/index.html && exec httpd -f -p 8080 -h /data"]
          volumeMounts: [{name: data, mountPath: /data}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: notes}}]
---
apiVersion: v1
kind: Service
metadata: {name: notes}
spec:
  selector: {app: notes}
  ports: [{name: http, port: 80, targetPort: 8080}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: notes}
spec:
  parentRefs: [{name: traefik, namespace: traefik}]
  hostnames: ["${SOVEREIGN_FQDN}"]
  rules:
    - matches: [{path: {type: PathPrefix, value: /}}]
      backendRefs: [{name: notes, port: 80}]
