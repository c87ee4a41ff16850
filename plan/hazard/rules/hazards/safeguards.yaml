# Protections that go. Nothing breaks today, and the next mistake costs more.
- id: guard-deleted
  kind: protection-off
  outcome: The protection that it gives goes with it.
  misreadings: [The protection that it gives stays in force., What it protects is deleted along with it., A stricter default takes over from it at once.]
  cure: Keep it, or put its successor in place first.
  when:
    - {severity: medium, actions: [delete], is: [public access block, versioning setting, backup plan, replication setting, encryption setting, lock,
       guard rail, web firewall, network policy]}
    - {severity: medium, actions: [delete], is: [security group rule, firewall rule], if: {"*": [deny, block]}}
    - {severity: medium, actions: [delete], types: [google_compute_firewall], if: {deny.protocol: ["*"]}}
    - {severity: high, actions: [update], test: removed, paths: [web_acl_id, security_policy, edge_security_policy, firewall_policy_id, "*/wafv2-acl-arn"],
       except: [aws_api_gateway_domain_name]}
    - {severity: medium, actions: [update], is: [web firewall], test: drops, paths: [rule.name, "*managed_rule_group_statement.name", rules.ref]}
    - {severity: high, actions: [update], paths: ["waf_configuration.enabled", policy_settings.enabled, network_policy.enabled, "values.*network_policy.enabled",
         role_based_access_control_enabled, enable_shielded_nodes], loses: ["true"]}
    - {severity: high, actions: [update], is: [web firewall], paths: [enabled, rules.enabled], loses: ["true"]}
    - {severity: high, actions: [update], paths: [policy_settings.mode, waf_configuration.firewall_mode, mode, threat_intel_mode], loses: [prevention, deny]}
    - {severity: high, actions: [update], is: [web firewall], paths: ["*action"], from: [block, "deny*"], gains: [log, allow, skip]}
    - {severity: high, actions: [update], types: ["aws_wafv2_*"], paths: ["*action.count", "*action_to_use.count", default_action.allow], test: exists}
    - {severity: medium, actions: [update], is: [web firewall], paths: [rule.preview, preview], gains: ["true"]}
    - {severity: high, actions: [update], is: [guard rail], paths: ["*enforce", "*enforced", state, "webhook*.failure_policy"], loses: ["true", enabled, fail]}
    - {severity: high, actions: [update], types: [kubernetes_namespace], paths: ["metadata.labels.pod-security.kubernetes.io/enforce"], loses: [restricted, baseline]}
    - {severity: high, actions: [update], paths: [enable_legacy_abac], gains: ["true"]}
    - {severity: high, actions: [update], paths: [mfa_configuration, grant_controls.built_in_controls], loses: ["on", mfa]}
    - {severity: medium, actions: [update], types: [aws_kms_key, "proxmox_*_firewall", "proxmox_*_firewall_options"], paths: [enable, enabled, enable_key_rotation], loses: ["true"]}
    - {severity: medium, actions: [update], paths: ["*deployment_circuit_breaker.enable", "*deployment_circuit_breaker.rollback", atomic], loses: ["true"]}
    - {severity: medium, types: ["vault_*"], paths: [exportable, allow_plaintext_backup], gains: ["true"]}
    - {severity: high, new: true, paths: [parameter.autovacuum], gains: ["0", "off"]}
    - {severity: high, actions: [update], paths: [enable_log_file_validation], loses: ["true"]}
- id: denial-gone
  kind: protection-off
  outcome: Anyone whom another policy allows can now do that.
  misreadings: ["Nobody can do that now, whatever another policy allows.", Those who are denied that today are still denied it., "Everyone can now do that, with no policy to allow it."]
  cure: Keep the denial, and except the one role that needs it.
