# Attributes whose change is a hazard. See docs/dev/hazards.md.
# Paths have no list indexes. A rule with no types applies to every resource.

# Open to the world
- {kind: open-to-world, severity: high, paths: [publicly_accessible], gains: ["true"], new: true,
   effect: which gives it an address on the internet}
- {kind: open-to-world, severity: high, types: ["aws_s3_*"], paths: [acl], gains: ["public-*", authenticated-read], new: true,
   effect: which lets anyone read it}
- {kind: open-to-world, severity: high, types: ["aws_s3_*"], paths: ["*grantee.uri", grant.uri], gains: ["*/allusers", "*/authenticatedusers"], new: true,
   effect: which grants access to anyone}
- {kind: open-to-world, severity: high, types: ["google_*"], paths: [member, members, entity], gains: [allusers, allauthenticatedusers], new: true,
   effect: which grants access to anyone on the internet}
- {kind: open-to-world, severity: high, types: [azurerm_storage_container], paths: [container_access_type], gains: [blob, container], new: true,
   effect: which lets anyone read its files without signing in}
- {kind: open-to-world, severity: high, types: ["azurerm_*_firewall_rule"], paths: [end_ip_address, end_ip], gains: [255.255.255.255], new: true,
   effect: which stretches its range over the internet}
- {kind: open-to-world, severity: high, types: [google_sql_database_instance, google_container_cluster, azurerm_kubernetes_cluster],
   paths: ["*authorized_networks.value", "master_authorized_networks_config.*cidr_block", "*authorized_ip_ranges"], gains: [0.0.0.0/0], new: true,
   effect: which lets anyone on the internet connect}
- {kind: open-to-world, severity: high, types: [aws_eks_cluster], paths: [vpc_config.public_access_cidrs], gains: [0.0.0.0/0],
   effect: which lets anyone on the internet reach its API}
- {kind: open-to-world, severity: medium, types: [aws_eks_cluster, "azurerm_*"], paths: [vpc_config.endpoint_public_access, public_network_access_enabled], gains: ["true"],
   effect: "which puts it on the internet, behind whatever firewall it has"}
- {kind: open-to-world, severity: medium, types: [azurerm_storage_account, azurerm_storage_account_network_rules, azurerm_key_vault],
   paths: ["*default_action"], gains: [allow], effect: which admits every network}
- {kind: open-to-world, severity: medium, types: [aws_lambda_function_url], paths: [authorization_type], gains: [none], new: true,
   effect: which lets anyone call it}
- {kind: open-to-world, severity: medium, types: [kubernetes_service, kubernetes_service_v1], paths: [spec.type], gains: [loadbalancer],
   effect: which exposes it outside the cluster}
- {kind: open-to-world, severity: high, paths: [group, shared_accounts], gains: [all], new: true,
   types: [aws_ami_launch_permission, aws_db_snapshot, aws_db_cluster_snapshot], effect: which lets any AWS account copy it}
- {kind: open-to-world, severity: high, types: ["google_*_iam_policy"], paths: [policy_data], gains: ['*"allusers"*', '*"allauthenticatedusers"*'], new: true,
   effect: which grants access to anyone on the internet}
- {kind: open-to-world, severity: high, types: [google_bigquery_dataset, google_bigquery_dataset_access], new: true,
   paths: ["*special_group", "*iam_member"], gains: [allusers, allauthenticatedusers], effect: which grants access to anyone on the internet}
- {kind: open-to-world, severity: high, types: [azurerm_storage_account, azurerm_storage_account_network_rules, azurerm_key_vault, azurerm_cosmosdb_account],
   paths: ["*ip_rules", ip_range_filter], gains: [0.0.0.0/0], new: true, effect: which admits every network}
- {kind: open-to-world, severity: medium, types: ["azurerm_*sql*_firewall_rule"], paths: [end_ip_address], gains: [0.0.0.0], new: true,
   effect: "which admits all of Azure, other customers included"}
- {kind: open-to-world, severity: medium, types: [google_sql_database_instance], paths: [settings.ip_configuration.ipv4_enabled], gains: ["true"],
   effect: which gives it an address on the internet}
- {kind: open-to-world, severity: medium, types: [aws_instance], paths: [associate_public_ip_address], gains: ["true"],
   effect: which gives it an address on the internet}
