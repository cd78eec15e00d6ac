"""``homelab.lock``: a record of what holds data, kept so that no edit deletes any of it by accident."""
