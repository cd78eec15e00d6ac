from cdktf import App
from cdktf_homelab import AppStack, Deployment, Site, adopt

app = App()
site = Site(app, "home", domain="example.com", kubeconfig="~/.kube/home.yaml")

shop = AppStack(site, "shop")
Deployment(shop, "web", image="ghcr.io/example/shop:4.2.0", port=80, selector={"app": "shop"}).expose()
adopt(shop, replaces=["kubernetes_namespace.shop", "kubernetes_deployment.web", "module.service"])

app.synth()
