from cdktf import App
from cdktf_homelab import AppStack, CronJob, Site

app = App()
backup = AppStack(Site(app, "home", kubeconfig="~/.kube/home.yaml"), "backup")
copy = CronJob(backup, "copy", image="ghcr.io/example/copy:1.4", schedule="@daily", concurrency="Forbid")
copy.waive("forbid-without-deadline", reason="The first copy takes days, and an alert watches its age.")
app.synth()
