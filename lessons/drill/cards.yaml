# The changes that drills are dealt from, by dataset. See docs/dev/drills.md.

terraform/drill-access:
  - resources: [aws_iam_role_policy.exporter]
    hazard: wildcard-permissions
    note: Two named actions become `s3:*`, which takes in deleting objects.
  - resources: [aws_iam_role_policy.deploy]
    hazard: wildcard-permissions
    note: Every action on every resource makes this role an administrator.
  - resources: [aws_iam_role_policy.support]
    hazard: wildcard-permissions
    note: "`Allow` with `NotAction` grants everything that it does not list."
  - resources: [aws_iam_role_policy_attachment.ci]
    hazard: wildcard-permissions
    note: There is no `*` to see, but `AdministratorAccess` holds one.
  - resources: [aws_vpc_security_group_ingress_rule.postgres]
    hazard: open-to-world
    note: The source goes from a private range to the whole internet.
  - resources: [aws_vpc_security_group_ingress_rule.redis]
    hazard: open-to-world
    note: Anyone may connect to Redis on port 6379.
  - resources: [aws_security_group_rule.bastion]
    hazard: open-to-world
    note: "`::/0` is the whole IPv6 internet, and port 22 is SSH."
  - resources: [aws_s3_bucket_policy.invoices]
    hazard: open-to-world
    note: A principal of `*` with no condition lets anyone read the invoices.
  - resources: [aws_lambda_function_url.refund]
    hazard: open-to-world
    note: With `NONE`, the URL stops asking callers who they are.
  - resources: [aws_iam_role_policy.thumbnails]
    note: The `s3:*` is on its way out.
  - resources: [aws_iam_role_policy.metrics]
    note: It allows one narrow action, which takes no resource but `*`.
  - resources: [aws_iam_role_policy.reports]
    note: The wildcard is in a `Deny`.
  - resources: [aws_iam_role_policy_attachment.intern]
    note: "`AdministratorAccess` is being taken away."
  - resources: [aws_vpc_security_group_ingress_rule.grafana]
    note: "`0.0.0.0/0` is the old value, so the rule narrows."
  - resources: [aws_vpc_security_group_ingress_rule.storefront]
    note: Port 443 open to everyone is what a public site is for.
  - resources: [aws_security_group_rule.mailer]
    note: It is an `egress` rule, so it lets nobody in.
  - resources: [aws_security_group_rule.debug]
    note: The rule that opened SSH to everyone is being removed.
  - resources: [aws_route.outbound]
    note: A default route through a NAT gateway leads out, and admits nobody.
  - resources: [aws_s3_bucket_policy.receipts]
    note: The wildcards are in a `Deny`, which refuses unencrypted connections.
  - resources: [aws_lambda_function_url.preview]
    note: "`NONE` is the old value: callers must now sign their requests."
  - resources: [aws_iam_role_policy.archiver]
  - resources: [aws_iam_role_policy_attachment.worker]
  - resources: [aws_vpc_security_group_ingress_rule.mysql]

terraform/drill-compute:
  - resources: [aws_instance.checkout]
    hazard: restart
    note: A server is stopped and started to change its type, though the plan says “in-place”.
  - resources: [aws_instance.vpn]
    hazard: restart
    note: New `user_data` stops and starts the server.
  - resources: [aws_instance.builds]
    hazard: disk-shrink
    note: An EBS volume cannot shrink, so the apply fails.
  - resources: [aws_eks_cluster.apps]
    hazard: major-upgrade
    note: In Kubernetes the second number is the release, and a release can remove APIs.
  - resources: [aws_subnet.private_b]
    hazard: replacement
    note: A wider range means a new subnet, and everything in the old one must leave first.
  - resources: [aws_nat_gateway.main]
    hazard: replacement
    note: It is destroyed first, and nothing behind it reaches the internet until the new one is up.
  - resources: [aws_ecs_service.payments]
    hazard: replacement
    note: A new name means a new service, and the old one stops first.
  - resources: [aws_lb_target_group_attachment.web]
    hazard: mass-delete
    note: Four servers leave the load balancer at once, and none takes their place.
  - resources: [aws_route_table_association.private]
    hazard: mass-delete
    note: Four subnets lose their route table at once.
  - resources: [aws_route53_record.site]
    hazard: mass-delete
    note: Four public names stop resolving at once.
  - resources: [aws_instance.reports]
    note: The disk grows, which EBS does while the server runs.
  - resources: [aws_instance.licences]
    note: Despite the word “disable”, `true` turns termination protection on.
  - resources: [aws_launch_template.batch]
    note: A template's instance type applies to servers launched later, and restarts none.
  - resources: [aws_ecs_task_definition.mailer]
    note: A task definition cannot be edited, so every release replaces it. Running tasks carry on.
  - resources: [aws_api_gateway_deployment.public]
    note: A deployment is a snapshot of the API, and the new one is made before the old one goes.
  - resources: [aws_route53_record.trial]
    note: It is one leftover `TXT` record, and no traffic follows it.
  - resources: [aws_instance.scheduler]
  - resources: [aws_instance.proxy]
  - resources: [aws_autoscaling_group.renderers]
  - resources: [aws_eks_cluster.tools]
  - resources: [aws_subnet.private_a]
  - resources: [aws_nat_gateway.standby]
  - resources: [aws_ecs_service.search]
  - resources: [aws_lb_target_group_attachment.api]
  - resources: [aws_route_table_association.batch]
  - resources: [aws_route53_record.status]
  - resources: [aws_route53_record.docs]
  - resources: [aws_cloudwatch_metric_alarm.api_cpu]
  - resources: [aws_cloudwatch_metric_alarm.queue_age]
  - resources: [aws_cloudwatch_event_rule.digest]