- {kind: open-to-world, severity: medium, types: [aws_lb, aws_alb, aws_elb], paths: [internal], loses: ["true"], effect: which makes it face the internet}
- {kind: open-to-world, severity: medium, types: [azurerm_kubernetes_cluster, google_container_cluster], loses: ["true"],
   paths: [private_cluster_enabled, private_cluster_config.enable_private_endpoint], effect: which puts its API on the internet}
- {kind: open-to-world, severity: medium, types: [aws_api_gateway_method, aws_apigatewayv2_route], paths: [authorization, authorization_type], gains: [none],
   effect: which lets anyone call it}
- {kind: open-to-world, severity: high, types: ["kubernetes_*role_binding*"], paths: [subject.name], gains: ["system:anonymous", "system:unauthenticated"], new: true,
   effect: which grants the role to anyone who can reach the cluster}

# Wildcard permissions outside policy documents
- {kind: wildcard-permissions, severity: high, types: ["aws_*"], paths: [policy_arn, policy_arns, managed_policy_arn, managed_policy_arns],
   gains: ["*/administratoraccess", "*/poweruseraccess", "*/iamfullaccess"], new: true, effect: which grants nearly everything in the account}
- {kind: wildcard-permissions, severity: high, types: ["google_*_iam_member", "google_*_iam_binding"], paths: [role], gains: [roles/owner, roles/editor], new: true,
   effect: which allows changes to nearly everything}
- {kind: wildcard-permissions, severity: high, types: ["google_*_iam_member", "google_*_iam_binding"], paths: [role], new: true,
   gains: [roles/iam.securityadmin, "roles/resourcemanager.*iamadmin", roles/resourcemanager.organizationadmin], effect: which allows granting any access in its scope}
- {kind: wildcard-permissions, severity: high, types: [aws_eks_access_policy_association], paths: [policy_arn], gains: ["*/amazoneksclusteradminpolicy"], new: true,
   effect: which allows every action in the cluster}
- {kind: wildcard-permissions, severity: high, types: [azurerm_role_assignment], paths: [role_definition_name], gains: [owner, user access administrator], new: true,
   effect: which allows granting any access in its scope}
- {kind: wildcard-permissions, severity: medium, types: [azurerm_role_assignment], paths: [role_definition_name], gains: [contributor], new: true,
   effect: which allows changes to everything in its scope}
- {kind: wildcard-permissions, severity: high, types: [azurerm_role_definition, "kubernetes_role*", "kubernetes_cluster_role*"],
   paths: [permissions.actions, permissions.data_actions, rule.verbs], gains: ['\*'], new: true, effect: which allows every action}
- {kind: wildcard-permissions, severity: medium, types: ["kubernetes_role*", "kubernetes_cluster_role*"], paths: [rule.resources], gains: ['\*'], new: true,
   effect: "which covers every kind of object in its API groups"}
- {kind: wildcard-permissions, severity: high, types: ["kubernetes_*role_binding*", proxmox_virtual_environment_acl, proxmox_virtual_environment_user, proxmox_virtual_environment_group],
   paths: [role_ref.name, role_id, acl.role_id], gains: [cluster-admin, administrator], new: true, effect: which allows every action}

# Protection and backups
- {kind: protection-off, severity: high, loses: ["true"], effect: so nothing stops a later delete,
   paths: [deletion_protection, deletion_protection_enabled, enable_deletion_protection, disable_api_termination,
     settings.deletion_protection_enabled, protection, delete_protection, purge_protection_enabled, termination_protection,
     termination_protection_enabled, deletion_protected]}
- {kind: protection-off, severity: high, paths: [deletion_protection, deletion_policy, delete_protection_state],
   loses: [active, prevent, delete_protection_enabled], effect: so nothing stops a later delete}
- {kind: protection-off, severity: high, gains: ["0"],
   paths: [backup_retention_period, snapshot_retention_limit, automated_snapshot_retention_period, automatic_backup_retention_days],
   effect: which turns its automatic backups off}
- {kind: protection-off, severity: medium, test: falls, effect: so older backups are thrown away,
   paths: [backup_retention_period, backup_retention_days, snapshot_retention_limit, automated_snapshot_retention_period,
     "*.retained_backups", short_term_retention_policy.retention_days, soft_delete_retention_days, automatic_backup_retention_days,
     point_in_time_recovery.recovery_period_in_days, "blob_properties.*delete_retention_policy.days", soft_delete_policy.retention_duration_seconds]}
