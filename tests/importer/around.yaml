# What surrounds workloads. Each name that has no namespace starts with that of the namespace.
apiVersion: v1
kind: PersistentVolume
metadata: {name: import-trip-media}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteMany]
  storageClassName: import-trip
  nfs: {server: 192.0.2.10, path: /media}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: media, namespace: import-trip}
spec:
  accessModes: [ReadWriteMany]
  storageClassName: import-trip
  volumeName: import-trip-media
  resources: {requests: {storage: 1Gi}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: import-trip-nodes}
rules: [{apiGroups: [""], resources: [nodes], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: import-trip-nodes}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: import-trip-nodes}
subjects: [{kind: ServiceAccount, name: runner, namespace: import-trip}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: viewers, namespace: import-trip}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: runner}, {kind: ServiceAccount, name: other, namespace: import-trip}]
---
apiVersion: v1
kind: LimitRange
metadata: {name: bounds, namespace: import-trip}
spec:
  limits: [{type: Container, max: {memory: 2Gi}, defaultRequest: {cpu: 10m}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web, namespace: import-trip}
spec:
  podSelector: {matchLabels: {app: app0}}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: traefik}}}]
      ports: [{port: 8080}, {port: 53, protocol: UDP}]
    - from: [{podSelector: {}}]
    - from: [{ipBlock: {cidr: 192.0.2.0/24}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: except, namespace: import-trip}
spec:
  podSelector: {}
  ingress: [{from: [{ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.1/32]}}]}]
---
apiVersion: v1
kind: Service
metadata: {name: nas, namespace: import-trip}
spec: {ports: [{port: 80, targetPort: 5000}]}
---
apiVersion: v1
kind: Endpoints
metadata: {name: nas, namespace: import-trip}
subsets: [{addresses: [{ip: 192.0.2.10}], ports: [{port: 5000}]}]
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: login, namespace: import-trip}
spec:
  refreshInterval: 1h
  secretStoreRef: {kind: ClusterSecretStore, name: vault}
  target: {name: login}
  data: [{secretKey: PASSWORD, remoteRef: {key: apps/login, property: password}}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: web, namespace: import-trip}
spec:
  parentRefs: [{group: gateway.networking.k8s.io, kind: Gateway, namespace: network, name: outside}]
  hostnames: [web.example.com]
  rules:
    - matches: [{path: {type: PathPrefix, value: /}}]
      backendRefs: [{group: "", kind: Service, name: app0, port: 80, weight: 1}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: keeled
  namespace: import-trip
  annotations: {keel.sh/policy: minor}
spec:
  selector: {matchLabels: {app: keeled}}
  template:
    metadata:
      labels: {app: keeled}
      annotations: {keel.sh/update-time: yesterday}
    spec:
      containers:
        - name: keeled
          image: ghcr.io/example/keeled:1.0
          envFrom: [{secretRef: {name: login}}]
          volumeMounts: [{name: media, mountPath: /media}]
      volumes: [{name: media, persistentVolumeClaim: {claimName: media}}]
