# Strangers who get in, and identities that may do too much.
- id: port-opened
  kind: open-to-world
  outcome: Anyone on the internet can connect.
  misreadings: [Only your own network can connect., Only those with a password can reach the port., The port is closed to everyone.]
  cure: Admit only the addresses or the security group that need it.
  when:
    - {severity: high, new: true, types: ["azurerm_*_firewall_rule"], paths: [end_ip_address, end_ip], gains: [255.255.255.255]}
    - {severity: high, new: true, gains: [0.0.0.0/0, "::/0"], paths: ["*authorized_networks.value", "master_authorized_networks_config.*cidr_block", "*authorized_ip_ranges",
         "*ip_rules", ip_range_filter, "*ip_filter*", "values.*source_ranges", "*whitelist-source-range", "*secret_id_bound_cidrs", "*token_bound_cidrs"]}
    - {severity: high, new: true, types: [mongodbatlas_project_ip_access_list], paths: [cidr_block], gains: [0.0.0.0/0]}
    - {severity: high, types: [aws_eks_cluster], paths: [vpc_config.public_access_cidrs], gains: [0.0.0.0/0]}
    - {severity: high, actions: [update], test: emptied, paths: ["*authorized_ip_ranges", "master_authorized_networks_config.*cidr_block", spec.load_balancer_source_ranges,
         "values.*source_ranges", "*whitelist-source-range", "site_config.ip_restriction.ip_address"]}
- id: port-moved
  kind: open-to-world
  outcome: Whoever it admitted can now reach that port, and that may be anyone.
  misreadings: [The new port starts with no sources., The old port stays open too., Only your own network can connect.]
  cure: Look up its sources, and give the new port a rule of its own.
- id: public-address
  kind: open-to-world
  outcome: It gets an address on the internet, with only its firewall in the way.
  misreadings: [It stays inside your own network., Only its owner can reach the address., It can reach out but cannot be reached.]
  cure: Keep it private, and reach it through a VPN or a private endpoint.
  when:
    - {severity: high, new: true, paths: [publicly_accessible], gains: ["true"]}
    - {severity: medium, types: [aws_eks_cluster, "azurerm_*", google_sql_database_instance, aws_instance, aws_subnet, aws_ecs_service], gains: ["true"],
       paths: [vpc_config.endpoint_public_access, public_network_access_enabled, settings.ip_configuration.ipv4_enabled, associate_public_ip_address, map_public_ip_on_launch,
         network_configuration.assign_public_ip]}
    - {severity: medium, paths: [internal, private_cluster_enabled, "private_cluster_config.enable_private_*", "*load-balancer-internal"], loses: ["true"]}
    - {severity: high, types: ["kubernetes_*", helm_release], paths: ["*scheme", "*load-balancer-type"], loses: [internal]}
    - {severity: medium, types: [kubernetes_service, kubernetes_manifest, helm_release], paths: [spec.type, "values.*service.type"], gains: [loadbalancer]}
    - {severity: medium, types: [azurerm_storage_account, azurerm_storage_account_network_rules, azurerm_key_vault, azurerm_container_registry], paths: ["*default_action"], gains: [allow]}
    - {severity: medium, types: ["google_cloud*"], paths: [ingress, "*ingress_settings"], gains: [ingress_traffic_all, allow_all], from: ["*"]}
    - {severity: high, types: [aws_msk_cluster], paths: ["*public_access.type"], gains: [service_provided_eips]}
    - {severity: medium, types: [aws_api_gateway_rest_api], paths: [endpoint_configuration.types], loses: [private]}
