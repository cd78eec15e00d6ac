"""A PostgreSQL database for notes, with a Job that creates its table. On a new cluster its data comes back."""

from cdktf_homelab import (
    AppStack,
    Backup,
    BackupTarget,
    ClaimTemplate,
    GeneratedPassword,
    Job,
    Probe,
    SensitiveVariable,
    Site,
    StatefulSet,
    StorageClass,
)

POSTGRES = "postgres:17.6-alpine"


def build(site: Site, storage: StorageClass | str) -> None:
    notes = AppStack(site, "notes", tier="4-aux")
    password = GeneratedPassword(notes, "database")
    backup = Backup(
        target=BackupTarget(
            endpoint="s3.example.net",
            bucket="homelab-claims",
            access_key=SensitiveVariable("claims_backup_access_key"),
            secret_key=SensitiveVariable("claims_backup_secret_key"),
        ),
        password=SensitiveVariable("claims_backup_password", description="Encrypts the backups of claims"),
        every="6h",
        dump='pg_basebackup -h 127.0.0.1 -U postgres -c fast -D "$DUMP/postgres"',
    )
    database = StatefulSet(
        notes,
        "database",
        image=POSTGRES,
        port=5432,
        memory="256Mi",
        env={"POSTGRES_PASSWORD": password, "PGDATA": "/data/postgres"},
        mounts={"/data": ClaimTemplate("data", size="5Gi", storage_class=storage, backup=backup)},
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
