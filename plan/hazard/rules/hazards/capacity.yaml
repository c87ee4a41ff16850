# Less to do the work with, and pauses in it.
- id: scaled-to-nothing
  kind: capacity-cut
  outcome: None of it is left to do the work.
  misreadings: [It starts again at the next request., Zero means that there is no limit., What is running now is left running.]
  cure: Keep enough running for its load, or show that it has none.
  when:
    - {severity: high, gains: ["0"], paths: &counts [desired_count, desired_capacity, "*desired_size", max_size, "*.max_size", max_capacity, "*.max_capacity", target_size,
         "*node_count", "*.max_count", max_count, instances, instance_count, "*.instance_count", worker_count, sku.capacity, "*replicas", "*replica_count", "*max_instance_count",
         "*capacity.maximum", "*capacity.default", num_nodes, "*.num_nodes", processing_units, num_cache_nodes, num_cache_clusters, number_of_broker_nodes, number_of_nodes,
         shard_count, num_node_groups, read_capacity, write_capacity, "*.read_capacity", "*.write_capacity", reserved_concurrent_executions, "*throttling_rate_limit",
         "*throttling_burst_limit", provisioned_concurrent_executions, "spec.hard.*", "*maximum_concurrency", "*max_connections", connection_limit, "*_byte_rate"],
       not_paths: &floors ["*min_*", "*insync*", "*initial_node_count", "*.index.*"], unless: {billing_mode: [pay_per_request]}}
- id: scaled-down
  kind: capacity-cut
  outcome: Far less is left to carry the same load.
  misreadings: [It grows back by itself under load., Only idle capacity is taken away., It takes effect at the next deployment.]
  cure: Hold the new figure against the busiest hour, and come down in steps.
  when:
    - {severity: high, test: falls, by: 3, unlimited: ["-1"], paths: *counts, not_paths: *floors, unless: {billing_mode: [pay_per_request]}}
    - {severity: medium, test: falls, by: 1.5, unlimited: ["-1"], paths: *counts, not_paths: *floors, unless: {billing_mode: [pay_per_request]}}
    - {severity: medium, test: falls, by: 2, paths: ["*min_size", "*min_capacity", "*min_count", "*min_replicas", "*min_node_count", "*min_instance_count", "*capacity.minimum",
         iops, throughput, "*.max_throughput", max_throughput, "*provisioned_throughput*", "*disk_iops*", "*min_ports_per_vm"]}
    - {severity: high, test: falls, by: 4, paths: [instance_class, node_type, instance_type, "*.instance_type", instance_types]}
    - {severity: high, actions: [update], paths: [billing_mode], loses: [pay_per_request]}
    - {severity: high, actions: [update], paths: [settings.tier], gains: [db-f1-micro, db-g1-small]}
    - {severity: high, actions: [update], types: ["azurerm_*"], paths: [sku_name], gains: [basic, free, f1, d1, s0, "b_*"]}
    - {severity: medium, actions: [delete], is: [autoscaling policy]}
    - {severity: medium, actions: [update], test: adds, types: [aws_autoscaling_group], paths: [suspended_processes], sparing: [azrebalance]}
    - {severity: medium, actions: [update], test: drops, paths: [vpc_zone_identifier, node_locations, availability_zones, distribution_policy_zones]}
    - {severity: medium, actions: [update], paths: ["*auto_scaling_enabled", "*enable_auto_scaling", settings.disk_autoresize, auto_grow_enabled], loses: ["true"]}
    - {severity: medium, actions: [update], paths: [max_allocated_storage], gains: ["0"]}
    - {severity: high, new: true, types: [aws_autoscaling_schedule, aws_appautoscaling_scheduled_action], paths: [desired_capacity, "*max_size", "*max_capacity"], gains: ["0"]}
- id: starved
  kind: capacity-cut
  outcome: Work that needs more than the new limit is killed or cut off.
  misreadings: [The work only runs more slowly., The limit gives way when more is needed., Only the bill changes.]
  cure: Compare the limit with what it really uses at its peak, and leave room.
  when:
    - {severity: high, test: falls, by: 2, paths: ["*limits.memory", memory_size, "container_definitions.memory", "*available_memory*", "*container.memory"]}
    - {severity: high, test: falls, by: 2, types: [aws_ecs_task_definition], paths: [memory]}
    - {severity: medium, test: falls, by: 4, paths: ["*limits.cpu"]}
    - {severity: medium, test: falls, by: 4, is: [function, load balancer, target group, service, queue, route],
       paths: [timeout, idle_timeout, timeout_sec, "*.timeout", "*timeout_seconds", timeout_milliseconds, ack_deadline_seconds]}
