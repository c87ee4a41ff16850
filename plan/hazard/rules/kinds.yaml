# What each resource type is, and what is lost with it. See docs/dev/hazards.md.
# An exact type wins; after that, the first pattern that matches.
- noun: database
  holds: critical
  types: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster, aws_docdbelastic_cluster, aws_neptune_cluster,
    aws_lightsail_database, aws_timestreamwrite_database, aws_memorydb_cluster, aws_dsql_cluster, aws_qldb_ledger,
    azurerm_mssql_database, azurerm_mssql_server, azurerm_mssql_managed_instance, azurerm_mssql_managed_database,
    azurerm_sql_database, azurerm_sql_server, azurerm_postgresql_server, azurerm_postgresql_database,
    azurerm_mysql_server, azurerm_mysql_database, azurerm_mariadb_server, azurerm_mariadb_database,
    "azurerm_*_flexible_server", "azurerm_*_flexible_server_database", azurerm_mysql_flexible_database,
    azurerm_cosmosdb_account, "azurerm_cosmosdb_*_database", azurerm_cosmosdb_postgresql_cluster, azurerm_kusto_cluster,
    azurerm_kusto_database, google_sql_database_instance, google_sql_database, google_spanner_instance,
    google_spanner_database, google_bigtable_instance, google_firestore_database, google_alloydb_cluster,
    aws_keyspaces_keyspace, aws_neptunegraph_graph, "aws_timestreaminfluxdb_db_*", azurerm_mongo_cluster,
    azurerm_cosmosdb_cassandra_keyspace, azurerm_cosmosdb_cassandra_cluster, "*_autonomous_database",
    postgresql_database, mysql_database, digitalocean_database_cluster, mongodbatlas_cluster,
    mongodbatlas_advanced_cluster, "*/postgres*", "*/mysql*", "*/mariadb*", "*/mongo*", "*/database"]
- noun: table
  holds: critical
  types: [aws_dynamodb_table, aws_keyspaces_table, aws_timestreamwrite_table, aws_s3tables_table, azurerm_storage_table,
    azurerm_cosmosdb_table, azurerm_cosmosdb_sql_container, azurerm_cosmosdb_mongo_collection, google_bigquery_table,
    azurerm_cosmosdb_cassandra_table, azurerm_cosmosdb_gremlin_graph, google_bigtable_table]
- noun: data warehouse
  holds: critical
  types: [aws_redshift_cluster, aws_redshiftserverless_namespace, azurerm_synapse_sql_pool, google_bigquery_dataset,
    google_healthcare_dataset, snowflake_database]
- noun: bucket
  holds: critical
  types: [aws_s3_bucket, aws_s3_directory_bucket, aws_s3tables_table_bucket, aws_s3vectors_vector_bucket, aws_lightsail_bucket,
    google_storage_bucket, cloudflare_r2_bucket, digitalocean_spaces_bucket, "*/s3", "*/*bucket", "*/object-stor*"]
- {noun: storage account, holds: critical, types: [azurerm_storage_account]}
- {noun: storage container, holds: critical, types: [azurerm_storage_container, azurerm_storage_data_lake_gen2_filesystem]}
- noun: disk
  holds: critical
  types: [aws_ebs_volume, aws_lightsail_disk, azurerm_managed_disk, google_compute_disk, google_compute_region_disk]
- noun: file system
  holds: critical
  types: [aws_efs_file_system, "aws_fsx_*_file_system", "aws_fsx_*_volume", azurerm_storage_share, azurerm_netapp_volume,
    azurerm_managed_lustre_file_system, google_filestore_instance, google_netapp_volume, google_lustre_instance]
- {noun: volume, holds: critical, types: ["kubernetes_persistent_volume*", azurerm_elastic_san_volume, docker_volume, hcloud_volume,
    digitalocean_volume, "*/*volume"]}
- noun: encryption key
  holds: critical
  types: [aws_kms_key, aws_kms_external_key, azurerm_key_vault_key, google_kms_crypto_key]
- {noun: key vault, holds: critical, types: [azurerm_key_vault]}
- noun: backup vault
  holds: critical
  types: [aws_backup_vault, aws_glacier_vault, azurerm_recovery_services_vault, azurerm_data_protection_backup_vault,
    aws_backup_logically_air_gapped_vault, azurerm_netapp_backup_vault, google_backup_dr_backup_vault, google_netapp_backup_vault]
- noun: search cluster
  holds: critical
  types: [aws_opensearch_domain, aws_elasticsearch_domain, aws_opensearchserverless_collection, azurerm_search_service,
    "*/elasticsearch", "*/opensearch"]
