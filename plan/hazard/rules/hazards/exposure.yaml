# Strangers who get in, and identities that may do too much.
- id: port-opened
  kind: open-to-world
  outcome: Anyone on the internet can connect.
  misreadings: [Only your own network can connect., Only those who sign in can reach it., The port is closed to everyone.]
  cure: Admit only the addresses or the security group that need it.
  when:
    - {severity: high, new: true, types: ["azurerm_*_firewall_rule"], paths: [end_ip_address, end_ip], gains: [255.255.255.255]}
    - {severity: high, new: true, gains: [0.0.0.0/0, "::/0"], paths: ["*authorized_networks.value", "master_authorized_networks_config.*cidr_block", "*authorized_ip_ranges",
         "*ip_rules", ip_range_filter, "*ip_filter*", "values.*source_ranges", "*whitelist-source-range", "*secret_id_bound_cidrs", "*token_bound_cidrs"],
       not_paths: ["*vpc_network*"]}
    - {severity: high, new: true, types: [mongodbatlas_project_ip_access_list], paths: [cidr_block], gains: [0.0.0.0/0]}
    - {severity: high, types: [aws_eks_cluster], paths: [vpc_config.public_access_cidrs], gains: [0.0.0.0/0]}
    - {severity: high, actions: [update], test: emptied, paths: ["*authorized_ip_ranges", spec.load_balancer_source_ranges,
         "values.*source_ranges", "*whitelist-source-range", "site_config.ip_restriction.ip_address"]}
    # With the block kept and only its ranges gone, GKE admits nobody. Its other setting goes only with the whole block.
    - {severity: high, actions: [update], test: emptied, paths: ["master_authorized_networks_config.*cidr_block"],
         with: [master_authorized_networks_config.gcp_public_cidrs_access_enabled]}
- id: port-moved
  kind: open-to-world
  outcome: Whoever it admitted can now reach that port, and that may be anyone.
  misreadings: [Nobody can reach the new port until its sources are named again., Whoever it admitted can now reach both the old port and the new., "The new port is open only inside your network, whoever it admitted."]
  cure: Look up its sources, and give the new port a rule of its own.
