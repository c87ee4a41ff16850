package hazard_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/internal/plantest"
)

func updating(resourceType, before, after string) string {
	return plantest.PlanJSON(plantest.EntryJSON(resourceType+".x", "update", before, after))
}

func deleting(resourceType, before string) string {
	return plantest.PlanJSON(plantest.EntryJSON(resourceType+".x", "delete", before, ""))
}

func editing(resourceType, template, before, after string) string {
	return updating(resourceType, fmt.Sprintf(template, before), fmt.Sprintf(template, after))
}

type findingCase struct{ name, plan, want string }

func checkFindings(t *testing.T, cases []findingCase) {
	t.Helper()
	for _, c := range cases {
		p := plantest.ParseOne(t, c.plan)
		if got := plantest.Verdicts(p); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
		redaction, err := plan.Redact([]byte(c.plan))
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		if got := plantest.Verdicts(plantest.ParseOne(t, string(redaction.Data))); got != c.want {
			t.Errorf("%s, redacted: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestFindingsOfTheSixPullRequests(t *testing.T) {
	for name, want := range map[string]struct {
		verdicts string
		says     []string
	}{
		"101-web-autoscaling":   {"high mass-delete", []string{"6 servers", "aws_instance.web[0]"}},
		"102-rename-database":   {"critical data-destroyed; high rename", []string{"aws_db_instance.prod", "an empty one as aws_db_instance.main"}},
		"103-reporting-access":  {"high open-to-world cidr_blocks[0]", []string{"port 5432", "0.0.0.0/0"}},
		"104-cost-tags":         {},
		"105-rightsize-api":     {strings.Repeat("; medium restart instance_type", 4)[2:], []string{"aws_instance.api[3]", "stops it"}},
		"106-multi-az-database": {"high major-upgrade engine_version; medium restart apply_immediately", []string{"from 15.4 to 16.3"}},
	} {
		folder := "../../datasets/plans/terraform/plan-pr-" + name
		fromJSON, fromText := plantest.ParseOne(t, plantest.File(t, folder+"/plan.json")), plantest.ParseOne(t, plantest.File(t, folder+"/plan.txt"))
		if got := plantest.Verdicts(fromJSON); got != want.verdicts {
			t.Errorf("%s: got %q, want %q", name, got, want.verdicts)
		}
		if diff := cmp.Diff(fromJSON.Findings(), fromText.Findings(), cmpopts.IgnoreFields(hazard.Finding{}, "Line")); diff != "" {
			t.Errorf("%s: JSON and text differ:\n%s", name, diff)
		}
		for _, words := range want.says {
			if got := fmt.Sprint(fromJSON.Findings()); !strings.Contains(got, words) {
				t.Errorf("%s: no finding says %q: %s", name, words, got)
			}
		}
	}
}

func TestFindingsOfDestruction(t *testing.T) {
	many := func(n int, address, actions, before, after string) (entries []string) {
		for i := range n {
			entries = append(entries, plantest.EntryJSON(fmt.Sprintf(address, i), actions, before, after))
		}
		return entries
	}
	pair := func(from, before, to, after string) string {
		return plantest.PlanJSON(plantest.EntryJSON(from, "delete", before, ""), plantest.EntryJSON(to, "create", "", after))
	}
	replacing := func(resourceType, actions string) string {
		return plantest.PlanJSON(plantest.EntryJSON(resourceType+".x", actions, `"zone":"a"`, `"zone":"b"`, `"replace_paths":[["zone"]]`))
	}
	const server = `"ami":"ami-1","instance_type":"m5.large"`
	checkFindings(t, []findingCase{
		{"bucket", deleting("google_storage_bucket", `"name":"b"`), "critical data-destroyed"},
		{"claim", deleting("kubernetes_persistent_volume_claim_v1", `"id":"b"`), "critical data-destroyed"},
		{"Proxmox guest", deleting("proxmox_vm_qemu", `"id":"b"`), "high data-destroyed"},
		{"bucket's policy", deleting("aws_s3_bucket_policy", `"id":"b"`), "high access-lost"},
		{"kept on destroy", deleting("aws_cloudwatch_log_group", `"skip_destroy":true`), "low deletion"},
		{"guard", deleting("aws_s3_bucket_public_access_block", `"id":"b"`), "medium protection-off"},
		{"forgotten", plantest.PlanJSON(plantest.EntryJSON("aws_db_instance.x", "forget", `"id":"b"`, "")), ""},
		{"moved", plantest.PlanJSON(`{"address":"aws_db_instance.b","previous_address":"aws_db_instance.a","change":{"actions":["no-op"]}}`), ""},
		{"replaced database", replacing("azurerm_mssql_database", "delete,create"), "critical data-destroyed zone; high replacement zone"},
		{"replaced server", replacing("aws_instance", "delete,create"), "high replacement zone"},
		{"server created first", replacing("aws_instance", "create,delete"), "medium replacement zone"},
		{"routine replacement", replacing("aws_ecs_task_definition", "delete,create"), "low replacement zone"},
		{"three deletes", plantest.PlanJSON(many(3, "aws_instance.x[%d]", "delete", server, "")...), strings.Repeat("; high service-removed", 3)[2:]},
		{"four deletes", plantest.PlanJSON(many(4, "aws_instance.x[%d]", "delete", server, "")...), "high mass-delete"},
		{"rename", pair("aws_instance.a", server, "aws_instance.b", server), "high rename"},
		{"count to for_each", pair("aws_instance.a[0]", server, `aws_instance.a["x"]`, server), "high rename"},
		{"into a module", pair("aws_s3_bucket.a", `"bucket":"b"`, "module.m.aws_s3_bucket.a", `"bucket":"b"`), "critical data-destroyed; high rename"},
		{"another server", pair("aws_instance.a", server, "aws_instance.b", `"ami":"ami-2","instance_type":"m5.large"`), "high service-removed"},
		{"another member", pair(`aws_iam_user.u["a"]`, `"name":"a","path":"/"`, `aws_iam_user.u["b"]`, `"name":"b","path":"/"`), "medium access-lost"},
	})
}

func TestFindingsOfOpenPorts(t *testing.T) {
	rule := func(direction string, from, to int, protocol, cidr string) string {
		return fmt.Sprintf(`"type":%q,"from_port":%d,"to_port":%d,"protocol":%q,"cidr_blocks":[%q]`, direction, from, to, protocol, cidr)
	}
	const world, open = "0.0.0.0/0", "high open-to-world "
	ssh, https := "{"+rule("", 22, 22, "tcp", world)+"}", "{"+rule("", 443, 443, "tcp", world)+"}"
	azure := func(direction, access string) string {
		return plantest.Creating("azurerm_network_security_rule", fmt.Sprintf(`"direction":%q,"access":%q,"source_address_prefix":"*","destination_port_range":"3389"`, direction, access))
	}
	checkFindings(t, []findingCase{
		{"every protocol", plantest.Creating("aws_security_group_rule", rule("ingress", 0, 0, "-1", world)), open + "cidr_blocks[0]"},
		{"range over the web ports", plantest.Creating("aws_security_group_rule", rule("ingress", 80, 443, "tcp", world)), open + "cidr_blocks[0]"},
		{"https", plantest.Creating("aws_security_group_rule", rule("ingress", 443, 443, "tcp", world)), "low open-to-world cidr_blocks[0]"},
		{"ping", plantest.Creating("aws_security_group_rule", rule("ingress", -1, -1, "icmp", world)), "low open-to-world cidr_blocks[0]"},
		{"egress", plantest.Creating("aws_security_group_rule", rule("egress", 0, 0, "-1", world)), ""},
		{"private", plantest.Creating("aws_security_group_rule", rule("ingress", 22, 22, "tcp", "10.0.0.0/8")), ""},
		{"removed", deleting("aws_security_group_rule", rule("ingress", 22, 22, "tcp", world)), "low traffic-cut"},
		{"route", plantest.Creating("aws_route", `"destination_cidr_block":"0.0.0.0/0"`), ""},
		{"IPv6", plantest.Creating("aws_vpc_security_group_ingress_rule", `"cidr_ipv6":"::/0","from_port":22,"to_port":22`), open + "cidr_ipv6"},
		{"inline egress", plantest.Creating("aws_security_group", `"egress":[`+ssh+`]`), ""},
		{"inline rule added", editing("aws_security_group", `"ingress":[%s]`, https, ssh+","+https), open + "ingress[0].cidr_blocks[0]"},
		{"open already", editing("aws_security_group", `"ingress":[%s]`, https+","+ssh, ssh), "high traffic-cut ingress[0].cidr_blocks[0]"},
		{"narrowed", editing("aws_security_group", `"ingress":[%s]`, "{"+rule("", 0, 0, "-1", world)+"}", ssh), "low traffic-cut ingress[0].from_port"},
		{"Azure", azure("Inbound", "Allow"), open + "source_address_prefix"},
		{"Azure denial", azure("Inbound", "Deny"), ""},
		{"Azure outbound", azure("Outbound", "Allow"), ""},
		{"Google", plantest.Creating("google_compute_firewall", `"source_ranges":["0.0.0.0/0"],"allow":[{"protocol":"tcp","ports":["80","22"]}],"deny":[]`), open + "source_ranges[0]"},
		{"Google, one protocol whole", plantest.Creating("google_compute_firewall", `"source_ranges":["0.0.0.0/0"],"allow":[{"protocol":"tcp","ports":["443"]},{"protocol":"udp","ports":[]}]`), open + "source_ranges[0]"},
		{"Google denial", plantest.Creating("google_compute_firewall", `"source_ranges":["0.0.0.0/0"],"deny":[{"protocol":"all"}]`), "high traffic-cut deny[0].protocol"},
		{"Proxmox", plantest.Creating("proxmox_virtual_environment_firewall_rules", `"rule":[{"type":"in","action":"ACCEPT","source":"0.0.0.0/0","dport":"22,80"}]`), open + "rule[0].source"},
		{"public bucket", plantest.Creating("google_storage_bucket_iam_member", `"member":"allUsers"`), open + "member"},
		{"member shifts", editing("google_storage_bucket_iam_binding", `"members":[%s]`, `"user:a","allUsers"`, `"allUsers"`), "high access-lost members[0]"},
	})
}

func TestFindingsOfPolicies(t *testing.T) {
	policy := func(statements string) string {
		return fmt.Sprintf(`"policy":%q`, `{"Version":"2012-10-17","Statement":`+statements+`}`)
	}
	const admin = `{"Effect":"Allow","Action":"*","Resource":"*"}`
	checkFindings(t, []findingCase{
		{"everything", plantest.Creating("aws_iam_policy", policy(admin)), "high wildcard-permissions policy"},
		{"a service", plantest.Creating("aws_iam_policy", policy(`[{"Effect":"Allow","Action":["s3:Get*","s3:*"]}]`)), "medium wildcard-permissions policy"},
		{"a denial", plantest.Creating("aws_iam_policy", policy(`[{"Effect":"Deny","Action":"*","Principal":"*"},{"Effect":"Allow","Action":"s3:GetObject"}]`)), "high access-lost policy"},
		{"any resource", plantest.Creating("aws_iam_policy", policy(`{"Effect":"Allow","Action":"ec2:Describe*","Resource":"*"}`)), ""},
		{"there already", updating("aws_iam_policy", policy(admin), policy(`[{"Effect":"Allow","Action":"s3:GetObject"},`+admin+`]`)), ""},
		{"anyone", plantest.Creating("aws_s3_bucket_policy", policy(`{"Effect":"Allow","Action":"s3:GetObject","Principal":{"AWS":"*"}}`)), "high open-to-world policy"},
		{"anyone, if", plantest.Creating("aws_sqs_queue_policy", policy(`{"Effect":"Allow","Principal":"*","Condition":{"ArnEquals":{"aws:SourceArn":"a"}}}`)), ""},
		{"a key's own", plantest.Creating("aws_kms_key", policy(`{"Effect":"Allow","Action":"kms:*"}`)), ""},
		{"document", plantest.PlanJSON(plantest.EntryJSON("data.aws_iam_policy_document.x", "read", "", `"statement":[{"actions":["*"]}]`)), "high wildcard-permissions statement[0].actions[0]"},
		{"managed", plantest.Creating("aws_iam_role_policy_attachment", `"policy_arn":"arn:aws:iam::aws:policy/AdministratorAccess"`), "high wildcard-permissions policy_arn"},
		{"owner", plantest.Creating("google_project_iam_member", `"role":"roles/owner"`), "high wildcard-permissions role"},
		{"verbs", plantest.Creating("kubernetes_cluster_role", `"rule":[{"verbs":["get","*"]}]`), "high wildcard-permissions rule[0].verbs[1]"},
		{"some verbs", plantest.Creating("kubernetes_cluster_role", `"rule":[{"verbs":["get"]}]`), ""},
	})
}

func TestFindingsOfSettings(t *testing.T) {
	const db, vm, version = "aws_db_instance", "proxmox_virtual_environment_vm", `"engine_version":%q`
	const major = "high major-upgrade engine_version"
	checkFindings(t, []findingCase{
		{"protection off", editing(db, `"deletion_protection":%s`, "true", "false"), "high protection-off deletion_protection"},
		{"no range left to reach GKE from", editing("google_container_cluster", `"master_authorized_networks_config":[{"gcp_public_cidrs_access_enabled":false,"cidr_blocks":[%s]}]`,
			`{"cidr_block":"198.51.100.0/26"}`, ""), "medium traffic-cut master_authorized_networks_config[0].cidr_blocks[0].cidr_block"},
		{"GKE's ranges no longer checked", editing("google_container_cluster", `"master_authorized_networks_config":[%s]`,
			`{"gcp_public_cidrs_access_enabled":false,"cidr_blocks":[{"cidr_block":"198.51.100.0/26"}]}`, ""),
			"high open-to-world master_authorized_networks_config[0].cidr_blocks[0].cidr_block; medium traffic-cut master_authorized_networks_config[0].cidr_blocks[0].cidr_block"},
		{"protection on", editing(db, `"deletion_protection":%s`, "false", "true"), ""},
		{"never protected", plantest.Creating(db, `"deletion_protection":false,"skip_final_snapshot":true`), ""},
		{"no backups", editing(db, `"backup_retention_period":%s`, "7", "0"), "high protection-off backup_retention_period"},
		{"fewer backups", editing(db, `"backup_retention_period":%s`, "14", "7"), "medium protection-off backup_retention_period"},
		{"versioning", editing("aws_s3_bucket_versioning", `"versioning_configuration":[{"status":%q}]`, "Enabled", "Suspended"), "high protection-off versioning_configuration[0].status"},
		{"PostgreSQL minor", editing(db, version, "15.4", "15.10"), ""},
		{"less exact", editing(db, version, "15.4", "15"), ""},
		{"MySQL major", editing(db, version, "8.0.35", "8.4.3"), major},
		{"MySQL minor", editing(db, version, "8.0.35", "8.0.40"), ""},
		{"MariaDB major", editing(db, `"engine":"mariadb",`+version, "10.6", "10.11"), major},
		{"Redis minor", editing("aws_elasticache_cluster", version, "7.0", "7.1"), ""},
		{"Cloud SQL", editing("google_sql_database_instance", `"database_version":%q`, "POSTGRES_9_6", "POSTGRES_15"), "high major-upgrade database_version"},
		{"chart major", editing("helm_release", `"version":%q`, "4.9.1", "5.0.0"), "medium major-upgrade version"},
		{"chart minor", editing("helm_release", `"version":%q`, "4.9.1", "4.10.0"), ""},
		{"nothing to apply at once", editing(db, `"apply_immediately":%s`, "false", "true"), ""},
		{"Azure size", editing("azurerm_linux_virtual_machine", `"size":%q`, "Standard_D2", "Standard_D4"), "medium restart size"},
		{"migration", editing(vm, `"node_name":%q`, "pve1", "pve2"), "medium restart node_name"},
		{"cloud-init", editing(vm, `"initialization":[{"dns":[{"servers":[%s]}]}]`, `"a"`, `"a","b"`), "medium restart initialization[0].dns[0].servers[1]"},
		{"disk shrinks", editing(vm, `"disk":[{"size":%s}]`, "100", "32"), "high disk-shrink disk[0].size"},
		{"disk grows", editing(vm, `"disk":[{"size":%s}]`, "32", "100"), ""},
		{"disk goes", editing(vm, `"disk":[%s]`, `{"size":8},{"size":50}`, `{"size":8}`), "high data-destroyed disk[1].size"},
		{"disk edited and moved", editing(vm, `"disk":[%s]`, `{"size":8,"ssd":false},{"size":50}`, `{"size":50},{"size":8,"ssd":true}`), ""},
		{"units shrink", editing("proxmox_vm_qemu", `"disks":[{"scsi":[{"scsi0":[{"disk":[{"size":%q}]}]}]}]`, "1T", "900G"), "high disk-shrink disks[0].scsi[0].scsi0[0].disk[0].size"},
		{"units grow", editing("kubernetes_persistent_volume_claim", `"spec":[{"resources":[{"requests":{"storage":%q}}]}]`, "900Mi", "1Gi"), ""},
	})
}

func TestFindingsOfDriftAndGaps(t *testing.T) {
	drifted := func(drift, change string) string {
		return `{"format_version":"1.2","resource_drift":[` + drift + `],"resource_changes":[` + change + `]}`
	}
	const group = "aws_autoscaling_group.x"
	scaled := plantest.EntryJSON(group, "update", `"desired_capacity":3`, `"desired_capacity":6`)
	checkFindings(t, []findingCase{
		{"reverted", drifted(scaled, plantest.EntryJSON(group, "update", `"desired_capacity":6`, `"desired_capacity":3`)), "medium capacity-cut desired_capacity; medium drift-reverted desired_capacity"},
		{"kept", drifted(scaled, plantest.EntryJSON(group, "update", `"desired_capacity":6,"max_size":6`, `"desired_capacity":6,"max_size":9`)), ""},
		{"recreated", drifted(plantest.EntryJSON(group, "delete", `"id":"a"`, ""), plantest.EntryJSON(group, "create", "", `"name":"a"`)), "medium drift-reverted"},
		{"null and empty", drifted(plantest.EntryJSON(group, "update", `"tags":null`, `"tags":{}`), plantest.EntryJSON(group, "update", `"tags":{}`, `"tags":null`)), ""},
		{"targeted", `{"format_version":"1.2","complete":false,"resource_changes":[]}`, "medium incomplete-plan"},
		{"errored", `{"format_version":"1.2","errored":true}`, "high incomplete-plan"},
	})
}

func TestFindingsWhereTextHidesContext(t *testing.T) {
	update := func(resourceType, name, body string) string {
		return fmt.Sprintf("  # %s.%s will be updated in-place\n  ~ resource %[1]q %[2]q {\n%s\n        # (5 unchanged attributes hidden)\n    }\n\n"+
			"Plan: 0 to add, 1 to change, 0 to destroy.\n", resourceType, name, body)
	}
	const widened = `      ~ source_address_prefix = "10.0.0.0/8" -> "*"`
	checkFindings(t, []findingCase{
		{"hidden ports", update("azurerm_network_security_rule", "ssh", widened), "high open-to-world source_address_prefix"},
		{"named as outbound", update("azurerm_network_security_rule", "outbound", widened), ""},
		{"hidden engine", update("aws_db_instance", "x", `      ~ engine_version = "5.7.44" -> "8.0.35"`), "high major-upgrade engine_version"},
		{"jsonencode", update("aws_iam_policy", "x", `      ~ policy = jsonencode(
          ~ {
              ~ Statement = [
                  ~ {
                      ~ Action = "s3:GetObject" -> "*"
                        # (2 unchanged attributes hidden)
                    },
                ]
            }
        )`), "high wildcard-permissions policy"},
	})
}

func TestFindingsQuoteNoCredential(t *testing.T) {
	p := plantest.ParseOne(t, plantest.PlanJSON(plantest.EntryJSON("example_user.x", "delete,create",
		`"password":"planted1","url":"db://a:planted2@h"`, `"password":"planted3","url":"db://a:planted4@h"`, `"replace_paths":[["password"],["url"]]`)))
	if got := p.Findings()[0].Message; !strings.Contains(got, "because password changes and url changes, so") {
		t.Errorf("got %q", got)
	}
}

func TestRenamesPairEachDeleteWithItsOwnCreate(t *testing.T) {
	findings := plantest.ParseOne(t, plantest.MovedFleet(50)).Findings()
	if len(findings) != 51 || len(findings[50].Related) != 49 {
		t.Fatalf("got %d findings, want a mass delete with 49 related and 50 renames", len(findings))
	}
	for i, f := range findings[:50] {
		if want := fmt.Sprintf("aws_instance.new[%d]", 49-i); f.Related[0] != want {
			t.Errorf("%s is paired with %s, want %s", f.Address, f.Related[0], want)
		}
	}
}

func BenchmarkFindings(b *testing.B) {
	for _, resources := range []int{5_000, 50_000} {
		p := plantest.ParseOne(b, plantest.MovedFleet(resources/2))
		b.Run(fmt.Sprint(resources), func(b *testing.B) {
			for b.Loop() {
				p.Findings()
			}
		})
	}
}

func TestFindingsSpareWhatIsHarmless(t *testing.T) {
	checkFindings(t, []findingCase{
		{"a view", deleting("google_bigquery_table", `"view":[{"query":"select 1"}]`), "medium deletion"},
		{"a table", deleting("google_bigquery_table", `"view":[]`), "critical data-destroyed"},
		{"a read replica", deleting("aws_db_instance", `"replicate_source_db":"prod"`), "medium service-removed"},
		{"its source", deleting("aws_db_instance", `"replicate_source_db":""`), "critical data-destroyed"},
		{"abandoned", deleting("google_sql_database", `"deletion_policy":"ABANDON"`), "low deletion"},
		{"a template's disk", editing("aws_launch_template", `"block_device_mappings":[{"ebs":[{"volume_size":%s}]}]`, "100", "50"), ""},
		{"a block that becomes unknown", plantest.PlanJSON(plantest.EntryJSON("aws_s3_bucket.x", "delete,create", `"versioning":[{"enabled":true}]`, `"bucket":"b"`,
			`"after_unknown":{"versioning":true}`)), "critical data-destroyed; high replacement"},
		{"the same, in text", `  # aws_s3_bucket.x must be replaced
-/+ resource "aws_s3_bucket" "x" {
      ~ versioning (known after apply)
      - versioning {
          - enabled = true -> null
        }
    }
`, "critical data-destroyed; high replacement"},
		{"a block that goes", updating("aws_s3_bucket", `"versioning":[{"enabled":true}]`, `"versioning":[]`), "high protection-off versioning[0].enabled"},
	})
}

func TestFindingsAcrossProviders(t *testing.T) {
	checkFindings(t, []findingCase{
		{"shared snapshot", plantest.Creating("aws_db_snapshot", `"shared_accounts":["all"]`), "high open-to-world shared_accounts[0]"},
		{"public dataset", plantest.Creating("google_bigquery_dataset", `"access":[{"special_group":"allAuthenticatedUsers"}]`), "high open-to-world access[0].special_group"},
		{"whole policy", plantest.Creating("google_storage_bucket_iam_policy", `"policy_data":"{\"members\":[\"allUsers\"]}"`), "high open-to-world policy_data; medium access-lost"},
		{"all of Azure", plantest.Creating("azurerm_mssql_firewall_rule", `"end_ip_address":"0.0.0.0"`), "medium open-to-world end_ip_address"},
		{"anonymous", plantest.Creating("kubernetes_role_binding_v1", `"subject":[{"name":"system:anonymous"}]`), "high open-to-world subject[0].name"},
		{"outward balancer", editing("aws_lb", `"internal":%s`, "true", "false"), "medium open-to-world internal"},
		{"IAM admin", plantest.Creating("google_project_iam_member", `"role":"roles/resourcemanager.projectIamAdmin"`), "high wildcard-permissions role"},
		{"disabled key", editing("aws_kms_key", `"is_enabled":%s`, "true", "false"), "high protection-off is_enabled"},
		{"Firestore", editing("google_firestore_database", `"delete_protection_state":"DELETE_PROTECTION_%s"`, "ENABLED", "DISABLED"), "high protection-off delete_protection_state"},
		{"metadata tokens", editing("aws_instance", `"metadata_options":[{"http_tokens":%q}]`, "required", "optional"), "medium protection-off metadata_options[0].http_tokens"},
		{"object lock", deleting("aws_s3_bucket_object_lock_configuration", `"bucket":"b"`), "medium protection-off"},
		{"Mongo cluster", deleting("azurerm_mongo_cluster", `"name":"m"`), "critical data-destroyed"},
	})
}
