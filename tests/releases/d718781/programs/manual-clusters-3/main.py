from cdktf import App
from cdktf_homelab import ArgoCd, Clusters, GitHubRepository, NetrisOperator, SensitiveVariable, Site

app = App()
for cluster in Clusters(app, "clusters.yaml"):
    name = cluster.cluster_name
    site = Site(app, name, cluster=cluster)
    repository = GitHubRepository(
        app, name, owner="example", template="example/cluster-template", token=SensitiveVariable("github_token")
    )
    ArgoCd(site, f"{name}-argocd", follow=repository, admin_password_hash=SensitiveVariable("argocd_admin_password_hash"))
    NetrisOperator(
        site, f"{name}-netris", controller="netris.example.com", login="operator", password=SensitiveVariable("netris")
    )
app.synth()
