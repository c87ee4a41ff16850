# People and services that can no longer get in.
- id: grant-gone
  kind: access-lost
  outcome: Whoever relied on that is refused.
  misreadings: [Those who have it today keep it., They get the same from a default., It is open to everyone instead.]
  cure: Check the audit log for who uses it, and grant them what they need first.
  when:
    - {severity: high, actions: [delete], is: [policy, bucket policy, resource policy, policy attachment, permission, role binding]}
    - {severity: medium, actions: [delete], is: [membership]}
    - {severity: low, actions: [delete], is: [policy attachment, role binding], if: {"*": &broad ["*/administratoraccess", allusers, allauthenticatedusers]}}
    - {severity: high, actions: [update], test: drops, sparing: *broad, paths: [members, members.username, "policy_data.bindings.members", "data.map_roles.*rolearn", "data.map_users.*userarn",
         data.map_roles.groups, data.map_users.groups, data.map_roles.line, data.map_users.line, subject.name, subjects.name, access_policy.object_id, "access.*_by_email", "access.iam_member",
         owners, member_entity_ids, "azure_active_directory_role_based_access_control.admin_group_object_ids", "azuread_administrator.object_id"], except: [helm_release]}
    - {severity: medium, actions: [update], test: drops, sparing: ['\*', all, "*/administratoraccess"], is: [role, permission, policy, membership, policy attachment, role binding, sign-in method, group, user, key vault],
       paths: [users, roles, groups, permissions, privileges, objects, "*_permissions", permissions.actions, permissions.data_actions, "rule*.verbs", "rule*.resources", managed_policy_arns,
         policy_arns, token_policies, policies, bound_service_account_names, bound_service_account_namespaces, bound_iam_principal_arns, bound_audiences, client_id_list,
         thumbprint_list, kubernetes_groups, "user.username", "team.team_id", "include.*", "roles.role_name", inline_policy.name]}
    - {severity: medium, actions: [update], test: drops, types: [vault_policy], paths: ["policy.*"], not_paths: [policy.deny, policy.sudo, policy.line], sparing: ['\*']}
    - {severity: medium, actions: [update], test: drops, types: ["aws_iam_*_exclusive"], paths: [policy_arns, policy_names]}
    - {severity: high, actions: [update], test: moves, paths: [iam_instance_profile, "*service_account_name", "metadata.annotations.eks.amazonaws.com/role-arn",
         "metadata.annotations.iam.gke.io/gcp-service-account", "identity.identity_ids", "*workload_identity_config.workload_pool"]}
    - {severity: medium, actions: [update], test: moves, paths: [role], types: [aws_lambda_function]}
    - {severity: medium, actions: [update], test: set, paths: [permissions_boundary]}
    - {severity: medium, actions: [update], test: set, types: ["google_storage_bucket"], paths: [requester_pays], sparing: ["false"]}