- id: all-of-azure
  kind: open-to-world
  outcome: All of Azure can connect, other customers included.
  misreadings: [No address at all can connect., Only your own subscription can connect., Only Azure's own staff can connect.]
  cure: Use a private endpoint or a virtual network rule.
  when:
    - {severity: medium, new: true, types: ["azurerm_*sql*_firewall_rule"], paths: [end_ip_address], gains: [0.0.0.0]}
- id: anyone-admitted
  kind: open-to-world
  outcome: Anyone on the internet is granted that access.
  misreadings: [Only those in your organisation are., Only those who hold a key are., Nobody is until they are named.]
  cure: Name those who need it, or hand out signed links.
  when:
    - {severity: high, new: true, types: ["aws_s3_*", "google_storage_*acl"], paths: [acl, predefined_acl], gains: ["public*", authenticated-read, authenticatedread]}
    - {severity: high, new: true, types: ["aws_s3_*"], paths: ["*grantee.uri", grant.uri], gains: ["*/allusers", "*/authenticatedusers"]}
    - {severity: high, new: true, types: ["google_*"], paths: [member, members, entity, role_entity, "*special_group", "*iam_member", "policy_data.*members"],
       gains: [allusers, allauthenticatedusers, "*:allusers"]}
    - {severity: high, new: true, types: [azurerm_storage_container], paths: [container_access_type], gains: [blob, container]}
    - {severity: high, new: true, paths: [group, shared_accounts], gains: [all], types: [aws_ami_launch_permission, "aws_db_*snapshot*"]}
    - {severity: high, new: true, types: ["kubernetes_*"], paths: [subject.name, subjects.name], gains: ["system:anonymous", "system:unauthenticated", "system:authenticated"]}
    - {severity: high, new: true, types: [aws_lambda_permission], paths: [principal], gains: ['\*'], unless: {source_arn: ["*"], source_account: ["*"], principal_org_id: ["*"]}}
    - {severity: high, new: true, types: [kafka_acl, confluent_kafka_acl], paths: [acl_principal, principal], gains: ["user:\\*", "user:anonymous"], unless: {"*permission*": [deny]}}
    - {severity: high, new: true, types: [postgresql_grant, postgresql_default_privileges], paths: [role], gains: [public], if: {privileges: ["*"]}}
    - {severity: high, new: true, types: ["cloudflare_*access_policy"], paths: [decision], gains: [bypass]}
    - {severity: high, new: true, types: ["cloudflare_*access_*"], paths: [include.everyone], test: exists, sparing: ["false"], unless: {decision: [deny]}}
    - {severity: high, paths: [anonymous_pull_enabled, allow_unauthenticated_identities, invoker_iam_disabled, "client_authentication.unauthenticated", "values.*anonymous*enabled"], gains: ["true"]}
    - {severity: high, new: true, types: [cloudflare_r2_managed_domain], paths: [enabled], gains: ["true"]}
- id: public-by-name
  kind: open-to-world
  outcome: Going by that setting's name, it is opened to anyone.
  misreadings: [It is opened only to your organisation., It stays private until it is shared., It is closed to everyone.]
  cure: Look the setting up in its provider's docs, and keep it private.
  when:
    - {severity: medium, actions: [update], gains: ["true", enabled], paths: ["*public*", "*anonymous*", "*unauthenticated*"],
       not_paths: ["tags*", "*labels.*", "*block*", "*restrict*", "*ignore*", "*prevent*", "*disable*", "*deny*", "allow_*_public*", "allows_public*"]}
    - {severity: medium, actions: [update], gains: [0.0.0.0/0], paths: ["*allow*", "*whitelist*", "*trusted*"], not_paths: ["*egress*", "*outbound*"]}
- id: made-public
  kind: open-to-world
  outcome: Anyone can read and copy it, with all of its history.
  misreadings: [Only your organisation can read it., Only what is added from now on is public., Making it private again takes it all back.]
  cure: Keep it private, or publish a new one that has been checked for secrets.
  when:
    - {severity: high, types: ["github_*", "gitlab_*"], paths: [visibility, visibility_level], gains: [public]}
    - {severity: high, types: [github_repository], paths: [private], loses: ["true"]}
- id: sign-in-off
  kind: open-to-world
  outcome: Anyone can call it without signing in.
  misreadings: [Every call is refused., Callers still need an API key., Only your own network can call it.]
  cure: Keep the check, and give the new caller a credential.
  when:
    - {severity: medium, new: true, types: [aws_lambda_function_url], paths: [authorization_type], gains: [none]}
    - {severity: high, types: [aws_lambda_function_url, aws_api_gateway_method, aws_apigatewayv2_route], paths: [authorization, authorization_type], gains: [none]}
    - {severity: high, loses: ["true"], paths: [api_key_required, subscription_required, "auth_settings*.enabled", "auth_settings_v2.auth_enabled", "auth_settings_v2.require_authentication",
         iap.enabled, iap_enabled, auth_enabled, "*.authentication_enabled", "*.enable_authentication", advanced_security_options.enabled, "values.*auth.enabled", "values.*use_password"]}
    - {severity: high, is: [listener, route], paths: ["*action.type"], loses: ["authenticate-*"]}
    - {severity: high, actions: [update], types: ["kubernetes_*"], paths: ["*/auth-url", "*/auth-type", "*/auth-secret"], test: removed}
    - {severity: high, actions: [delete], is: [sign-in gate]}

- id: any-action
  kind: wildcard-permissions
  outcome: Whoever holds it can do nearly anything in its scope.
  misreadings: [Its holder can only read., Its holder can touch only its own resources., Its holder can do what it could before.]
  cure: List the actions that are needed, and grant only those.
  when:
    - {severity: high, new: true, types: ["aws_*"], paths: [policy_arn, policy_arns, managed_policy_arn, managed_policy_arns],
       gains: ["*/administratoraccess", "*/poweruseraccess", "*/amazoneksclusteradminpolicy"]}
    - {severity: high, new: true, types: ["google_*_iam_*"], paths: [role, policy_data.bindings.role], gains: [roles/owner, roles/editor]}
    - {severity: medium, new: true, types: [azurerm_role_assignment], paths: [role_definition_name], gains: [contributor]}
    - {severity: high, new: true, types: [azurerm_role_definition, "kubernetes_*"], paths: [permissions.actions, permissions.data_actions, rule.verbs, rules.verbs], gains: ['\*']}
    - {severity: high, new: true, types: ["kubernetes_*", "proxmox_*", "aws_eks_access_entry"], gains: [cluster-admin, administrator, "system:masters"],
       paths: [role_ref.name, role_id, acl.role_id, data.map_roles.groups, data.map_users.groups, kubernetes_groups]}
    - {severity: high, new: true, types: [vault_policy], paths: ["policy.*"], not_paths: [policy.deny], gains: ['\*', 'sys/\*', '+/\*', 'auth/\*', "sys/polic*"]}
    - {severity: high, new: true, types: [vault_policy], paths: [policy.sudo], test: adds}
    - {severity: high, new: true, types: ["vault_*"], paths: [policies, token_policies], gains: [root, admin]}
    - {severity: high, new: true, paths: [superuser, bypass_row_level_security], gains: ["true"]}
    - {severity: high, new: true, types: ["postgresql_*", "mysql_*", "snowflake_*", "mongodbatlas_*", confluent_role_binding], paths: [roles, grant_role, role_name, roles.role_name],
       gains: [rds_superuser, cloudsqlsuperuser, azure_pg_admin, accountadmin, atlasadmin, organizationadmin, environmentadmin]}
    - {severity: high, new: true, types: [mysql_grant], paths: [privileges], gains: [all, all privileges, super], if: {database: ['\*']}}
    - {severity: high, new: true, types: [kafka_acl, confluent_kafka_acl], paths: [acl_operation, operation], gains: [all], if: {resource_name: ['\*', kafka-cluster]}, unless: {"*permission*": [deny]}}
    - {severity: high, new: true, types: [github_membership], paths: [role], gains: [admin]}
    - {severity: high, types: ["github_*"], paths: [permission, "*.permission", default_repository_permission], gains: [admin]}
    - {severity: high, types: ["github_*"], paths: [default_repository_permission, default_workflow_permissions], gains: [write]}
- id: grants-anything
  kind: wildcard-permissions
  outcome: Whoever holds it can give themselves any other access in its scope.
  misreadings: [Its holder can only see who has access., Its holder can pass on only what it has., Each grant still needs an approval.]
  cure: Limit it to the roles or identities that it has to manage.
  when:
    - {severity: high, new: true, types: ["aws_*"], paths: [policy_arn, policy_arns, managed_policy_arn, managed_policy_arns], gains: ["*/iamfullaccess"]}
    - {severity: high, new: true, types: ["google_*_iam_member", "google_*_iam_binding"], paths: [role],
       gains: [roles/iam.securityadmin, "roles/resourcemanager.*iamadmin", roles/resourcemanager.organizationadmin]}
    - {severity: high, new: true, types: ["google_project_iam_*", "google_folder_iam_*", "google_organization_iam_*"], paths: [role],
       gains: [roles/iam.serviceaccounttokencreator, roles/iam.serviceaccountkeyadmin, roles/iam.serviceaccountadmin]}
    - {severity: high, new: true, types: [azurerm_role_assignment], paths: [role_definition_name], gains: [owner, user access administrator, role based access control administrator]}
    - {severity: high, new: true, types: ["kubernetes_*"], paths: [rule.verbs, rules.verbs], gains: [escalate, bind, impersonate]}
- id: whole-service
  kind: wildcard-permissions
  outcome: Whoever holds it can read, change and delete whatever it covers.
  misreadings: [Its holder can only read., Its holder can read and write but not delete., Its holder can do what it could before.]
  cure: List the actions and the resources that are needed, and grant only those.
  when:
    - {severity: medium, new: true, types: ["kubernetes_*"], paths: [rule.resources, rules.resources], gains: ['\*']}
    - {severity: medium, new: true, types: ["aws_*"], paths: [policy_arn, policy_arns, managed_policy_arn, managed_policy_arns], gains: ["*:aws:policy/*fullaccess"]}
    - {severity: medium, new: true, types: ["google_project_iam_*", "google_folder_iam_*", "google_organization_iam_*"], paths: [role], gains: ["roles/*.admin"]}
    - {severity: medium, types: [postgresql_grant, mysql_grant, postgresql_default_privileges], paths: [privileges], gains: [all, all privileges, truncate, drop]}
- id: any-resource
  kind: wildcard-permissions
  outcome: What it allowed on a few things it allows on all of them.
  misreadings: [It still covers only what it named., It covers only what its holder made., It covers nothing until something is named.]
  cure: Name the resources that it needs.
  when:
    - {severity: high, types: [azurerm_role_assignment], paths: [scope], from: ["*/resourcegroups/*"], gains: ["/subscriptions/*", "/providers/microsoft.management/*"], sparing: ["*/resourcegroups/*"]}
    - {severity: high, types: [vault_policy], paths: ["policy.*"], not_paths: [policy.deny], test: widens}
    - {severity: high, types: [kafka_acl, confluent_kafka_acl], paths: [resource_name], gains: ['\*']}
    - {severity: medium, actions: [update], types: [kubernetes_cluster_role], paths: [rule.resources, rules.resources], gains: [secrets]}
    - {severity: high, types: ["github_actions_organization_*"], paths: [visibility], from: [selected, private], gains: [all]}
- id: container-escapes
  kind: wildcard-permissions
  outcome: Its containers can take over the node that they run on.
  misreadings: [Its containers are root only inside themselves., Its containers can reach only their namespace., Its containers only get more memory.]
  cure: Add the one capability that it needs.
  when:
    - {severity: high, new: true, paths: ["*security_context.privileged", "*spec.host_pid", "container_definitions.privileged"], gains: ["true"]}
    - {severity: high, new: true, paths: ["*host_path.path"], gains: [/, "*/docker.sock", "*/containerd.sock"]}

- id: any-subject
  kind: trust-widened
  outcome: Callers that it used to turn away can now take on its access.
  misreadings: [It still admits only your own callers., Callers need a secret of yours as well., It admits nobody until they are named.]
  cure: Name the exact repository, branch or account that it is for.
  when:
    - {severity: high, new: true, types: ["vault_*"], paths: [bound_service_account_names, bound_service_account_namespaces, "bound_claims.*", bound_iam_principal_arns, bound_subject], gains: ['\*']}
    - {severity: high, actions: [update], types: ["vault_*", "azure*_federated_identity_credential"], paths: ["bound_*", subject], test: widens}
    - {severity: high, actions: [update], types: ["vault_*"], paths: [allow_any_name], gains: ["true"]}
    - {severity: high, new: true, types: ["google_*_iam_*"], paths: [member, members], gains: ["principalset://*/\\*", "domain:gmail.com"]}
    - {severity: medium, actions: [update], types: ["google_*_iam_*"], paths: [members], gains: ["domain:*"]}
    - {severity: high, types: [azuread_application], paths: [sign_in_audience], loses: [azureadmyorg]}
    - {severity: medium, actions: [update], paths: ["*allowed_origins", "*allow_origins", "*cors.origin"], gains: ['\*']}
    - {severity: high, actions: [update], types: [aws_cognito_user_pool], paths: ["*allow_admin_create_user_only"], loses: ["true"]}
    - {severity: high, actions: [update], types: [github_actions_runner_group], paths: [allows_public_repositories], gains: ["true"]}
    - {severity: medium, actions: [update], types: ["github_actions_*permissions"], paths: [allowed_actions], gains: [all]}
    - {severity: medium, actions: [update], types: [aws_ram_resource_share], paths: [allow_external_principals], gains: ["true"]}
    - {severity: high, types: [mysql_user, mysql_grant], paths: [host], from: ["*"], gains: ["%"]}
- id: condition-dropped
  kind: trust-widened
  outcome: Callers that failed that test are now let through.
  misreadings: [The statement stops applying to anyone., The old test still applies by default., Only callers that passed before get in.]
  cure: Keep the condition, and add the new caller to it.
  when:
    - {severity: high, actions: [update], types: ["google_iam_work*_provider"], paths: [attribute_condition], test: removed}
    - {severity: medium, actions: [update], types: ["google_iam_work*_provider"], paths: [attribute_condition]}
    - {severity: high, types: ["google_*_iam_*", azurerm_role_assignment, aws_lambda_permission], paths: [condition.expression, condition, source_arn, source_account], test: emptied}
    - {severity: high, actions: [update], types: ["vault_*", "cloudflare_*access_policy"], paths: ["bound_*", "*_bound_cidrs", "require.*"], test: emptied}
    - {severity: high, actions: [update], paths: [permissions_boundary], test: removed}
- id: account-trusted
  kind: trust-widened
  outcome: Whoever that account permits can take on this access.
  misreadings: [Only that account's root user can., Only identities that you name can., Nobody can without a secret of yours.]
  cure: Trust one role in that account, and ask for an external id.
