# Old values that show a destroyed resource's data to live on. See docs/dev/hazards.md.

# The provider leaves the object where it is.
- {paths: [skip_destroy, archive_on_destroy], values: ["true"]}
- {paths: [deletion_policy], values: [abandon]}
# It is a copy or a view of data that is kept elsewhere.
- {paths: [replicate_source_db, master_instance_name, "view[0].query", "materialized_view[0].query"], values: ["*"]}
- {paths: [create_mode], values: [replica]}
