"""Platform services: any Helm chart as a unit of the cold-start order, and a catalogue of typed ones."""