- id: can-vanish
  kind: capacity-cut
  outcome: All of it can be down at the same moment.
  misreadings: [One copy is always kept running., New copies start before old ones stop., Only the bill changes.]
  cure: Keep a share that is always running.
  when:
    - {severity: medium, actions: [update], paths: [deployment_minimum_healthy_percent, "*min_healthy_percentage", "*on_demand_base_capacity", "*on_demand_percentage_above_base_capacity",
         "*min_available"], gains: ["0", "0%"]}
    - {severity: medium, actions: [update], paths: ["*max_unavailable", "*max_unavailable_percentage", "spec.strategy.type"], gains: ["100%", "100", recreate]}
    - {severity: medium, paths: [capacity_type, "*.spot", "*.preemptible", "*.provisioning_model", "*capacity_provider_strategy.capacity_provider"], gains: [spot, "true", fargate_spot]}
- id: writes-refused
  kind: capacity-cut
  outcome: Writes are refused as soon as one broker is away, or at once if there are too few.
  misreadings: [Writes only become a little slower., More copies are made to meet it., Only new topics are affected.]
  cure: Keep it at least one below the replication factor.
  when:
    - {severity: high, paths: ["*min.insync.replicas", "*min_insync_replicas"], test: rises, sparing: ["2"]}
- id: keys-reshuffled
  kind: traffic-cut
  stake: data
  outcome: Messages with one key go to another partition, out of order with the earlier ones.
  misreadings: [Old messages are moved to match., Each key stays on its partition., It can be undone by lowering the count.]
  cure: Check that no reader relies on order by key, or let the topic drain first.
  when:
    - {severity: low, actions: [update], is: [stream], paths: [partitions, partitions_count, partition_count], test: rises}

- id: database-upgraded
  kind: major-upgrade
  outcome: It goes offline for a major version upgrade that cannot be rolled back.
  misreadings: [It is a minor patch that nobody notices., Reverting the commit brings the old version back., A standby keeps it online throughout.]
  cure: Rehearse it on a copy, take a fresh backup and agree a time.
  when:
    - {severity: high, test: sql-release, paths: [engine_version, database_version, version],
       types: [aws_db_instance, aws_rds_cluster, aws_rds_global_cluster, aws_docdb_cluster, aws_neptune_cluster, google_sql_database_instance, google_alloydb_cluster,
         "azurerm_*_flexible_server", azurerm_postgresql_server, azurerm_mysql_server, digitalocean_database_cluster]}
- id: perhaps-mariadb
  kind: major-upgrade
  outcome: It is a major upgrade if the engine, which this text hides, is MariaDB.
  misreadings: [It is a minor patch whatever the engine., Reverting the commit brings the old version back., A standby keeps it online throughout.]
  cure: Check the engine. For MariaDB, rehearse it on a copy and agree a time.
  when:
    - {severity: medium, test: second-number, types: [aws_db_instance], paths: [engine_version], from: ["10.*", "11.4", "11.8"], unless: {engine: ["*"]}}
- id: engine-upgraded
  kind: major-upgrade
  outcome: It gets a major version upgrade that cannot be rolled back.
  misreadings: [It is a minor patch that nobody notices., Reverting the commit brings the old version back., Old clients are sure to keep working.]
  cure: Rehearse it on a copy, with the clients that you have.
  when:
    - {severity: high, test: first-number, paths: [engine_version, elasticsearch_version, kafka_version, redis_version, mongo_server_version, mongo_db_major_version],
       types: ["aws_elasticache_*", aws_memorydb_cluster, aws_opensearch_domain, aws_elasticsearch_domain, aws_msk_cluster, aws_mq_broker,
         azurerm_redis_cache, azurerm_cosmosdb_account, google_redis_instance, "mongodbatlas_*cluster"]}
    - {severity: high, types: [aws_opensearch_domain, aws_elasticsearch_domain], paths: [engine_version, elasticsearch_version], gains: ["opensearch_*"], from: ["*"]}
- id: kubernetes-upgraded
  kind: major-upgrade
  outcome: It gets a new Kubernetes release that may drop APIs still in use.
  misreadings: [It is a patch that changes no API., Reverting the commit brings the old release back., Old manifests are converted for you.]
  cure: Check the cluster for APIs that the release removes, and upgrade a lesser cluster first.
  when:
    - {severity: medium, test: second-number, paths: [version, kubernetes_version, min_master_version], is: [cluster]}
