from cdktf import App
from cdktf_homelab import AppStack, Deployment, ExternalSecret, GeneratedPassword, Mount, SensitiveVariable, Site

app = App()
shop = AppStack(Site(app, "home", kubeconfig="~/.kube/home.yaml"), "shop")

keys = ExternalSecret(shop, "keys", extract="shop", refresh="15m")
settings = ExternalSecret(shop, "settings", extract="shop", template={"app.ini": "mail = {{ .mail_password }}\n"})
password = GeneratedPassword(shop, "database")

Deployment(
    shop,
    "web",
    image="ghcr.io/example/shop:4.2",
    env={
        "PAYMENT_KEY": keys["payment_key"],
        "LICENCE": SensitiveVariable("shop_licence"),
        "DATABASE_URL": f"postgres://shop:{password}@db/shop",
    },
    mounts={"/etc/shop": Mount(settings, mode=0o400)},
    reload=True,
)
app.synth()
