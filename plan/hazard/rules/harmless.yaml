# Changes that are known to do no harm. The keys are those of a hazard's `when`. Any other change is for a person to judge.

# Words for people. Some tags are read by machines, and a Google network tag is a firewall's selector.
- {actions: [update], test: any, paths: ["tags.*", "tags_all.*", "labels.*", "*_labels.*", "settings.user_labels.*", "metadata.labels.*"],
   not_paths: ["*backup*", "*snapshot*", "*kubernetes.io/role*", "*kubernetes.io/cluster*", "*karpenter*", "*k8s.io*", "*schedule*", "*patch*", "*expir*", "*ttl*", "*match_labels*",
     "*node_labels*", "*injection*", "*pod-security*", "*istio*", "metadata.labels.app"],
   except: [aws_eks_node_group, kubernetes_labels, kubernetes_pod]}
- {actions: [update], test: any, types: [aws_eks_node_group], paths: ["tags.*", "tags_all.*"]}
- {actions: [update], test: any, paths: [description, "*_description", comment, display_name, friendly_name, "documentation.*", homepage_url, topics, dashboard_body, dashboard_json,
     "metadata.annotations.description", "metadata.annotations.*owner*", "metadata.annotations.*contact*"]}
- {actions: [update], test: any, is: [dashboard, label], paths: ["*"]}

# What the provider works out again after any change
- {actions: [update], test: unknown, paths: [last_modified, "*updated_at", "*update_time", etag, "*fingerprint", qualified_arn, qualified_invoke_arn, version, latest_version,
     tags_all, "metadata", "*.resource_version", "*.generation"]}

# More of the same
- {actions: [update], test: rises, unlimited: ["-1"], paths: [desired_count, desired_capacity, "*desired_size", "*min_size", "*max_size", "*min_capacity", "*max_capacity", target_size, "*node_count",
     "*min_count", "*max_count", instances, instance_count, worker_count, "*replicas", "*replica_count", "*instance_count", "*read_capacity", "*write_capacity", num_cache_clusters,
     processing_units, num_nodes, reserved_concurrent_executions, provisioned_concurrent_executions, memory_size, "*allocated_storage", "*max_throughput"],
   not_paths: ["*insync*"], unless: {reserved_concurrent_executions: ["0"]}}
- {actions: [update], test: rises, is: [disk], paths: [size, disk_size_gb, iops, throughput]}
- {actions: [update], test: rises, unlimited: ["0", "-1"], paths: [retention_in_days, retention_days, retention_period, message_retention_seconds, backup_retention_days, "*retention.ms",
     "*.retained_backups", soft_delete_retention_days, rule.expiration.days, deletion_window_in_days, recovery_window_in_days], except: [aws_db_instance, aws_secretsmanager_secret]}
- {actions: [update], test: rises, paths: [backup_retention_period, snapshot_retention_limit], sparing: ["0"], from: ["1*", "2*", "3*", "4", "5", "6", "7", "8", "9"]} # from none, RDS restarts

# A safeguard that comes on, and that refuses nobody
- {actions: [update], gains: ["true", enabled], paths: [deletion_protection, deletion_protection_enabled, enable_deletion_protection, disable_api_termination, settings.deletion_protection_enabled,
     termination_protection, termination_protection_enabled, point_in_time_recovery.enabled, versioning.enabled, versioning_configuration.status, blob_properties.versioning_enabled,
     enable_key_rotation, copy_tags_to_snapshot, vulnerability_alerts, delete_branch_on_merge, "*scan_on_push", monitoring, enable_log_file_validation]}
- {actions: [update], loses: ["true"], paths: [force_destroy, skip_final_snapshot]}

# A plain create: something new that stands alone, and governs nothing that exists
- {actions: [create], is: [database, table, data warehouse, bucket, storage account, storage container, disk, file system, volume, encryption key, key vault, backup vault,
     search cluster, resource group, namespace, cache, queue, stream, snapshot, secret, image registry, repository, log store, server, virtual machine, database instance,
     cluster, autoscaling group, load balancer, function, topic, network, subnet, IP address, NAT gateway, target group, health check, certificate, security group, service account, group,
     versioning setting, backup plan, threat detector, alarm, autoscaling policy, file, task definition, launch configuration, instance template, layer version, dashboard, label,
     validation, random value, password, container],
   types: [aws_launch_template, aws_cloudwatch_log_metric_filter, aws_db_subnet_group, aws_flow_log, aws_cloudtrail, aws_kms_alias, aws_ecs_service, kubernetes_deployment, "time_*", terraform_data],
   except: [aws_default_security_group, aws_lambda_function_url, aws_lb_listener_certificate, aws_appautoscaling_target],
   unless: {"*": [0.0.0.0/0, "::/0", public, "public-*", allusers], "*public*": ["true", enabled], "*restore*": ["*"]}}
