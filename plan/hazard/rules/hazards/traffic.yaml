# Traffic that stops, or goes somewhere else.
- id: path-gone
  kind: traffic-cut
  outcome: Traffic that goes this way today loses its path.
  misreadings: [Traffic that goes this way today may keep doing so., The same path is made again when traffic needs it., Only the tool's record of the path is removed.]
  cure: Put the new path in place first, and see traffic leave the old one.
  when:
    - {severity: high, actions: [delete], is: [network, subnet, NAT gateway, gateway, VPN, peering, private endpoint, route table, route, network link,
       listener, target group, ingress, domain]}
    - {severity: medium, actions: [delete], is: [health check, network ACL]}
    - {severity: high, actions: [update], is: [route table], test: drops, paths: [route.cidr_block, route.ipv6_cidr_block, route.address_prefix,
         route.destination_prefix_list_id, propagating_vgws]}
    - {severity: high, actions: [update], is: [private endpoint, NAT gateway, gateway, peering, load balancer, autoscaling group, service, target group, DNS zone], test: drops,
       paths: [route_table_ids, subnet_ids, subnets, subnetwork.name, "*advertised_ip_ranges.range", "bgp.advertised_groups", target_group_arns, load_balancers,
         load_balancer.target_group_arn, backend.group, origins.address, default_pool_ids, default_pools, vpc.vpc_id, "private_visibility_config.networks.network_url",
         reserved_peering_ranges, listener.lb_port, http_listener.name, request_routing_rule.name, "backend_address_pool.ip_addresses", "backend_address_pool.fqdns"]}
    - {severity: high, actions: [update], is: [NAT gateway], paths: [source_subnetwork_ip_ranges_to_nat], loses: ["all_subnetworks_*"]}
    - {severity: high, actions: [update], paths: [enable_dns_support, enable_dns_hostnames, private_dns_enabled, private_ip_google_access, bgp_route_propagation_enabled,
         allow_virtual_network_access, allow_forwarded_traffic, allow_gateway_transit, use_remote_gateways, export_custom_routes, import_custom_routes], loses: ["true"]}
    - {severity: high, actions: [update], types: [helm_release], paths: ["values.*ingress.enabled"], loses: ["true"]}
    - {severity: high, actions: [update], is: [ingress, CDN distribution, listener, route], test: drops, paths: [aliases, spec.rule.host, spec.rules.host, spec.hostnames,
         spec.hosts, host_rule.hosts, condition.host_header.values, condition.path_pattern.values, "config.ingress*.hostname"]}
    - {severity: medium, actions: [update], is: [ingress], test: drops, paths: ["spec.rule*.http.path*.path"]}
    - {severity: high, actions: [update], types: [kubernetes_service], paths: [spec.type], loses: [loadbalancer]}
    - {severity: high, actions: [update], types: ["google_cloud_run*"], paths: [ingress], loses: [ingress_traffic_all]}
    - {severity: medium, actions: [update], types: [aws_subnet], paths: ["tags.kubernetes.io/*", "tags.karpenter.sh/*"], test: removed}
    - {severity: high, actions: [update], types: ["google_compute_interconnect*"], paths: [admin_enabled], loses: ["true"]}
- id: path-moved
  kind: traffic-cut
  outcome: Its traffic goes somewhere else from then on.
  misreadings: [Its traffic goes to both the old and the new., Its traffic moves only once the new place answers., "Its traffic goes where it went, under a new label."]
  cure: Prove that the new target answers, and move a small share first.
  when:
    - {severity: high, actions: [update], test: moves, is: [route, route table, network link], paths: ["*gateway_id", "*network_interface_id", "*vpc_peering_connection_id",
         "*vpc_endpoint_id", "*transit_gateway_attachment_id", route_table_id, "*next_hop_*", address_prefix, script_name, script, uri, integration_uri, target]}
    - {severity: high, new: true, paths: ["*next_hop_type", blackhole], gains: [none, "true"], is: [route, route table]}
    - {severity: medium, actions: [create], is: [route], paths: [destination_cidr_block, address_prefix, dest_range], gains: [0.0.0.0/0],
       unless: {"*gateway*": ["igw-*", "nat-*", "*default-internet-gateway"], next_hop_type: [internet]}, with: [next_hop_in_ip_address, next_hop_ip, next_hop_instance, next_hop_ilb]}
    - {severity: high, actions: [update], test: moves, is: [listener, route], paths: ["*action.target_group_arn", "*action.forward.target_group.arn", "*default_service",
         "*path_rule.service", url_map, port, protocol]}
    - {severity: high, actions: [update], is: [listener, route], paths: ["*action.type"], loses: [forward], unless: {"*redirect.protocol": [https]}}
    - {severity: high, actions: [update], is: [listener, route, DNS record, target group], paths: ["*weight", "*capacity_scaler", traffic_dial_percentage], not_paths: [record.weight], gains: ["0"]}
    - {severity: high, actions: [update], test: moves, is: [CDN distribution, target group, load balancer], paths: [origin.domain_name, origin.origin_path, host_name, origin_host_header, target]}
    - {severity: high, actions: [update], test: moves, types: ["kubernetes_*"], paths: ["*backend.service.name", "*backend.service.port.number", "*backend.service_name",
         spec.port.target_port, spec.ports.target_port, spec.port.port, spec.ports.port, spec.ingress_class_name, "metadata.annotations.kubernetes.io/ingress.class", "*backend_refs.name"]}
    - {severity: high, actions: [update], test: moves, paths: [dns_servers, domain_name_servers, dhcp_options_id, "target_ip.ip", "name_server.name"]}
    - {severity: high, new: true, types: [aws_lb_listener_rule], paths: [condition.path_pattern.values], gains: ['\*', "/\\*"]}
    - {severity: high, actions: [create], types: [aws_main_route_table_association, aws_vpc_dhcp_options_association]}
- id: unlisted-removed
  kind: traffic-cut
  outcome: Whatever it holds that is not listed here is removed, though the plan does not show that.
  misreadings: ["Whatever is listed here is added to what it holds today, and nothing is removed.", "A new one is made beside the one that exists, which is left just as it is today.", Nothing that it holds is removed unless the plan shows a line that removes it.]
  cure: List everything that it holds today, or import it first so that the plan shows what goes.
  when:
    - {severity: high, actions: [create], types: [aws_default_route_table, aws_default_network_acl, aws_route53_records_exclusive]}
    - {severity: medium, actions: [create], types: [aws_default_security_group, aws_vpc_security_group_rules_exclusive]}
- id: name-gone
  kind: traffic-cut
  outcome: Lookups stop getting that answer as caches run out.
  misreadings: [Lookups keep getting that answer until a new one is set., Lookups get the parent domain's answer in its place., Lookups stop getting that answer everywhere at once.]
  cure: Check the zone's query logs, and keep the record until nobody asks for it.
  when:
    - {severity: high, actions: [delete], is: [DNS record]}
    - {severity: medium, actions: [delete], is: [DNS record], if: {name: ["_*"]}} # proof of ownership, or a mail policy
    - {severity: high, actions: [update], is: [DNS record], paths: [name, type]}
- id: mail-stops
  kind: traffic-cut
  outcome: Mail for the domain stops arriving there as caches run out.
  misreadings: [The website at that name goes offline as caches run out., Mail for the domain keeps arriving at the same servers., The mail that is stored for the domain is deleted.]
  cure: Keep the record, or add those of the new mail servers first.
  when:
    - {severity: high, actions: [delete], is: [DNS record], if: {type: [mx]}}
    - {severity: high, actions: [delete], types: ["azurerm_*dns_mx_record"]}
- id: name-moved
  kind: traffic-cut
  outcome: Those who look the name up are sent somewhere else.
  misreadings: [Those who look the name up get both the old and the new., Those who look the name up move once the new place answers., Those who have the name cached all move at the same moment.]
  cure: Prove that the new target answers for this name, and lower the TTL well beforehand.
  when:
    - {severity: high, actions: [update], test: moves, is: [DNS record], except: ["*_txt_record", "*_caa_record"], unless: {type: [txt, caa]}, sparing: ["v=*", '"v=*', "*verification*"],
       paths: &answers [records, record, rrdatas, content, value, alias.name, target_resource_id, record.exchange, "routing_policy.*rrdatas"]}
- id: issuer-barred
  kind: traffic-cut
  outcome: An authority that is no longer allowed cannot renew its certificates.
  misreadings: [Certificates from an authority that is no longer allowed fail at once., An authority that has issued a certificate before may still renew it., Certificates are moved to an allowed authority when they run out.]
  cure: Keep every authority that issues for this name or any below it.
  when:
    - {severity: medium, actions: [update], test: moves, is: [DNS record], paths: *answers, if: {type: [caa]}}
    - {severity: medium, actions: [update], test: moves, types: [azurerm_dns_caa_record], paths: [record.value]}
- id: origin-bared
  kind: protection-off
  outcome: Visitors reach the origin directly, past the proxy's firewall and certificate.
  misreadings: ["Visitors still pass the proxy's firewall, and only its cache is turned off.", "Visitors cannot reach the site at all, since its name stops resolving.", "Visitors reach the origin directly, and are still shown the proxy's certificate."]
  cure: Keep it proxied, or give the origin its own certificate and firewall first.
  when:
    - {severity: high, actions: [update], types: ["cloudflare_*"], paths: [proxied], loses: ["true"]}
    - {severity: high, actions: [update], types: [cloudflare_zone], paths: [paused], gains: ["true"]}
- id: dnssec-broken
  kind: traffic-cut
  outcome: Resolvers that check signatures refuse the whole zone while its parent still has the old key.
  misreadings: ["Resolvers that check signatures carry on without them, whatever key the parent has.", Resolvers that check signatures refuse only the records that are added from now on., "Resolvers that check signatures see no change, since the parent drops the old key by itself."]
  cure: Remove the DS record at the parent, wait out its TTL, and only then stop signing.
  when:
    - {severity: high, actions: [delete, replace], is: [DNSSEC setting]}
    - {severity: high, types: [google_dns_managed_zone, aws_route53_hosted_zone_dnssec, aws_route53_key_signing_key, cloudflare_zone_dnssec],
       paths: [dnssec_config.state, signing_status, status], loses: ["on", signing, active]}
- id: address-lost
  kind: traffic-cut
  outcome: The address goes out of use, and whatever names it or allows it stops working.
  misreadings: ["The same address is sure to come back, so whatever names it keeps working.", "The address changes, and DNS records and allow lists follow by themselves.", The old address is forwarded to the new one until nothing uses it any more.]
  cure: Keep the address, or add the new one everywhere that the old one is written down.
  when:
    - {severity: high, actions: [delete, replace], is: [IP address]}
    - {severity: high, actions: [update], test: drops, paths: [nat_ips, "network_interface.access_config.nat_ip", spec.load_balancer_ip, "values.*load_balancer_ip"]}
    - {severity: high, actions: [update], is: [NAT gateway], paths: [nat_ip_allocate_option], loses: [manual_only]}
- id: certificate-gone
  kind: traffic-cut
  outcome: Clients that depend on the old certificate get a TLS error.
  misreadings: [Clients that depend on it fall back on an unencrypted link., Clients accept any certificate that is served in its place., Clients go on being shown the old certificate until it expires.]
  cure: See that a valid certificate for every name is being served before the old one goes.
  when:
    - {severity: high, actions: [delete], is: [certificate]}
    - {severity: high, is: [certificate], test: drops, paths: [subject_alternative_names, domain_name, managed.domains, hosts, hostnames, spec.dns_names]}
    - {severity: medium, actions: [update], test: drops, paths: [certificate_arn, "*acm_certificate_arn", regional_certificate_arn, ssl_certificates, certificate_map,
         "*ssl_certificate_name", spec.tls.secret_name, spec.tls.hosts, "*aws-load-balancer-ssl-cert"]}
    - {severity: high, actions: [update], paths: [viewer_certificate.cloudfront_default_certificate], gains: ["true"]}
    - {severity: medium, actions: [update], is: [database, database instance], paths: [ca_cert_identifier]}
- id: inbound-rule-gone
  kind: traffic-cut
  outcome: Connections that it let through are refused.
  misreadings: [Connections are let through from anywhere instead., Sources that connect today stay allowed for good., A rule just like it is made in its place.]
  cure: Check the flow logs for who uses it, and add their new rule first.
  when:
    - {severity: high, actions: [delete], is: [security group rule, security group, firewall rule]}
    - {severity: high, actions: [update], test: drops, is: [security group], paths: [egress.cidr_blocks, egress.security_groups, egress.prefix_list_ids]}
    - {severity: high, test: drops, types: [aws_vpc_security_group_egress_rule], paths: [cidr_ipv4, cidr_ipv6]}
    - {severity: high, actions: [update], test: drops, paths: [vpc_security_group_ids, security_group_ids, "*.security_group_ids", "network_configuration.security_groups"]}
    - {severity: high, actions: [update], test: drops, is: [load balancer], paths: [security_groups]}
    - {severity: medium, actions: [update], test: drops, is: [network ACL], paths: [ingress.rule_no, egress.rule_no, subnet_ids]}
    - {severity: high, actions: [update], types: [google_compute_firewall], paths: [disabled], gains: ["true"], unless: {deny.protocol: ["*"]}}
    - {severity: medium, actions: [update], test: drops, sparing: [0.0.0.0/0, "::/0", 0.0.0.0], paths: ["*authorized_networks.value", "master_authorized_networks_config.*cidr_block",
         "*authorized_ip_ranges", vpc_config.public_access_cidrs, "*ip_rules", "*virtual_network_subnet_ids", "*ip_restriction.ip_address", ip_range_filter,
         "*whitelist-source-range", entry.cidr]}
    - {severity: medium, actions: [update], test: drops, types: [kubernetes_network_policy], paths: ["spec.*gress.*match_labels.*", "spec.*gress.ports.port", "spec.*gress.*.cidr"]}
- id: traffic-denied
  kind: traffic-cut
  outcome: Traffic that passes today can be blocked.
  misreadings: [Only traffic from attackers is blocked., Sources that connect today are exempt., Traffic that matches is only logged.]
  cure: Run it in a mode that only logs, or allow what is needed ahead of it.
  when:
    - {severity: high, new: true, types: ["aws_*network_acl*"], paths: [rule_action, ingress.action, egress.action], gains: [deny], if: {"*cidr_block": ["*/0", "*/8", "*/16"]}}
    - {severity: high, actions: [update], types: ["aws_*network_acl*", "azurerm_network_security_*", "google_compute_*policy*"], paths: ["*action", "*access"], from: [allow], gains: ["deny*"]}
    - {severity: high, new: true, types: ["azurerm_network_security_*"], paths: [access, security_rule.access], gains: [deny],
       if: {"*source_address_prefix": ['\*', virtualnetwork, internet, 0.0.0.0/0, azureloadbalancer]}, unless: {"*priority": ["4096", "4095", "4000"], "*destination_port_range": ["22", "3389"]}}
    - {severity: high, new: true, types: [google_compute_firewall], paths: [deny.protocol], gains: ["*"], if: {"*_ranges": [0.0.0.0/0]}, unless: {priority: ["65*"], deny.ports: ["21", "22", "23", "445", "3389", "25"]}}
    - {severity: high, actions: [create], types: [kubernetes_network_policy], paths: [spec.policy_types], gains: [ingress, egress], unless: {"spec.pod_selector.*": ["*"]}}
    - {severity: high, actions: [update], types: [kubernetes_network_policy], paths: [spec.policy_types], gains: [egress]}
    - {severity: high, actions: [update], paths: ["*network_rules.default_action", "network_acls.default_action", default_action, "*ip_restriction_default_action"], gains: [deny]}
    - {severity: medium, actions: [update], types: ["azurerm_*", aws_eks_cluster, google_sql_database_instance], loses: ["true"],
       paths: [public_network_access_enabled, vpc_config.endpoint_public_access, vpc_config.endpoint_private_access, settings.ip_configuration.ipv4_enabled]}
    - {severity: high, actions: [update], types: [aws_wafv2_web_acl], paths: [default_action.block], test: exists}
    - {severity: high, new: true, types: ["cloudflare_*"], paths: ["*expression"], gains: ["true", "(true)"], unless: {"*action": [execute, log, skip, rewrite, "set_*", redirect]}}
    - {severity: high, new: true, types: ["google_compute_*security_policy*"], paths: ["*src_ip_ranges"], gains: ['\*'], if: {"*action": ["deny*"]}, unless: {"*priority": ["2147483647"]}}
    - {severity: medium, actions: [update], is: [web firewall], paths: ["*action", mode, policy_settings.mode], from: [log, count, detection, allow, "*challenge"], gains: [block, prevention]}
    - {severity: medium, actions: [update], is: [web firewall], paths: [rule.preview, preview], loses: ["true"]}
    - {severity: high, is: [web firewall], test: falls, by: 4, paths: ["*rate_based_statement.limit", "*requests_per_period", "*rate_limit_threshold", "*rate_limit_threshold.count", threshold]}
    - {severity: high, actions: [update], types: [aws_cloudfront_distribution], paths: [restrictions.geo_restriction.restriction_type], gains: [whitelist]}
    - {severity: high, new: true, types: ["kubernetes_*_webhook_configuration"], paths: ["webhook*.failure_policy"], gains: [fail], unless: {"*namespace_selector*": ["*"]}}
    - {severity: high, actions: [update], types: ["kubernetes_*_webhook_configuration", kubernetes_manifest], paths: ["webhook*.failure_policy"], gains: [fail]}
    - {severity: high, actions: [update], types: ["kubernetes_*"], paths: ["webhook*.namespace_selector.*values"], loses: [kube-system]}
    - {severity: high, new: true, types: ["aws_wafv2_*", "azurerm_*firewall_policy"], paths: ["*search_string", "*regex_string", "*match_values"], gains: [/, '.\*', '^/.\*', 0.0.0.0/0]}
- id: filter-changed
  kind: traffic-cut
  outcome: It acts on other requests than today, and may block honest ones or miss bad ones.
  misreadings: ["It acts on other requests than today, but can only ever block those of attackers.", "It acts on all the requests that it does today, and on the new ones as well.", "It only logs the requests that it newly matches, until someone confirms the change."]
  cure: Run the new expression in a mode that only logs, and read what it matches.
  when:
    - {severity: medium, actions: [update], is: [web firewall], types: [cloudflare_filter], unless: {"*action": [log, "set_*"]},
       paths: ["*expression", "*search_string", "*regex_string", "*match_values", "*country_codes"]}
- id: selector-misses
  kind: traffic-cut
  outcome: It stops matching what it matches today.
  misreadings: [What it selects is relabelled to match., It matches both the old and the new., It is only a label and changes nothing.]
  cure: Put the new label on everything first, then change the selector, then remove the old label.
  when:
    - {severity: high, actions: [update], test: any, types: [kubernetes_service, kubernetes_manifest], paths: ["spec.selector.*"]}
    - {severity: high, actions: [update], test: moves, types: ["kubernetes_*"], paths: ["spec.selector.match_labels.*", "spec.pod_selector.match_labels.*", spec.scale_target_ref.name]}
    - {severity: high, actions: [update], test: moves, types: ["kubernetes_*"], paths: ["spec.template.metadata.labels.app", "spec.template.metadata.labels.*/name",
         "spec.template.metadata.labels.*/instance", "spec.template.metadata.labels.*component", spec.template.metadata.labels.tier]}
    - {severity: high, actions: [update], test: any, types: ["kubernetes_*", helm_release], paths: ["*node_selector.*"]}
    - {severity: high, actions: [update], test: drops, types: ["google_compute_*"], paths: [tags, target_tags, target_service_accounts]}
    - {severity: high, actions: [update], test: adds, is: [node pool], paths: ["*taint.key", node_taints]}
    - {severity: medium, actions: [update], test: drops, types: ["kubernetes_*"], paths: ["*.toleration*.key"]}
- id: health-check-changed
  kind: traffic-cut
  outcome: Every target counts as unhealthy if it fails the new check.
  misreadings: [Targets that are healthy today are spared the new check., The old check goes on being used until the new one passes., A target that fails the new check is only noted in a log.]
  cure: Try the new check against a running target first.
  when:
    - {severity: medium, actions: [update], test: moves, paths: [health_check.path, health_check.port, health_check.protocol, health_check.matcher, health_check.target,
         "*health_check.request_path", "*_health_check.port", "*probe.http_get.path", "*probe.http_get.port", "*_probe.path", probe.path, site_config.health_check_path, health_checks]}
    - {severity: medium, actions: [update], is: [health check], paths: [request_path, resource_path, path, port, expected_codes, expected_body, search_string]}
    - {severity: high, actions: [update], is: [health check], paths: [invert_healthcheck], gains: ["true"]}
    - {severity: medium, actions: [update], test: falls, by: 4, paths: [health_check_grace_period, health_check_grace_period_seconds, "*liveness_probe.initial_delay_seconds",
         "auto_healing_policies.initial_delay_sec"]}
- id: opening-closed
  kind: traffic-cut
  outcome: A broad opening closes, for any honest user of it too.
  misreadings: [The port opens to more sources than it admits today., "A broad opening closes, and every narrower one with it.", "A broad opening closes, except to those who use it today."]
  cure: Check that those who need it have a narrower rule.
- id: private-cached
  kind: open-to-world
  outcome: One visitor's page can be served to another.
  misreadings: [Only static files are cached., Pages for those signed in are left out., Pages are only a little out of date.]
  cure: Cache only paths that are the same for everyone, or keep the cookie in the cache key.
  when:
    - {severity: high, actions: [update], types: [aws_cloudfront_distribution], paths: ["*cache_behavior.cache_policy_id"], loses: [4135ea2d-6df8-44a3-9df3-4b5a84be39ad]} # CachingDisabled
    - {severity: high, actions: [update], types: ["aws_cloudfront_*"], paths: ["*cookies.forward", "*cookie_behavior"], from: [all, whitelist], gains: [none]}
    - {severity: high, actions: [update], types: ["aws_cloudfront_*"], paths: ["*headers", "*headers.items"], loses: [authorization],
       except: [aws_cloudfront_response_headers_policy, aws_cloudfront_origin_request_policy]}
    - {severity: high, new: true, types: ["cloudflare_*", "google_compute_*backend_service"], paths: ["*cache_level", "*cache_mode"], gains: [cache_everything, force_cache_all],
       unless: {target: ["*static*", "*assets*", "*/img*"]}}
    - {severity: high, actions: [update], types: ["cloudflare_*"], paths: ["*edge_ttl.mode"], gains: [override_origin], unless: {"*expression": ["*static*", "*assets*", "*extension*"]}}