- id: public-address
  kind: open-to-world
  outcome: It can be reached from the internet, as far as its other rules allow.
  misreadings: [It can still be reached only from inside your own network., It can be reached from the internet by your own account alone., "It can reach out to the internet, but can never be reached from there."]
  cure: Keep it private, and reach it through a VPN or a private endpoint.
  when:
    - {severity: high, new: true, paths: [publicly_accessible], gains: ["true"]}
    - {severity: medium, types: [aws_eks_cluster, "azurerm_*", google_sql_database_instance, aws_instance, aws_subnet, aws_ecs_service], gains: ["true"],
       paths: [vpc_config.endpoint_public_access, public_network_access_enabled, public_network_enabled, settings.ip_configuration.ipv4_enabled, associate_public_ip_address, map_public_ip_on_launch,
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
  misreadings: ["No address at all can connect, not even your own.", Only services in your own subscription can connect., Only Microsoft's own services in Azure can connect.]
  cure: Use a private endpoint or a virtual network rule.
  when:
    - {severity: medium, new: true, types: ["azurerm_*sql*_firewall_rule"], paths: [end_ip_address], gains: [0.0.0.0]}
- id: anyone-admitted
  kind: open-to-world
  outcome: Anyone who can reach it gets that access, strangers included.
  misreadings: [Only those who belong to your organisation get that access., Only those to whom you have given a key get that access., Nobody gets that access until they are named one by one.]
  cure: Name those who need it, or hand out signed links.
  when:
    - {severity: high, new: true, types: ["aws_s3_*", "google_storage_*acl"], paths: [acl, predefined_acl], gains: ["public*", authenticated-read, authenticatedread]}
    - {severity: high, new: true, types: ["aws_s3_*"], paths: ["*grantee.uri", grant.uri], gains: ["*/allusers", "*/authenticatedusers"]}
    - {severity: high, new: true, types: ["google_*"], paths: [member, members, entity, role_entity, "*special_group", "*iam_member", "policy_data.*members"],
       gains: [allusers, allauthenticatedusers, "*:allusers"]}
    - {severity: high, new: true, types: [azurerm_storage_container], paths: [container_access_type], gains: [blob, container]}
    - {severity: high, new: true, paths: [group, shared_accounts], gains: [all], types: [aws_ami_launch_permission, "aws_db_*snapshot*", aws_rds_cluster_snapshot_copy]}
    - {severity: high, new: true, types: ["kubernetes_*"], paths: [subject.name, subjects.name], gains: ["system:anonymous", "system:unauthenticated"]}
    - {severity: high, new: true, types: [aws_lambda_permission], paths: [principal], gains: ['\*'], unless: {source_arn: ["*"], source_account: ["*"], principal_org_id: ["*"]}}
    - {severity: high, new: true, types: ["cloudflare_*access_policy"], paths: [decision], gains: [bypass], unless: {"include.ip*": ["*"]}}
    - {severity: high, new: true, types: ["cloudflare_*access_*"], paths: [include.everyone], test: exists, sparing: ["false"], unless: {decision: [deny]}}
    - {severity: high, paths: [anonymous_pull_enabled, allow_unauthenticated_identities, invoker_iam_disabled, "client_authentication.unauthenticated", "values.*anonymous*enabled"], gains: ["true"]}
    - {severity: high, new: true, types: [cloudflare_r2_managed_domain], paths: [enabled], gains: ["true"]}
- id: every-user-admitted
  kind: open-to-world
  outcome: Everyone who can sign in to it gets that access.
  misreadings: [Only its administrators get that access., Only one user of that name gets that access., Nobody gets that access until they are named.]
  cure: Grant it to a role or a group that holds only those who need it.
  when:
    - {severity: high, new: true, types: [kafka_acl, confluent_kafka_acl], paths: [acl_principal, principal], gains: ["user:\\*", "user:anonymous"], unless: {"*permission*": [deny]}}
    - {severity: high, new: true, types: [postgresql_grant, postgresql_default_privileges], paths: [role], gains: [public], if: {privileges: ["*"]}}
    - {severity: high, new: true, types: ["kubernetes_*"], paths: [subject.name, subjects.name], gains: ["system:authenticated", "system:serviceaccounts"]}
- id: made-public
  kind: open-to-world
  outcome: Anyone can read and copy it, with all of its history.
  misreadings: ["Only your organisation can read it, with its history.", Anyone can read only what is added to it from now on., "Anyone can read it, but nobody can keep a copy of it."]
  cure: Keep it private, or publish a new one that has been checked for secrets.
  when:
    - {severity: high, types: ["github_*", "gitlab_*"], paths: [visibility, visibility_level], gains: [public]}
    - {severity: high, types: [github_repository], paths: [private], loses: ["true"]}
- id: sign-in-off
  kind: open-to-world
  outcome: Callers get in without passing that check.
  misreadings: [Callers are all refused until it is back., Callers from outside still face that check., Callers face a default check in its place.]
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
  misreadings: [Whoever holds it can only read what is in its scope., Whoever holds it can touch only what they made., Whoever holds it can do no more than before.]
  cure: List the actions that are needed, and grant only those.
  when:
    - {severity: high, new: true, types: ["aws_*"], paths: [policy_arn, policy_arns, managed_policy_arn, managed_policy_arns],
       gains: ["*/administratoraccess", "*/poweruseraccess", "*/amazoneksclusteradminpolicy"]}
    - {severity: high, new: true, types: ["google_*_iam_*"], paths: [role, policy_data.bindings.role], gains: [roles/owner, roles/editor]}
    - {severity: medium, new: true, types: [azurerm_role_assignment], paths: [role_definition_name], gains: [contributor]}
    - {severity: high, new: true, types: [azurerm_role_definition, "kubernetes_*"], paths: [permissions.actions, permissions.data_actions, rule.verbs, rules.verbs], gains: ['\*']}
    - {severity: high, new: true, types: ["kubernetes_*", "proxmox_*", "aws_eks_access_entry"], gains: [cluster-admin, administrator, "system:masters"],
       paths: [role_ref.name, role_id, acl.role_id, data.map_roles.groups, data.map_users.groups, kubernetes_groups]}
    - {severity: high, new: true, types: [vault_policy], paths: ["policy.*"], not_paths: [policy.deny], gains: ['\*', 'sys/\*', '+/\*', 'auth/\*']}
    - {severity: high, new: true, types: [vault_policy], paths: [policy.create, policy.update], gains: ["sys/polic*"]}
    - {severity: high, new: true, types: [vault_policy], paths: [policy.sudo], test: adds}
    - {severity: high, new: true, types: ["vault_*"], paths: [policies, token_policies], gains: [root, admin]}
    - {severity: high, new: true, paths: [superuser], gains: ["true"]}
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
  misreadings: ["Whoever holds it can see who has access in its scope, but not change it.", Whoever holds it can pass on only the access that they already have., "Whoever holds it can ask for more access, which someone must approve."]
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
  misreadings: ["Whoever holds it can read whatever it covers, but change nothing.", "Whoever holds it can read and change what it covers, but not delete.", Whoever holds it can do no more with what it covers than before.]
  cure: List the actions and the resources that are needed, and grant only those.
  when:
    - {severity: medium, new: true, types: ["kubernetes_*"], paths: [rule.resources, rules.resources], gains: ['\*'], if: {"rule*.verbs": [delete, '\*']}}
    - {severity: medium, new: true, types: ["aws_*"], paths: [policy_arn, policy_arns, managed_policy_arn, managed_policy_arns], gains: ["*:aws:policy/*fullaccess"]}
    - {severity: medium, new: true, types: ["google_project_iam_*", "google_folder_iam_*", "google_organization_iam_*"], paths: [role], gains: ["roles/*.admin"]}
    - {severity: medium, types: [postgresql_grant, mysql_grant, postgresql_default_privileges], paths: [privileges], gains: [all, all privileges, truncate, drop]}
- id: any-resource
  kind: wildcard-permissions
  outcome: What it allows reaches all such things, not a chosen few.
  misreadings: [What it allows still reaches only a few named things., What it allows reaches only the things that its holder made., What it allows reaches nothing until something is named.]
  cure: Name the resources that it needs.
  when:
    - {severity: high, types: [azurerm_role_assignment], paths: [scope], from: ["*/resourcegroups/*"], gains: ["/subscriptions/*", "/providers/microsoft.management/*"], sparing: ["*/resourcegroups/*"]}
    - {severity: high, types: [vault_policy], paths: ["policy.*"], not_paths: [policy.deny], test: widens}
    - {severity: medium, new: true, types: [vault_policy], paths: ["policy.*"], not_paths: [policy.deny, policy.list], gains: ['secret/\*', 'secret/data/\*', 'kv/\*', 'kv/data/\*']}
    - {severity: high, types: [kafka_acl, confluent_kafka_acl], paths: [resource_name], gains: ['\*']}
    - {severity: medium, actions: [update], types: [kubernetes_cluster_role], paths: [rule.resources, rules.resources], gains: [secrets]}
    - {severity: high, types: ["github_actions_organization_*"], paths: [visibility], from: [selected, private], gains: [all]}
    - {severity: medium, new: true, types: ["kubernetes_*"], paths: [rule.resources, rules.resources], gains: ['\*']}
    - {severity: high, new: true, paths: [bypass_row_level_security], gains: ["true"]}
- id: container-escapes
  kind: wildcard-permissions
  outcome: Its containers can take over the node that they run on.
  misreadings: [Its containers have more rights only inside themselves., Its containers can reach only pods in their own namespace., Its containers are given a node of their own to run on.]
  cure: Add the one capability that it needs.
  when:
    - {severity: high, new: true, paths: ["*security_context.privileged", "*spec.host_pid", "container_definitions.privileged"], gains: ["true"]}
    - {severity: high, new: true, paths: ["*host_path.path"], gains: [/, "*/docker.sock", "*/containerd.sock"]}

- id: any-subject
  kind: trust-widened
  outcome: Callers that you never named can now be accepted.
  misreadings: [Only callers from your own organisation are accepted., New callers are held until someone approves them., No caller is accepted until each one is named.]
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
  outcome: Callers that fail the old test can now get through.
  misreadings: [Callers are all refused until a new test is set., Callers still have to pass the old test by default., Callers that fail the old test are held for approval.]
  cure: Keep the condition, and add the new caller to it.
  when:
    - {severity: high, actions: [update], types: ["google_iam_work*_provider"], paths: [attribute_condition], test: removed}
    - {severity: medium, actions: [update], types: ["google_iam_work*_provider"], paths: [attribute_condition]}
    - {severity: high, types: ["google_*_iam_*", azurerm_role_assignment, aws_lambda_permission], paths: [condition.expression, condition, source_arn, source_account], test: emptied}
    - {severity: high, actions: [update], types: ["vault_*", "cloudflare_*access_policy"], paths: ["bound_*", "*_bound_cidrs", "require.*"], not_paths: ["*_type"], test: emptied}
    - {severity: high, actions: [update], paths: [permissions_boundary], test: removed}
- id: account-trusted
  kind: trust-widened
  outcome: Whoever that account permits can take on this access.
  misreadings: [Only that account's root user can take on this access., Only identities in your own account can take on this access., "That account can see this access, but cannot take it on."]
  cure: Trust one role in that account, and ask for an external id.