- id: can-be-deleted
  kind: protection-off
  outcome: That no longer stops a later delete.
  misreadings: [It is deleted by this same apply., That still stops a delete by the tool., Its backups are no longer taken.]
  cure: Keep the protection, and lift it only in the change that deletes it.
  when:
    - {severity: high, loses: ["true"], paths: [deletion_protection, deletion_protection_enabled, enable_deletion_protection, disable_api_termination,
         settings.deletion_protection_enabled, protection, delete_protection, purge_protection_enabled, termination_protection,
         termination_protection_enabled, deletion_protected, enable_drop_protection, enable_termination_protection, archive_on_destroy]}
    - {severity: high, paths: [deletion_protection, delete_protection_state], loses: [active, protected, delete_protection_enabled]}
    - {severity: high, paths: [deletion_policy], loses: [prevent, abandon]}
    - {severity: high, types: ["vault_*"], paths: [deletion_allowed], gains: ["true"]}
    - {severity: high, actions: [update], test: removed, paths: ["retention_policy.retention_period", "rule.default_retention.*", "*helm.sh/resource-policy"]}
    - {severity: high, actions: [update], paths: [rule.default_retention.mode], loses: [compliance]}
- id: delete-is-final
  kind: protection-off
  outcome: A later delete would take its data for good.
  misreadings: [Its data is deleted by this apply., A later delete would still leave a copy., It can no longer be deleted.]
  cure: Keep the setting, and change it only in the change that deletes it.
  when:
    - {severity: medium, paths: [skip_final_snapshot, force_destroy, force_delete, delete_contents_on_destroy, delete_automated_backups, drop_cascade], gains: ["true"],
       except: [aws_autoscaling_group, aws_instance, "aws_ecs_*", "aws_iam_*", "aws_cloudwatch_event_*", "aws_default_*", "google_monitoring_*"]} # these force past something other than data
    - {severity: medium, paths: [settings.retain_backups_on_delete, settings.final_backup_config.enabled, retain_backups_enabled], loses: ["true"]}
    - {severity: medium, types: [aws_secretsmanager_secret], paths: [recovery_window_in_days], gains: ["0"]}
    - {severity: medium, types: ["kubernetes_*", helm_release], paths: ["*reclaim_policy", "*retention_policy.when_deleted", "*retention_policy.when_scaled"], loses: [retain]}
    - {severity: medium, actions: [update], paths: ["*block_device.delete_on_termination", "*.auto_delete"], gains: ["true"]}
- id: backups-off
  kind: protection-off
  outcome: What is lost from now on cannot be brought back that way.
  misreadings: [What it holds today is deleted along with the setting., "What is lost can be brought back that way, only more slowly.", The provider goes on making the same copies by default.]
  cure: Keep the backups, or show what else can restore it.
  when:
    - {severity: high, gains: ["0"], paths: [backup_retention_period, snapshot_retention_limit, automated_snapshot_retention_period, automatic_backup_retention_days, data_retention_time_in_days]}
    - {severity: high, loses: ["true", enabled, point_in_time_recovery_enabled],
       paths: [point_in_time_recovery.enabled, settings.backup_configuration.enabled, "*point_in_time_recovery_enabled", versioning.enabled,
         versioning_configuration.status, blob_properties.versioning_enabled, backup_policy.status, geo_redundant_backup_enabled, soft_delete_enabled,
         settings.backup_configuration.binary_log_enabled, point_in_time_recovery_enablement, continuous_backup_config.enabled,
         automated_backup_policy.enabled, "redis_configuration.*_backup_enabled", geo_backup_enabled, backup_retention_enabled, backup_enabled, cloud_backup, pit_enabled, "values.*backup*.enabled"]}
    - {severity: medium, types: ["proxmox_*"], paths: ["disk*.backup", mount_point.backup, mountpoint.backup], loses: ["true"]}
    - {severity: high, actions: [update], is: [backup plan], test: drops, paths: [resources, selection_tag.key, selection_tag.value, rule.rule_name, "*destination_vault_arn"]}
    - {severity: high, actions: [update], is: [backup plan, replication setting], paths: [state, rule.status], loses: [enabled]}
    - {severity: medium, actions: [update], test: moves, paths: ["tags.*backup*", "tags.*snapshot*", "labels.*backup*"], sparing: ["false", "no", none]}
    - {severity: high, actions: [update], test: removed, paths: ["blob_properties.*delete_retention_policy.days"]}
    - {severity: high, actions: [update], paths: [persistence_config.persistence_mode], gains: [disabled]}
