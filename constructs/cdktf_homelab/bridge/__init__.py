"""The way to Node. All use of jsii's internals and of the provider bindings is here."""