- {noun: user pool, holds: critical, types: [aws_cognito_user_pool]}
- {noun: project, holds: critical, types: [google_project]}
- {noun: resource group, holds: high, types: [azurerm_resource_group]}
- {noun: namespace, holds: high, types: [kubernetes_namespace, kubernetes_namespace_v1]}
- noun: cache
  holds: high
  types: [aws_elasticache_cluster, aws_elasticache_replication_group, aws_elasticache_serverless_cache, azurerm_redis_cache,
    azurerm_redis_enterprise_cluster, azurerm_redis_enterprise_database, azurerm_managed_redis, google_memorystore_instance,
    google_redis_instance, google_redis_cluster, "*/redis*", "*/valkey*"]
- noun: queue
  holds: high
  types: [aws_sqs_queue, aws_mq_broker, azurerm_servicebus_queue, azurerm_servicebus_namespace, azurerm_storage_queue,
    azurerm_servicebus_topic, azurerm_servicebus_subscription, google_cloud_tasks_queue, google_pubsub_subscription, "*/rabbitmq*"]
- {noun: stream, holds: high, types: [aws_kinesis_stream, aws_msk_cluster, aws_msk_serverless_cluster, aws_msk_topic,
    azurerm_eventhub, azurerm_eventhub_namespace, google_managed_kafka_cluster, google_managed_kafka_topic, "*/kafka*"]}
- noun: snapshot
  holds: high
  types: [aws_db_snapshot, aws_db_cluster_snapshot, aws_ebs_snapshot, aws_docdb_cluster_snapshot, aws_neptune_cluster_snapshot,
    aws_redshift_cluster_snapshot, aws_fsx_backup, azurerm_snapshot, google_compute_snapshot, google_alloydb_backup, google_filestore_backup]
- noun: secret
  holds: high
  types: [aws_secretsmanager_secret, google_secret_manager_secret, google_secret_manager_regional_secret]
- noun: image registry
  holds: high
  types: [aws_ecr_repository, aws_ecrpublic_repository, azurerm_container_registry, google_artifact_registry_repository]
- {noun: repository, holds: high, types: [aws_codecommit_repository, aws_codeartifact_repository, google_sourcerepo_repository,
    github_repository, gitlab_project]}
- {noun: DNS zone, holds: high, types: [aws_route53_zone, azurerm_dns_zone, azurerm_private_dns_zone, google_dns_managed_zone, cloudflare_zone]}
- noun: log store
  holds: medium
  types: [aws_cloudwatch_log_group, azurerm_log_analytics_workspace, google_logging_project_bucket_config]
# A Proxmox guest's disks are part of it, and go with it.
- {noun: virtual machine, holds: high, serves: true, types: [proxmox_virtual_environment_vm, proxmox_virtual_environment_vm2, proxmox_vm, proxmox_vm_qemu]}
- {noun: container, holds: high, serves: true, types: [proxmox_virtual_environment_container, proxmox_lxc, proxmox_lxc_guest]}

- {noun: server, serves: true, types: [aws_instance, aws_spot_instance_request, aws_lightsail_instance, google_compute_instance, hcloud_server, digitalocean_droplet]}
- {noun: virtual machine, serves: true, types: [azurerm_virtual_machine, azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]}
- {noun: database instance, serves: true, types: [aws_rds_cluster_instance, aws_docdb_cluster_instance, aws_neptune_cluster_instance, google_alloydb_instance]}
- {noun: cluster, serves: true, types: [aws_eks_cluster, aws_ecs_cluster, azurerm_kubernetes_cluster, google_container_cluster]}
- {noun: node pool, serves: true, types: [aws_eks_node_group, azurerm_kubernetes_cluster_node_pool, google_container_node_pool]}
- {noun: autoscaling group, serves: true, types: [aws_autoscaling_group, "azurerm_*_scale_set", "google_compute_*instance_group_manager"]}
- {noun: load balancer, serves: true, types: [aws_lb, aws_alb, aws_elb, azurerm_lb, azurerm_application_gateway, "google_compute_*forwarding_rule"]}
- {noun: IP address, serves: true, types: [aws_eip, azurerm_public_ip, google_compute_address, google_compute_global_address]}
- {noun: network, serves: true, types: [aws_vpc, azurerm_virtual_network, google_compute_network]}
- {noun: subnet, serves: true, types: [aws_subnet, azurerm_subnet, google_compute_subnetwork]}
- {noun: NAT gateway, serves: true, types: [aws_nat_gateway, azurerm_nat_gateway, google_compute_router_nat]}
- {noun: service, serves: true, types: [aws_ecs_service, google_cloud_run_service, google_cloud_run_v2_service, kubernetes_service, kubernetes_service_v1]}
- {noun: deployment, serves: true, types: ["kubernetes_deployment*"]}
- {noun: stateful set, serves: true, types: ["kubernetes_stateful_set*"]}
- {noun: Helm release, serves: true, types: [helm_release]}
- {noun: app, serves: true, types: ["azurerm_*_web_app", azurerm_app_service, azurerm_container_app, aws_elastic_beanstalk_environment, "deployment/*"]}
- {noun: CDN distribution, serves: true, types: [aws_cloudfront_distribution, azurerm_cdn_frontdoor_profile]}
- {noun: VPN, serves: true, types: [aws_vpn_connection, azurerm_virtual_network_gateway, google_compute_vpn_tunnel]}