- id: backups-shorter
  kind: protection-off
  outcome: Its backups will reach less far back.
  misreadings: [Its backups are turned off altogether., Its backups are taken less often., Its older backups move to an archive.]
  cure: Keep enough to cover the time that a loss takes to be noticed.
  when:
    - {severity: medium, test: falls, paths: [backup_retention_period, backup_retention_days, snapshot_retention_limit, automated_snapshot_retention_period,
         "*.retained_backups", short_term_retention_policy.retention_days, soft_delete_retention_days, automatic_backup_retention_days, "*transaction_log_retention_days",
         point_in_time_recovery.recovery_period_in_days, "blob_properties.*delete_retention_policy.days", soft_delete_policy.retention_duration_seconds,
         "rule.*lifecycle.delete_after", "retention_daily.count", "*retain_rule.count", "*retention_policy.max_retention_days", data_retention_time_in_days]}
- id: standby-gone
  kind: protection-off
  outcome: The next failure of a machine, zone or region costs more downtime or data.
  misreadings: ["The next failure of a machine, zone or region is ridden out just as well.", "Its reads become slower, but it is as safe from failure as it is today.", "The provider keeps the same protection in place, and stops charging for it."]
  cure: Keep the second copy wherever an outage matters.
  when:
    - {severity: medium, paths: [multi_az, multi_az_enabled, automatic_failover_enabled, settings.availability_type, zone_redundant, zone_redundant_enabled, zone_redundancy_enabled, "*zone_awareness_enabled", zone_balancing_enabled,
         high_availability.mode, "values.*ha.enabled"], loses: ["true", regional, zoneredundant, samezone]}
    - {severity: medium, paths: [account_replication_type, storage_account_type, tier], loses: ["*grs", "*zrs", standard_ha, geo]}
    - {severity: high, paths: [replication_factor, "*.replication.factor", replication], test: falls}
    - {severity: high, paths: ["*min.insync.replicas", "*min_insync_replicas"], test: falls}
    - {severity: high, paths: ["*unclean.leader.election.enable", "*unclean_leader_election_enable"], gains: ["true"]}
    - {severity: medium, actions: [update], paths: [geo_location.location], test: drops}
    - {severity: medium, paths: [replica_count, read_replica_count, replicas_per_node_group], gains: ["0"]}
- id: writes-unsafe
  kind: protection-off
  stake: data
  outcome: A crash can lose or corrupt data that it had confirmed as saved.
  misreadings: [A crash only makes it slower to start up again., A crash loses only what it had not yet confirmed., Its data is still safe as long as it has a replica.]
  cure: Keep it on wherever the data cannot be made again.
  when:
    - {severity: high, new: true, paths: ["*.fsync", "*.synchronous_commit", "*.full_page_writes", "*.innodb_flush_log_at_trx_commit", "*.sync_binlog", "*.appendonly"], gains: ["0", "off", "no"]}
- id: failures-dropped
  kind: protection-off
  outcome: Messages that keep failing are no longer set aside, and in the end are lost.
  misreadings: ["Messages that keep failing are kept for good, until someone deals with them.", Messages that have been set aside so far are deleted by this same apply., Messages that keep failing are set aside in a default queue instead.]
  cure: Keep the dead-letter queue.
  when:
    - {severity: medium, actions: [update], test: emptied, paths: ["redrive_policy.dead_letter_target_arn", "dead_letter_policy.dead_letter_topic", "dead_letter_config.*arn"]}
    - {severity: medium, actions: [delete], types: [aws_sqs_queue_redrive_policy]}
- id: can-be-public
  kind: protection-off
  outcome: That no longer keeps it from being public.
  misreadings: [That grants the public access to all of it., That still keeps it from being made public., That takes access away from its owner.]
  cure: Keep the block, and serve public files through a CDN or from a bucket of their own.
  when:
    - {severity: high, loses: ["true", enforced], paths: [block_public_acls, block_public_policy, ignore_public_acls, restrict_public_buckets, public_access_prevention]}
    - {severity: medium, types: [azurerm_storage_account], paths: [allow_nested_items_to_be_public, allow_blob_public_access], gains: ["true"]}
    - {severity: medium, actions: [update], paths: [uniform_bucket_level_access], loses: ["true"]}
    - {severity: high, types: ["aws_*_block_public_access"], paths: [state], gains: [unblocked]}
