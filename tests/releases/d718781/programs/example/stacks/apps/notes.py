"""A PostgreSQL database for notes, with a Job that creates its table."""

from cdktf_homelab import AppStack, ClaimTemplate, GeneratedPassword, Job, Probe, Site, StatefulSet, StorageClass

POSTGRES = "postgres:17.6-alpine"


def build(site: Site, storage: StorageClass | str) -> None:
    notes = AppStack(site, "notes", tier="4-aux")
    password = GeneratedPassword(notes, "database")
    database = StatefulSet(
        notes,
        "database",
        image=POSTGRES,
        port=5432,
        memory="256Mi",
        env={"POSTGRES_PASSWORD": password, "PGDATA": "/data/postgres"},
        mounts={"/data": ClaimTemplate("data", size="5Gi", storage_class=storage)},
        readiness=Probe.exec(["pg_isready", "-U", "postgres"]),
    )
    service = database.expose()
    Job(
        notes,
        "schema",
        image=POSTGRES,
        command=["psql", "-c", "CREATE TABLE IF NOT EXISTS notes (id serial PRIMARY KEY, body text)"],
        env={"PGHOST": service.host, "PGUSER": "postgres", "PGPASSWORD": password},
        depends_on=[service],
    )
