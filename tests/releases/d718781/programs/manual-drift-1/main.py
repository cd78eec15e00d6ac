from cdktf import App
from cdktf_homelab import AppStack, Deployment, DriftRule, Site

priorities = DriftRule(
    marker="PRIORITY_POLICY_V1",
    reason="a policy sets the priority class from the tier",
    kinds=["Deployment", "StatefulSet", "CronJob"],
    paths=["{pod}.priority_class_name"],
)

app = App()
site = Site(app, "home", kubeconfig="~/.kube/home.yaml", drift=[priorities, DriftRule.metallb()])
Deployment(AppStack(site, "blog"), "web", image="ghcr.io/example/blog:1.0", drift=[DriftRule.ci_image("web")])
app.synth()
