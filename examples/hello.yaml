# A page that lists every start of its pod, kept on a volume. Its Ingress names no host, so it
# answers at the deployment's domain. It needs the add-ons storage, ingress and certificates.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: hello}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hello}
spec:
  strategy: {type: Recreate} # A volume is on one node at a time.
  selector: {matchLabels: {app: hello}}
  template:
    metadata: {labels: {app: hello}}
    spec:
      containers:
        - name: web
          image: busybox:1.37
          command: [sh, -c, "date '+<p>Started at %c' >>/data/index.html && exec httpd -f -p 8080 -h /data"]
          volumeMounts: [{name: data, mountPath: /data}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: hello}}]
---
apiVersion: v1
kind: Service
metadata: {name: hello}
spec:
  selector: {app: hello}
  ports: [{name: http, port: 80, targetPort: 8080}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: hello}
spec:
  rules:
    - http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: hello, port: {number: 80}}}}