- id: chart-upgraded
  kind: major-upgrade
  outcome: It gets a major version of the chart, which may not accept today's values.
  misreadings: [Only the image's tag changes., The plan shows every object that changes., Values that it does not know are refused.]
  cure: Read the chart's upgrade notes, and compare the rendered manifests.
  when:
    - {severity: medium, test: first-number, types: [helm_release], paths: [version]}

- id: server-restarted
  kind: restart
  outcome: The apply stops it and starts it again.
  misreadings: [It changes while it keeps running., It is replaced and loses its disk., It changes at its next restart.]
  cure: Do one at a time, or at a quiet hour.
  when:
    - {severity: medium, types: [aws_instance, google_compute_instance, "azurerm_*virtual_machine"],
       paths: [instance_type, machine_type, min_cpu_platform, size, vm_size, service_account.email]}
    - {severity: medium, types: [proxmox_virtual_environment_vm, proxmox_vm_qemu], test: any,
       paths: ["initialization.ip_config.*", "initialization.dns.*", "ipconfig*", nameserver, searchdomain]}
- id: script-not-run
  kind: restart
  outcome: The apply stops it and starts it again, without running the new script.
  misreadings: [The new script runs while it stays up., It is replaced and runs the new script., Nothing happens until its next restart.]
  cure: Replace it on purpose, or make the change by other means.
  when:
    - {severity: medium, types: [aws_instance], paths: [user_data, user_data_base64], test: any}
- id: restarts-now
  kind: restart
  outcome: It restarts as soon as this is applied, not in its maintenance window.
  misreadings: [It waits for its maintenance window., It changes while it keeps running., Only this one setting takes effect now.]
  cure: Leave it to the maintenance window, or agree a time for the apply.
  when:
    - {severity: medium, types: [aws_db_instance, "aws_rds_*", "aws_docdb_*", "aws_elasticache_*"], paths: [apply_immediately], gains: ["true"],
       with: [engine_version, instance_class, node_type]}
- id: connections-dropped
  kind: restart
  outcome: It restarts and drops its connections.
  misreadings: [It changes while it keeps running., It is replaced and loses its data., Its connections are carried over.]
  cure: Agree a quiet hour, and check that its clients reconnect.
  when:
    - {severity: medium, paths: [instance_class, node_type, port],
       types: [aws_db_instance, aws_rds_cluster_instance, aws_docdb_cluster_instance, aws_redshift_cluster, aws_elasticache_cluster, aws_elasticache_replication_group]}
    - {severity: medium, types: [google_sql_database_instance, "azurerm_*_flexible_server"], paths: [settings.tier, settings.edition, sku_name]}
    - {severity: medium, types: [aws_mq_broker, aws_msk_cluster, aws_opensearch_domain, aws_elasticsearch_domain],
       paths: [host_instance_type, broker_node_group_info.instance_type, cluster_config.instance_type]}
- id: endpoint-renamed
  kind: traffic-cut
  outcome: Its host name changes, and clients of the old one cannot connect.
  misreadings: [The old name keeps working too., It is replaced and loses its data., Only its label in the console changes.]
  cure: Keep the name, or put a DNS name of your own in front of it first.
  when:
    - {severity: high, actions: [update], types: [aws_db_instance], paths: [identifier]}
- id: nodes-rolled
  kind: restart
  outcome: Every node is drained and replaced in turn.
  misreadings: [Only nodes made from now on are affected., The nodes change while their pods run., All the nodes stop at the same moment.]
  cure: Check the disruption budgets, and that there is room for the pods to move.
  when:
    - {severity: medium, paths: [version, release_version, "*orchestrator_version", vm_size, default_node_pool.vm_size, node_config.machine_type],
       types: [aws_eks_node_group, azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool, google_container_node_pool]}
- id: pods-rolled
  kind: restart
  outcome: Its pods are replaced.
  misreadings: [Its running pods are edited in place., Only pods made later are affected., Its volumes are emptied.]
  cure: Check that it has enough replicas to roll.
  when:
    - {severity: low, is: [deployment, stateful set], paths: ["spec.template.spec.*"]}
- id: guest-migrated
  kind: restart
  outcome: It is migrated to another host.
  misreadings: [Only a label changes., A copy is left on the old host., It moves at its next restart.]
  cure: Check that the other host has its storage and networks, and agree a time.
  when:
    - {severity: medium, types: ["proxmox_*vm*", "proxmox_*container", "proxmox_lxc*"], paths: [node_name, target_node]}
- id: guest-may-restart
  kind: restart
  outcome: It restarts unless the change can be hot-plugged.
  misreadings: [It always changes while it runs., It is replaced and loses its disks., It waits for someone to restart it.]
  cure: Check its hot-plug settings, or agree a time.
  when:
    - {severity: low, types: [proxmox_virtual_environment_vm, proxmox_vm_qemu],
       paths: [memory.dedicated, memory, cpu.cores, cpu.sockets, cpu.type, cores, sockets, bios, machine]}