- id: unencrypted
  kind: protection-off
  outcome: Its data can travel or rest without sound encryption.
  misreadings: ["Its data must still be soundly encrypted, by default.", Its clients are refused if they ask for encryption., Its data is decrypted only for those who hold the key.]
  cure: Keep it on, and mend the client that cannot cope.
  when:
    - {severity: high, loses: ["true"], paths: [storage_encrypted, encrypted, at_rest_encryption_enabled, transit_encryption_enabled, ssl_enforcement_enabled,
         https_traffic_only_enabled, enable_https_traffic_only, https_only, settings.ip_configuration.require_ssl, encrypt_at_rest.enabled,
         node_to_node_encryption.enabled, domain_endpoint_options.enforce_https, transparent_data_encryption_enabled, require_tls, "values.*tls.enabled"]}
    - {severity: high, paths: [parameter.rds.force_ssl, parameter.require_secure_transport], loses: ["1", "on"]}
    - {severity: high, paths: [value], if: {name: [require_secure_transport]}, gains: ["off"]}
    - {severity: high, paths: [settings.ip_configuration.ssl_mode, "*viewer_protocol_policy", "*origin_protocol_policy", "*encryption_in_transit.client_broker"],
       from: ["*"], gains: [allow_unencrypted_and_encrypted, allow-all, http-only, "*plaintext"]}
    - {severity: high, paths: [non_ssl_port_enabled, enable_non_ssl_port], gains: ["true"]}
    - {severity: high, types: ["cloudflare_*"], paths: [settings.ssl, value], from: [strict, full], gains: [flexible, "off"]}
    - {severity: medium, paths: ["*min_tls_version", "*minimum_tls_version", "*minimum_protocol_version", ssl_policy], from: ["*"],
       gains: ["1.0", "1.1", tls1_0, tls1_1, tls_1_0, tlsv1, tlsv1_2016, "*tls-1-0*", "*-2016-08"]}
    - {severity: high, new: true, types: [vault_audit], paths: [options.log_raw], gains: ["true"]}
- id: key-disabled
  kind: protection-off
  stake: availability
  outcome: What it protects cannot be read while it is off.
  misreadings: ["What it protects can be read, but not added to.", What it protects is left without encryption., What it protects is lost and cannot come back.]
  cure: Check the audit log for what still uses the key.
  when:
    - {severity: high, types: [aws_kms_key], paths: [is_enabled], loses: ["true"]}
    - {severity: high, types: [google_kms_crypto_key_version, google_secret_manager_secret_version], paths: [state, enabled], loses: [enabled, "true"]}
