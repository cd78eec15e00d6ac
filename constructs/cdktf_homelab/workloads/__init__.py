"""The five kinds of workload, and what their pods are made of."""
