# A small app, as someone would keep it in Git.
apiVersion: v1
kind: Namespace
metadata:
  name: my-wiki
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: my-wiki}
data:
  title: "${HOME} \"); import os #"
  wiki.ini: |
    [wiki]
    theme = dark
    language = en
---
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: my-wiki}
stringData: {password: hunter2}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pages, namespace: my-wiki}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: my-wiki
  labels: {app: web, kustomize.toolkit.fluxcd.io/name: apps}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      schedulerName: packer
      containers:
        - name: web
          image: ghcr.io/example/wiki:2.5
          ports: [{containerPort: 3000, protocol: TCP}]
          env:
            - {name: ADMIN_TOKEN, value: abc123}
            - name: PASSWORD
              valueFrom: {secretKeyRef: {name: login, key: password}}
          livenessProbe: {httpGet: {path: /health, port: 3000}, periodSeconds: 10}
          volumeMounts:
            - {name: pages, mountPath: /pages}
            - {name: config, mountPath: /etc/wiki}
      volumes:
        - {name: pages, persistentVolumeClaim: {claimName: pages}}
        - {name: config, configMap: {name: settings, defaultMode: 0440}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: my-wiki}
spec:
  template:
    spec:
      restartPolicy: Never
      hostUsers: false
      containers: [{name: migrate, image: "ghcr.io/example/wiki:2.5"}]
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: my-wiki}
spec:
  selector: {app: web}
  ports: [{port: 80, targetPort: 3000}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, namespace: my-wiki}
spec:
  ingressClassName: traefik
  rules:
    - host: wiki.example.com
      http:
        paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