- {kind: protection-off, severity: high, loses: ["true", enabled, point_in_time_recovery_enabled], effect: so lost data can no longer be brought back,
   paths: [point_in_time_recovery.enabled, settings.backup_configuration.enabled, "*point_in_time_recovery_enabled", versioning.enabled,
     versioning_configuration.status, blob_properties.versioning_enabled, backup_policy.status, geo_redundant_backup_enabled, soft_delete_enabled,
     settings.backup_configuration.binary_log_enabled, point_in_time_recovery_enablement, continuous_backup_config.enabled,
     automated_backup_policy.enabled, "redis_configuration.*_backup_enabled", geo_backup_enabled]}
- {kind: protection-off, severity: medium, types: [aws_secretsmanager_secret], paths: [recovery_window_in_days], gains: ["0"],
   effect: so a delete could not be undone}
- {kind: protection-off, severity: high, types: [aws_kms_key], paths: [is_enabled], loses: ["true"], effect: so nothing that it encrypted can be read}
- {kind: protection-off, severity: medium, types: [aws_instance, aws_launch_template], paths: [metadata_options.http_tokens], gains: [optional],
   effect: so a forged request can read the server's credentials}
- {kind: protection-off, severity: medium, types: [azurerm_storage_account], paths: [allow_nested_items_to_be_public, allow_blob_public_access], gains: ["true"],
   effect: so its containers can now be made public}
- {kind: protection-off, severity: medium, types: ["proxmox_*"], paths: ["disk*.backup", mount_point.backup, mountpoint.backup], loses: ["true"],
   effect: which leaves that disk out of backups}
- {kind: protection-off, severity: medium, paths: [skip_final_snapshot], gains: ["true"], effect: so a delete would leave no snapshot}
- {kind: protection-off, severity: medium, paths: [force_destroy, force_delete, delete_contents_on_destroy], gains: ["true"],
   effect: so a delete would take everything in it}
- {kind: protection-off, severity: medium, types: ["kubernetes_*"], paths: ["*reclaim_policy"], loses: [retain], effect: so a released volume loses its data}
- {kind: protection-off, severity: medium, paths: [multi_az, multi_az_enabled, automatic_failover_enabled, settings.availability_type], loses: ["true", regional],
   effect: which takes away its standby}
- {kind: protection-off, severity: high, loses: ["true", enforced], effect: so it can now be made public,
   paths: [block_public_acls, block_public_policy, ignore_public_acls, restrict_public_buckets, public_access_prevention]}
- {kind: protection-off, severity: high, loses: ["true"], effect: which turns encryption off,
   paths: [storage_encrypted, encrypted, at_rest_encryption_enabled, transit_encryption_enabled, ssl_enforcement_enabled,
     https_traffic_only_enabled, enable_https_traffic_only, https_only, settings.ip_configuration.require_ssl, encrypt_at_rest.enabled,
     node_to_node_encryption.enabled, domain_endpoint_options.enforce_https, transparent_data_encryption_enabled]}
- {kind: protection-off, severity: medium, types: [aws_cloudtrail, aws_guardduty_detector, aws_kms_key, "proxmox_*_firewall", "proxmox_*_firewall_options"],
   paths: [enable_logging, enable, enabled, enable_key_rotation], loses: ["true"], effect: which switches that safeguard off}

# Versions
- {kind: major-upgrade, severity: high, test: sql-release, paths: [engine_version, database_version, version],
   types: [aws_db_instance, aws_rds_cluster, aws_rds_global_cluster, aws_docdb_cluster, aws_neptune_cluster, google_sql_database_instance, google_alloydb_cluster,
     "azurerm_*_flexible_server", azurerm_postgresql_server, azurerm_mysql_server, digitalocean_database_cluster],
   effect: "a major version upgrade that takes it offline and cannot be rolled back"}
- {kind: major-upgrade, severity: high, test: first-number, paths: [engine_version, elasticsearch_version, kafka_version, redis_version, mongo_server_version],
   types: ["aws_elasticache_*", aws_memorydb_cluster, aws_opensearch_domain, aws_elasticsearch_domain, aws_msk_cluster, aws_mq_broker,
     azurerm_redis_cache, azurerm_cosmosdb_account, google_redis_instance],
   effect: a major version upgrade that cannot be rolled back}
- {kind: major-upgrade, severity: medium, test: second-number, paths: [version, kubernetes_version, min_master_version],
   types: [aws_eks_cluster, azurerm_kubernetes_cluster, google_container_cluster],
   effect: a new Kubernetes release that may drop APIs still in use}
- {kind: major-upgrade, severity: medium, test: first-number, types: [helm_release], paths: [version],
   effect: a major version of the chart that may not accept today's values}

# Restarts and migrations
- {kind: restart, severity: medium, types: [aws_instance, google_compute_instance, "azurerm_*virtual_machine"],
   paths: [instance_type, machine_type, min_cpu_platform, size, vm_size, service_account.email], effect: which stops it and starts it again}
- {kind: restart, severity: medium, types: [aws_instance], paths: [user_data, user_data_base64],
   effect: which stops it and starts it again without running the new script}
- {kind: restart, severity: medium, types: ["aws_db_instance", "aws_rds_*", "aws_docdb_*", "aws_elasticache_*"], paths: [apply_immediately], gains: ["true"],
   with: [engine_version, instance_class, node_type], effect: "so it restarts as soon as this is applied, not in its maintenance window"}
- {kind: restart, severity: medium, paths: [instance_class, node_type, port],
   types: [aws_db_instance, aws_rds_cluster_instance, aws_docdb_cluster_instance, aws_redshift_cluster, aws_elasticache_cluster, aws_elasticache_replication_group],
   effect: which restarts it and drops its connections}
- {kind: restart, severity: medium, types: [google_sql_database_instance, "azurerm_*_flexible_server"], paths: [settings.tier, settings.edition, sku_name],
   effect: which restarts it and drops its connections}
- {kind: restart, severity: medium, paths: [version, release_version, orchestrator_version, vm_size, default_node_pool.vm_size, node_config.machine_type],
   types: [aws_eks_node_group, azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool, google_container_node_pool],
   effect: which drains and replaces every node in turn}
- {kind: restart, severity: medium, types: [aws_mq_broker, aws_msk_cluster, aws_opensearch_domain, aws_elasticsearch_domain],
   paths: [host_instance_type, broker_node_group_info.instance_type, cluster_config.instance_type], effect: which moves it to new nodes and drops its connections}
- {kind: restart, severity: low, types: ["kubernetes_deployment*", "kubernetes_stateful_set*", "kubernetes_daemon*"], paths: ["spec.template.spec.*"],
   effect: which replaces its pods}
- {kind: restart, severity: medium, types: ["proxmox_*vm*", "proxmox_*container", "proxmox_lxc*"], paths: [node_name, target_node],
   effect: which migrates it to another host}
- {kind: restart, severity: medium, types: [proxmox_virtual_environment_vm, proxmox_vm_qemu], test: any,
   paths: ["initialization.ip_config.*", "initialization.dns.*", "ipconfig*", nameserver, searchdomain], effect: which rewrites cloud-init and restarts it}
- {kind: restart, severity: low, types: [proxmox_virtual_environment_vm, proxmox_vm_qemu],
   paths: [memory.dedicated, memory, cpu.cores, cpu.sockets, cpu.type, cores, sockets, bios, machine], effect: which restarts it unless the change can be hot-plugged}

# Disks
- {kind: disk-shrink, severity: high, test: falls, effect: "but a disk cannot shrink in place: the apply fails, or the disk is made anew",
   except: [aws_launch_template, aws_launch_configuration, "google_compute_*instance_template"], # these only describe disks to come
   paths: [allocated_storage, "*volume_size", "*disk_size_gb", storage_mb, storage_size_in_gb, storage_capacity, settings.disk_size,
     boot_disk.initialize_params.size, "*resources.requests.storage", spec.capacity.storage, file_shares.capacity_gb]}
- {kind: disk-shrink, severity: high, test: falls, effect: "but a disk cannot shrink in place: the apply fails, or the disk is made anew",
   types: [aws_ebs_volume, google_compute_disk, google_compute_region_disk, "proxmox_*"],
   paths: [size, "disk*.size", rootfs.size, mount_point.size, mountpoint.size]}
- {kind: data-destroyed, severity: high, test: removed, types: ["proxmox_*"], paths: ["disk*.size"], effect: which takes that disk and its data away}
- {kind: data-destroyed, severity: medium, types: [task], paths: ["*: state"], loses: [directory], effect: which removes the directory and all that is in it}
