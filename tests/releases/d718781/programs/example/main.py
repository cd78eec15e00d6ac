"""Synthesizes the example site."""

from cdktf import App

from stacks import site

app = App()
site.build(app)
app.synth()
