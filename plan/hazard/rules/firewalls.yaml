# Where each provider keeps a firewall rule's parts.
# Paths have no list indexes, and are relative to block when there is one.
- types: [aws_security_group_rule]
  sources: [cidr_blocks, ipv6_cidr_blocks, source_security_group_id, prefix_list_ids, self]
  range: [from_port, to_port]
  protocol: protocol
  unless: {type: [egress]}
- types: [aws_security_group, aws_default_security_group]
  block: ingress
  sources: [cidr_blocks, ipv6_cidr_blocks, security_groups, prefix_list_ids, self]
  range: [from_port, to_port]
  protocol: protocol
- types: [aws_vpc_security_group_ingress_rule]
  sources: [cidr_ipv4, cidr_ipv6, referenced_security_group_id, prefix_list_id]
  range: [from_port, to_port]
  protocol: ip_protocol
- types: [aws_lightsail_instance_public_ports]
  block: port_info
  sources: [cidrs, ipv6_cidrs]
  range: [from_port, to_port]
  protocol: protocol
- types: [azurerm_network_security_rule]
  sources: [source_address_prefix, source_address_prefixes, source_application_security_group_ids]
  ports: [destination_port_range, destination_port_ranges]
  protocol: protocol
  unless: {direction: [outbound], access: [deny]}
- types: [azurerm_network_security_group]
  block: security_rule
  sources: [source_address_prefix, source_address_prefixes, source_application_security_group_ids]
  ports: [destination_port_range, destination_port_ranges]
  protocol: protocol
  unless: {direction: [outbound], access: [deny]}
- types: [google_compute_firewall]
  sources: [source_ranges, source_tags, source_service_accounts]
  ports: [allow.ports]
  protocol: allow.protocol
  unless: {direction: [egress], deny.protocol: ["*"], disabled: ["true"]}
- types: ["google_compute_*firewall_policy_rule"]
  sources: [match.src_ip_ranges]
  ports: [match.layer4_configs.ports]
  protocol: match.layer4_configs.ip_protocol
  unless: {direction: [egress], action: [deny, goto_next], disabled: ["true"]}
- types: [proxmox_virtual_environment_firewall_rules, proxmox_virtual_environment_cluster_firewall_security_group]
  block: rule
  sources: [source]
  ports: [dport]
  protocol: proto
  unless: {type: [out], action: [drop, reject], enabled: ["false"]}
- types: [kubernetes_service]
  block: spec
  sources: [load_balancer_source_ranges]
  ports: [port.port]
- types: [digitalocean_firewall]
  block: inbound_rule
  sources: [source_addresses, source_tags, source_load_balancer_uids]
  ports: [port_range]
  protocol: protocol
- types: [hcloud_firewall]
  block: rule
  sources: [source_ips]
  ports: [port]
  protocol: protocol
  unless: {direction: [out]}