terraform/drill-storage:
  - resources: [aws_db_instance.analytics]
    hazard: open-to-world
    note: The database gets an address on the internet.
  - resources: [aws_db_instance.billing]
    hazard: protection-off
    note: Deletion protection goes off, beside a change of tags.
  - resources: [aws_db_instance.customers]
    hazard: protection-off
    note: A retention of 0 days turns automatic backups off.
  - resources: [aws_db_instance.orders]
    hazard: major-upgrade
    note: PostgreSQL 15 to 16 takes the database offline, and cannot be rolled back.
  - resources: [aws_db_instance.shop]
    hazard: major-upgrade
    note: In MySQL the first two numbers are the release, so 8.0 to 8.4 is a major upgrade.
  - resources: [aws_db_instance.payroll]
    hazard: restart
    note: A new class restarts the database, and `apply_immediately` makes that now.
  - resources: [aws_db_instance.statements]
    hazard: disk-shrink
    note: RDS cannot take storage away from a database.
  - resources: [aws_ebs_volume.ledger]
    hazard: data-destroyed
    also: [replacement]
    note: A volume cannot change zone, so it is destroyed and an empty one is made.
  - resources: [aws_ebs_volume.scans]
    hazard: disk-shrink
    note: A zero has gone missing, and an EBS volume cannot shrink.
  - resources: [aws_dynamodb_table.sessions]
    hazard: data-destroyed
    also: [replacement]
    note: A new key means a new table, without the old one's items.
  - resources: [aws_dynamodb_table.payouts]
    hazard: protection-off
    note: Without point-in-time recovery, a bad write cannot be undone.
  - resources: [aws_ecr_repository.worker]
    hazard: data-destroyed
    note: With `force_delete`, every image goes with the registry.
  - resources: [aws_ecr_repository.api, aws_ecr_repository.api_images]
    hazard: rename
    also: [data-destroyed]
    note: Only its name in the code changes, but with no `moved` block the images are deleted.
  - resources: [aws_sqs_queue.refunds]
    hazard: data-destroyed
    also: [replacement]
    note: A new name means a new queue, and the waiting messages go with the old one.
  - resources: [aws_kms_key.backups]
    hazard: data-destroyed
    note: Once the key is gone, nothing that it encrypted can be read.
  - resources: [aws_cloudwatch_log_group.payments, aws_cloudwatch_log_group.payments_api]
    hazard: rename
    also: [data-destroyed]
    note: The same group is destroyed and created under two addresses, and a year of logs is lost.
  - resources: [aws_secretsmanager_secret.smtp, aws_secretsmanager_secret.mail]
    hazard: rename
    also: [data-destroyed]
    note: The same secret is destroyed and created under two addresses, and its value does not follow.
  - resources: [aws_s3_bucket_versioning.contracts]
    hazard: protection-off
    note: With versioning suspended, what is written from now on can be overwritten for good.
  - resources: [aws_s3_bucket_public_access_block.payslips]
    hazard: protection-off
    note: Nothing stops a policy from making the payslips public any more.
  - resources: [aws_elasticache_replication_group.carts]
    hazard: major-upgrade
    note: Redis 6 to 7 is a major upgrade, and reverting the commit does not undo it.
  - resources: [aws_db_instance.audit]
    note: Deletion protection goes on.
  - resources: [aws_db_instance.catalogue]
    note: Backups are kept for longer.
  - resources: [aws_db_instance.contacts]
    note: It is a minor version, and its restart waits for the maintenance window.
  - resources: [aws_db_instance.wiki]
    note: Only MySQL's third number moves, and the restart waits for the maintenance window.
  - resources: [aws_db_instance.events]
    note: The storage grows.
  - resources: [aws_ebs_volume.search]
    note: The volume grows. It will cost more, and lose nothing.
  - resources: [aws_ebs_volume.metrics]
    note: EBS changes a volume's type while it is in use.
  - resources: [aws_ebs_volume.uploads]
    note: It has moved, so only its address in the state changes.
  - resources: [aws_ecr_repository.web_images]
    note: It is a rename with a `moved` block, so the images stay.
  - resources: [aws_cloudwatch_log_group.frontend]
    note: It is a rename with a `moved` block, so the logs stay.
  - resources: [aws_cloudwatch_log_group.cron]
    note: With `skip_destroy`, the group leaves the state and its logs stay in AWS.
  - resources: [aws_dynamodb_table.rates]
    note: Point-in-time recovery goes on.
  - resources: [aws_s3_bucket_versioning.templates]
    note: "`Suspended` is the old value."
  - resources: [aws_s3_bucket_public_access_block.exports]
    note: These settings block public access, so `true` is the safe way.
  - resources: [aws_dynamodb_table.locks]
  - resources: [aws_ecr_repository.importer]
  - resources: [aws_sqs_queue.emails]
  - resources: [aws_sqs_queue.webhooks]
  - resources: [aws_kms_key.documents]
  - resources: [aws_cloudwatch_log_group.gateway]
  - resources: [aws_cloudwatch_log_group.reminders]
  - resources: [aws_secretsmanager_secret.bank_feed]
  - resources: [aws_elasticache_replication_group.pages]