- id: metadata-exposed
  kind: protection-off
  outcome: A forged request can read the server's credentials.
  misreadings: [The server loses the credentials that it has today., The credentials still need a token to be read., The server's metadata service is turned off.]
  cure: Keep tokens required, and update the client that cannot send one.
  when:
    - {severity: medium, types: [aws_instance, aws_launch_template], paths: [metadata_options.http_tokens], gains: [optional]}
    - {severity: medium, paths: ["*workload_metadata_config.mode"], from: [gke_metadata], gains: [gce_metadata]}
- id: audit-off
  kind: protection-off
  outcome: What is done from then on leaves no record there.
  misreadings: [What it has recorded so far is wiped by this apply., What is done from then on is recorded there later., What is done from then on is kept there in summary.]
  cure: Keep the record, and cut its cost by how long it is kept.
  when:
    - {severity: high, actions: [delete], is: [audit trail, threat detector]}
    - {severity: high, actions: [update], is: [audit trail, threat detector], loses: ["true", standard],
       paths: [enable_logging, enable, enabled, is_enabled, is_multi_region_trail, is_organization_trail, include_global_service_events, "*include_management_events",
         "*all_supported", include_children, tier]}
    - {severity: high, actions: [update], is: [audit trail], paths: [disabled], gains: ["true"]}
    - {severity: medium, actions: [update], test: drops, paths: [enabled_cluster_log_types, enabled_cloudwatch_logs_exports, audit_log_config.log_type, enabled_log.category,
         enabled_log.category_group, logging_config.enable_components, "logging.target_bucket", "logging.log_bucket", "logging_config.bucket", "event_selector.data_resource.values"]}
    - {severity: medium, actions: [update], paths: [access_logs.enabled, log_config.enable, "values.*audit*.enabled"], loses: ["true"]}
    - {severity: medium, actions: [update], is: [audit trail], paths: [audit_log_config.exempted_members], test: adds}
    - {severity: high, new: true, types: ["google_logging_*_exclusion"], paths: [filter], gains: ["*cloudaudit*"]}
    - {severity: high, new: true, types: ["google_logging_*_sink"], paths: [exclusions.filter], gains: ["*cloudaudit*"]}
    - {severity: medium, actions: [update], types: ["google_logging_*_sink"], paths: [filter], loses: ["*cloudaudit*"]}
    - {severity: medium, actions: [update], paths: [parameter.pgaudit.log, parameter.log_statement, parameter.server_audit_logging], gains: [none, "0"]}
- id: alarm-off
  kind: protection-off
  outcome: Nobody is told the next time that it would have gone off.
  misreadings: [What it watches is stopped along with the alarm itself., "Everyone is told once more, and then it falls silent.", A default alarm tells the same people in its place.]
  cure: Say what else would notice the same failure.
  when:
    - {severity: medium, actions: [delete], is: [alarm]}
    - {severity: medium, actions: [delete], is: [subscription], if: {endpoint: ["*pagerduty*", "*opsgenie*", "*victorops*", "*incident.io*"]}}
    - {severity: medium, actions: [update], is: [alarm], paths: [treat_missing_data], loses: [breaching]}
    - {severity: medium, actions: [update], is: [alarm], paths: [actions_enabled, enabled], loses: ["true"]}
    - {severity: medium, actions: [update], is: [alarm], paths: [alarm_actions, notification_channels, action.action_group_id], test: emptied}
- id: review-off
  kind: protection-off
  outcome: Changes can go in without the check that stops a bad one today.
  misreadings: [Changes cannot go in at all until the check is put back., "Changes still have to pass the check, unless a bot makes them.", Changes skip the check only if their pull request is already open.]
  cure: Keep the check, and give the one exception a bypass of its own.
  when:
    - {severity: high, actions: [delete], is: [review rule]}
    - {severity: high, actions: [update], is: [review rule], paths: ["*required_approving_review_count"], gains: ["0"]}
    - {severity: high, actions: [update], is: [review rule], paths: ["*required_approving_review_count"], test: removed}
    - {severity: medium, actions: [update], is: [review rule], paths: ["*required_approving_review_count"], test: falls}
    - {severity: high, actions: [update], is: [review rule], loses: ["true", active], paths: [enforce_admins, enforcement, "*require_code_owner_review*", "*dismiss_stale_reviews*",
         require_signed_commits, "*require_last_push_approval", rules.deletion, rules.non_fast_forward, rules.required_signatures, prevent_self_review, "*protected_branches"]}
    - {severity: high, actions: [update], is: [review rule], paths: [allows_force_pushes, allows_deletions, allow_force_push, can_admins_bypass], gains: ["true"]}
    - {severity: medium, actions: [update], is: [review rule], test: drops, paths: ["*contexts", "*checks", "*required_check.context", pattern, "conditions.ref_name.include"]}
    - {severity: high, actions: [update], is: [review rule], test: emptied, paths: ["reviewers.*"]}
    - {severity: medium, actions: [update], is: [review rule], test: adds, paths: [bypass_actors.actor_type, "*pull_request_bypassers", force_push_bypassers]}
    - {severity: medium, actions: [update], types: ["github_*"], paths: [vulnerability_alerts, "security_and_analysis.*status"], loses: ["true", enabled]}
    - {severity: high, actions: [update], types: ["github_*"], paths: [can_approve_pull_request_reviews], gains: ["true"]}
    - {severity: high, actions: [update], paths: [binary_authorization.evaluation_mode, "default_admission_rule.evaluation_mode"], gains: [disabled, always_allow]}
    - {severity: medium, actions: [update], types: [tfe_workspace], paths: [auto_apply], gains: ["true"]}