- {noun: public access block, guards: true, types: [aws_s3_bucket_public_access_block, aws_s3_account_public_access_block]}
- {noun: versioning setting, guards: true, types: [aws_s3_bucket_versioning]}
- {noun: backup plan, guards: true, types: [aws_backup_plan, aws_backup_selection, aws_efs_backup_policy, aws_dlm_lifecycle_policy,
   "azurerm_backup_protected_*", "azurerm_data_protection_backup_instance_*", google_firestore_backup_schedule, google_gke_backup_backup_plan]}
- {noun: replication setting, guards: true, types: [aws_s3_bucket_replication_configuration, aws_db_instance_automated_backups_replication]}
- {noun: encryption setting, guards: true, types: [aws_s3_bucket_server_side_encryption_configuration, aws_ebs_encryption_by_default]}
- {noun: lock, guards: true, types: [azurerm_management_lock, google_resource_manager_lien, aws_backup_vault_lock_configuration,
   aws_s3_bucket_object_lock_configuration, azurerm_storage_container_immutability_policy]}
- {noun: audit trail, guards: true, types: [aws_cloudtrail, aws_config_configuration_recorder, "google_*_iam_audit_config"]}
- {noun: threat detector, guards: true, types: [aws_guardduty_detector]}
- {noun: web firewall, guards: true, types: [aws_wafv2_web_acl, aws_wafv2_web_acl_association,
   azurerm_web_application_firewall_policy, google_compute_security_policy]}
- {noun: network policy, guards: true, types: ["kubernetes_network_policy*"]}

- {noun: file, disposable: true, types: [local_file, local_sensitive_file]}
- {noun: task definition, disposable: true, types: [aws_ecs_task_definition]}
- {noun: launch configuration, disposable: true, types: [aws_launch_configuration]}
- {noun: API deployment, disposable: true, types: [aws_api_gateway_deployment, aws_apigatewayv2_deployment]}
- {noun: layer version, disposable: true, types: [aws_lambda_layer_version]}
- {noun: job, disposable: true, types: [kubernetes_job, kubernetes_job_v1]}
- {noun: password, types: [random_password]}
- {noun: random value, disposable: true, types: ["random_*"]}
- {noun: resource, disposable: true, types: [null_resource, terraform_data, "time_*"]}

- {noun: security group rule, types: [aws_security_group_rule, "aws_vpc_security_group_*_rule", azurerm_network_security_rule]}
- {noun: security group, types: [aws_security_group, aws_default_security_group, azurerm_network_security_group]}
- {noun: firewall rule, types: [google_compute_firewall, "*_firewall_rule", "*_firewall_rules", "*_firewall_policy_rule"]}
- {noun: autoscaling policy, types: [aws_autoscaling_policy, aws_appautoscaling_policy]}
- {noun: policy, types: [aws_iam_policy, aws_iam_role_policy, aws_iam_user_policy, aws_iam_group_policy]}
- {noun: policy attachment, types: ["aws_iam_*policy_attachment"]}
- {noun: role, types: [aws_iam_role, azurerm_role_definition, kubernetes_role, kubernetes_role_v1, kubernetes_cluster_role, kubernetes_cluster_role_v1]}
- {noun: role binding, types: ["google_*_iam_binding", "google_*_iam_member", azurerm_role_assignment, "kubernetes_*role_binding*"]}
- {noun: bucket policy, types: [aws_s3_bucket_policy]}
- {noun: function, types: [aws_lambda_function, "google_cloudfunctions*_function", "azurerm_*function_app"]}
- {noun: DNS record, types: [aws_route53_record, "azurerm_dns_*_record", google_dns_record_set, cloudflare_record, cloudflare_dns_record]}