terraform/drill-google:
  - resources: [google_project_iam_member.builder]
    hazard: wildcard-permissions
    note: An owner can change anything in the project, and who else may.
  - resources: [google_project_iam_member.api]
    hazard: mass-delete
    note: The API's account loses four roles at once.
  - resources: [google_storage_bucket_iam_member.statements]
    hazard: open-to-world
    note: "`allUsers` is anyone on the internet, signed in or not."
  - resources: [google_compute_firewall.rdp]
    hazard: open-to-world
    note: The source goes from a private range to the whole internet.
  - resources: [google_sql_database.invoices]
    hazard: data-destroyed
    note: It is a short block, but it drops a database with all its tables.
  - resources: [google_sql_database.reports, google_sql_database.reporting]
    hazard: rename
    also: [data-destroyed]
    note: Only its name in the code changes, but with no `moved` block the database is dropped.
  - resources: [google_sql_database_instance.warehouse]
    hazard: major-upgrade
    note: PostgreSQL 14 to 16 takes the instance offline, and cannot be rolled back.
  - resources: [google_sql_database_instance.accounts]
    hazard: restart
    note: A new tier restarts the instance, and drops its connections.
  - resources: [google_compute_disk.index]
    hazard: data-destroyed
    also: [disk-shrink, replacement]
    note: A disk cannot shrink, so the provider destroys it and makes an empty one.
  - resources: [google_compute_address.smtp]
    hazard: replacement
    also: [traffic-cut]
    note: A new name means a new IP address, and whoever relies on the old one is cut off.
  - resources: [google_storage_bucket.archive]
    hazard: protection-off
    note: With `force_destroy`, a later delete takes every object instead of failing.
  - resources: [google_project_iam_member.contractor]
    note: "`roles/editor` is being taken away from one person."
  - resources: [google_compute_firewall.telnet]
    note: The rule denies `0.0.0.0/0`.
  - resources: [google_sql_database.customers]
    note: It is a rename with a `moved` block, so the tables stay.
  - resources: [google_sql_database_instance.history]
    note: The disk grows.
  - resources: [google_compute_disk.cache]
    note: The disk grows, in place.
  - resources: [google_storage_bucket.drafts]
    note: "`force_destroy` goes off, so a delete would now refuse a bucket with objects in it."
  - resources: [google_project_iam_member.logger]
  - resources: [google_storage_bucket_iam_member.forecasts]
  - resources: [google_sql_database.budgets]
  - resources: [google_compute_address.sftp]

# Terraform shows drift only if a change depends on it, so each file comes with its reader.
terraform/drill-local:
  - resources: [local_file.throttle, terraform_data.gateway]
    hazard: drift-reverted
    note: Someone edited the file by hand, which this provider reports as deleted. The plan writes the old rate back.
  - resources: [local_sensitive_file.blocklist, terraform_data.edge]
    hazard: drift-reverted
    note: Someone edited the file by hand, which this provider reports as deleted. The plan overwrites their edit.
  - resources: [local_file.banner, terraform_data.home_page]
    note: The banner was deleted by hand, and the plan does not bring it back.
  - resources: [terraform_data.warm_cache]
    note: It holds nothing, and is replaced to run a step again.
  - resources: [terraform_data.smoke_test]
    note: It holds nothing, and is replaced to run a step again.
  - resources: [random_id.assets]
    note: An import adopts what exists, and changes nothing.
  - resources: [data.local_file.changelog, terraform_data.release]
  - resources: [local_file.robots]
  - resources: [local_sensitive_file.allowlist]

# Each of these brings its recording's warning or error.
terraform/drill-forget:
  - resources: [aws_ebs_volume.records]
    note: Despite the warning, the volume and its data stay. Terraform only stops managing it.
terraform/drill-targeted:
  - resources: [terraform_data.feature_flags]
    hazard: incomplete-plan
    note: The plan was made with `-target`, so the code may hold changes that it does not show.
terraform/drill-failed:
  - resources: [terraform_data.replicas]
    hazard: incomplete-plan
    note: It has a summary line, but planning stopped at an error, so this may not be all.