- id: person-removed
  kind: access-lost
  outcome: One person loses that access, which is routine if they have moved on.
  misreadings: [Everyone who shares that role loses the access too., That person keeps the access until they sign out., That person's account is deleted along with it.]
  cure: Check that nothing runs as them, and that someone else can do what they did.
  when:
    - {severity: low, actions: [delete], is: [role binding], if: {member: ["user:*"]}, unless: &keyholders {"*": ["*glass*", "*emergency*", "*oncall*", "*on-call*", owner, roles/owner, admin, maintainer]}}
    - {severity: low, actions: [delete], is: [role binding], if: {principal_type: [user]}, unless: *keyholders}
    - {severity: low, actions: [delete], types: [github_membership, github_team_membership, github_repository_collaborator], if: {username: ["*"]},
       unless: {role: [admin, maintainer], permission: [admin], username: ["*bot*", "*-ci*", "ci-*", "*deploy*"]}}
- id: identity-gone
  kind: access-lost
  outcome: Whatever signs in as it or through it loses the access that it gave.
  misreadings: [Whatever is signed in as it today keeps its access for good., Whatever signs in as it is moved to another with the same access., "Only new sign-ups through it stop, and those who use it carry on."]
  cure: Disable it first and see what breaks. To rename it in the code, use a moved block.
  when:
    - {severity: high, actions: [delete, replace], is: [role, service account, sign-in method, group], except: [aws_iam_instance_profile, "kubernetes_*", "vault_*_role"]}
    - {severity: high, actions: [delete], is: [role, service account]}
    - {severity: medium, actions: [delete], is: [user]}
- id: sign-in-refused
  kind: access-lost
  outcome: Those who sign in the old way are locked out.
  misreadings: [Those who sign in the old way can carry on., Those who sign in the old way are moved over., Only those who join from now on are affected.]
  cure: Show that nobody still comes in the old way, and keep a way back in.
  when:
    - {severity: high, actions: [update], paths: [login, account_enabled, iam_database_authentication_enabled, shared_access_key_enabled, local_auth_enabled, local_authentication_enabled, admin_enabled,
         "*password_auth_enabled", "*active_directory_auth_enabled", "client_authentication.sasl.*", "client_authentication.unauthenticated", oidc_issuer_enabled, workload_identity_enabled], loses: ["true"],
       except: ["google_compute_*"]}
    - {severity: high, actions: [update], paths: [disabled, local_account_disabled, local_authentication_disabled, "*azuread_authentication_only", "*rbac_authorization*"],
       is: [service account, sign-in method, user, cluster, database, key vault], gains: ["true"]}
    - {severity: high, actions: [update], types: [aws_eks_cluster], paths: [access_config.authentication_mode], gains: [api]}
    - {severity: high, actions: [update], types: [aws_iam_access_key], paths: [status], gains: [inactive]}
    - {severity: high, actions: [update], is: [sign-in method], test: moves, paths: [subject, issuer, "*issuer_uri", oidc_discovery_url, bound_issuer, kubernetes_host, kubernetes_ca_cert, path]}
    - {severity: high, actions: [update], test: drops, paths: [callback_urls, "*redirect_uris", explicit_auth_flows, supported_identity_providers]}
    - {severity: high, new: true, types: [azuread_conditional_access_policy], paths: [grant_controls.built_in_controls], gains: [block], if: {"*included_users": [all]}, unless: {state: [disabled, "*reporting*"], "*client_app_types": [other]}}
    - {severity: high, actions: [update], types: [azuread_conditional_access_policy], paths: ["*excluded_users", "*excluded_groups"], test: drops}
    - {severity: medium, actions: [update], paths: [parameter.rds.force_ssl, parameter.require_secure_transport, settings.ip_configuration.ssl_mode], gains: ["1", "on", "trusted_client*"]}
    - {severity: medium, actions: [update], test: any, types: [postgresql_role], paths: [valid_until], from: [infinity]}
- id: others-evicted
  kind: access-lost
  outcome: Everyone who is not listed here loses that access, though the plan does not show them.
  misreadings: ["Those who are listed here are added to those who have it, and nobody loses it.", Only access that the tool itself once granted can be taken away by this resource., Nobody loses that access unless the plan shows a line that removes them.]
  cure: Use the resource that adds one member, or list everyone who has the access today.
  when:
    - {severity: high, actions: [create], types: [google_project_iam_policy, google_folder_iam_policy, google_organization_iam_policy], blames: policy_data}
    - {severity: medium, actions: [create], types: [google_project_iam_binding, google_folder_iam_binding, google_organization_iam_binding], blames: members}
    - {severity: medium, actions: [create], types: ["google_*_iam_policy", aws_iam_policy_attachment, "aws_iam_*_exclusive", "aws_ssoadmin_*_exclusive", github_team_members, github_repository_collaborators]}
    - {severity: high, actions: [create], types: ["kubernetes_config_map*"], paths: [metadata.name], gains: [aws-auth]}
    - {severity: low, actions: [create], types: ["google_*_iam_binding"]}
- id: denied
  kind: access-lost
  outcome: Those requests are refused, whatever other rule allows them.
  misreadings: [Those requests still go through if another rule allows them., "Those requests go through, and are only written to a log.", Those requests are refused only for callers added from now on.]
  cure: Except the roles that must still get in, and try it on something that does not matter.
  when:
    - {severity: high, new: true, types: [kafka_acl, confluent_kafka_acl], paths: [acl_permission_type, permission], gains: [deny]}
    - {severity: high, actions: [update], types: [vault_policy], paths: [policy.deny], test: adds, sparing: ["*/destroy/*", "*/delete/*", "sys/*"]}
    - {severity: high, actions: [create], types: [google_iam_deny_policy]}
    - {severity: medium, actions: [create], types: [aws_organizations_policy_attachment], paths: [target_id], gains: ["r-*"]}
    - {severity: high, actions: [delete], types: [aws_organizations_policy_attachment], if: {policy_id: [p-fullawsaccess]}}
    - {severity: high, actions: [update], types: [google_access_context_manager_service_perimeter], paths: [status.restricted_services], test: adds}
    - {severity: high, actions: [create], types: [azurerm_management_lock], paths: [lock_level], gains: [readonly]}
    - {severity: high, actions: [update], types: ["cloudflare_*access_policy"], paths: [decision], gains: [deny]}
    - {severity: high, new: true, paths: [parameter.default_transaction_read_only, parameter.read_only], gains: ["1", "on"]}
- id: grant-narrowed
  kind: access-lost
  outcome: Anything that used the wildcard for more than is now listed is refused.
  misreadings: ["Anything that the wildcard allowed is still allowed, as well as the list.", "Everything that it allowed is refused, even what is now listed.", "Anything that is in use today keeps working, whether it is listed or not."]
  cure: Compare the new list with what the audit log shows in use.
- id: credential-replaced
  kind: credential-changed
  outcome: Whoever holds the old value is refused until they get the new one.
  misreadings: [Whoever holds the old value can go on using it beside the new one., Whoever holds the old value is sent the new one when they next use it., "Whoever holds the old value is unaffected, since it is made again."]
  cure: Let the old and the new both work, hand out the new one, and only then end the old.
  when:
    - {severity: high, actions: [delete, replace], is: [password, credential]}
    - {severity: high, actions: [update], test: differs, paths: [password, master_password, administrator_password, administrator_login_password, admin_password, root_password,
         admin_user_password, auth_token, "*password_wo_version", plaintext_password, shared_key, shared_secret, "tunnel*_preshared_key", tunnel_secret],
       unless: {auth_token_update_strategy: [rotate]},
       # These only hold a copy, with which they sign in elsewhere.
       except: [helm_release, "aws_dms_*", "aws_datasync_*", "azurerm_data_factory_*", "azurerm_stream_analytics_*", "azurerm_automation_*", "*_certificate*", "vault_*_secret*", "google_monitoring_*"]}
    - {severity: high, actions: [update], paths: [manage_master_user_password], gains: ["true"]}
