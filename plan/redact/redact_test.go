package redact_test

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/internal/plantest"
)

// checkNothingPlanted looks for the word "planted", in clear and at each alignment of base64.
func checkNothingPlanted(t *testing.T, name, text string) {
	t.Helper()
	for _, trace := range []string{"planted", "cGxhbnRl", "BsYW50Z", "wbGFudGV", "7Kd", "4Rb"} {
		if at := strings.Index(text, trace); at >= 0 {
			t.Errorf("%s keeps a secret: …%s…", name, text[max(0, at-60):min(len(text), at+40)])
		}
	}
}

func TestRedactRecordedRun(t *testing.T) {
	original := plantest.File(t, "../testdata/redact/plan.json")
	r := plantest.Redacted(t, original)
	checkNothingPlanted(t, "the JSON", string(r.Data))
	checkNothingPlanted(t, "the preview", fmt.Sprint(r.Masked))
	for _, name := range []string{"plan.txt", "events.txt", "main.tf"} {
		text := plantest.File(t, "../testdata/redact/"+name)
		if name != "main.tf" {
			text = string(plantest.Redacted(t, text).Data)
		}
		checkNothingPlanted(t, name, r.Mask(text))
	}

	var kept map[string]any
	if err := json.Unmarshal(r.Data, &kept); err != nil {
		t.Fatal(err)
	}
	for _, key := range []string{"variables", "planned_values", "prior_state", "configuration"} {
		if kept[key] != nil {
			t.Errorf("%s is kept", key)
		}
	}
	before, after := plantest.ParseOne(t, original), plantest.ParseOne(t, string(r.Data))
	if plantest.Verdicts(before) != plantest.Verdicts(after) {
		t.Errorf("the findings were %q and are %q", plantest.Verdicts(before), plantest.Verdicts(after))
	}
	actions := func(p *plan.Plan) (all []string) {
		for _, c := range p.Changes {
			for _, a := range c.Attributes {
				all = append(all, fmt.Sprint(c.Type, c.Name, c.Action, a.Action, a.ForcesReplacement))
			}
		}
		return all
	}
	if diff := cmp.Diff(actions(before), actions(after)); diff != "" {
		t.Errorf("what changes is no longer the same:\n%s", diff)
	}
	for _, want := range []string{`"terraform_data.postgres"`, `"engine":"postgres"`, "terraform_data.marked: input.pin marked sensitive"} {
		if !strings.Contains(string(r.Data)+fmt.Sprint(r.Masked), want) {
			t.Errorf("%s is missing", want)
		}
	}
	if strings.Contains(string(r.Data), `"4821"`) {
		t.Error("a short sensitive value is kept")
	}
}

func TestRedactTextAlone(t *testing.T) {
	log := "$ export TF_VAR_db_password=planted-noise\n" + plantest.File(t, "../testdata/redact/plan.txt") + "Uploading artefacts\n"
	got := string(plantest.Redacted(t, log).Data)
	// Only the new login is left: the text neither marks it nor shows it under a telling name.
	for _, gone := range []string{"planted-", "7Kd", "plantedKey", "plantedTail", `"4821"`, "Refreshing state", "Uploading"} {
		if strings.Contains(got, gone) {
			t.Errorf("%q is kept", gone)
		}
	}
	checkNothingPlanted(t, "the Ansible log", string(plantest.Redacted(t, plantest.AnsibleLog(t, "secrets")).Data))
	joomiz := strings.Replace(plantest.JoomizPlan, "env.DB_HOST: (known after apply)", "env.DB_PASSWORD: planted pass phrase", 1)
	checkNothingPlanted(t, "the Joomiz plan", string(plantest.Redacted(t, joomiz).Data))
}

func TestRedactLogs(t *testing.T) {
	document, text := plantest.File(t, "../testdata/redact/plan.json"), plantest.File(t, "../testdata/redact/plan.txt")
	unit := func(name, text string) string {
		prefix := "10:00:00.000 STDOUT [" + name + "] terraform: "
		return prefix + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n"+prefix) + "\n"
	}
	var pretty map[string]any
	if err := json.Unmarshal([]byte(document), &pretty); err != nil {
		t.Fatal(err)
	}
	indented, _ := json.MarshalIndent(pretty, "", "  ")
	for name, log := range map[string]string{
		"JSON in a log":         "Run terraform show\n" + document + "Done\n",
		"pretty JSON in a log":  "Run terraform show\n" + string(indented) + "\nDone\n",
		"text, then JSON":       text + document,
		"an array":              "[" + document + "," + document + "]",
		"units":                 unit("app", text) + unit("db", document),
		"Terraform and Ansible": text + document + plantest.AnsibleLog(t, "secrets"),
	} {
		t.Run(name, func(t *testing.T) {
			got := string(plantest.Redacted(t, log).Data)
			checkNothingPlanted(t, name, got)
			if strings.Contains(got, "prior_state") || strings.Contains(got, "Done") {
				t.Error("noise is kept")
			}
		})
	}
}

func TestRedactFindsCopies(t *testing.T) {
	const secret = "planted/secret+1"
	withCopy := func(source string) string {
		digest := sha256.Sum256([]byte(secret))
		return `{"format_version":"1.2",` + source + `,"resource_changes":[` + plantest.EntryJSON("a_b.c", "create", "", fmt.Sprintf(`"note":"x%sx","sum":"%x"`, secret, digest)) + `]}`
	}
	for name, source := range map[string]string{
		"variable":      `"variables":{"v":{"value":{"k":[%q]}}},"configuration":{"root_module":{"variables":{"v":{"sensitive":true}}}}`,
		"module input":  `"configuration":{"root_module":{"module_calls":{"m":{"expressions":{"v":{"constant_value":%q}},"module":{"variables":{"v":{"sensitive":true}}}}}}}`,
		"provider":      `"configuration":{"provider_config":{"aws":{"expressions":{"secret_key":{"constant_value":%q}}}}}`,
		"state":         `"prior_state":{"values":{"root_module":{"resources":[{"values":{"a":[%q]},"sensitive_values":{"a":[true]}}]}}}`,
		"old output":    `"planned_values":{"outputs":{"o":{"sensitive":true,"value":%q}}}`,
		"drift":         `"resource_drift":[{"address":"a_b.d","change":{"actions":["delete"],"before":{"a":%q},"before_sensitive":true}}]`,
		"never marked":  `"resource_drift":[{"address":"random_password.d","type":"random_password","change":{"actions":["delete"],"before":{"result":%q}}}]`,
		"inside a mark": `"output_changes":{"o":{"actions":["create"],"after":"host=db password=%s","after_sensitive":true}}`,
	} {
		got := string(plantest.Redacted(t, withCopy(fmt.Sprintf(source, secret))).Data)
		checkNothingPlanted(t, name, got)
		if !strings.Contains(got, `"sum":"REDACTED-`) {
			t.Errorf("%s: the secret's checksum is kept", name)
		}
	}
}

func TestRedactLeavesOrdinaryPlansAlone(t *testing.T) {
	names, _ := filepath.Glob("../../datasets/plans/terraform/plan-pr-10[1-6]*/plan.*")
	for _, name := range append(names, "../testdata/ansible/site.txt", "../testdata/ansible/site-yaml.txt") {
		text := plantest.File(t, name)
		r := plantest.Redacted(t, text)
		before, after := plantest.ParseOne(t, text), plantest.ParseOne(t, string(r.Data))
		if diff := cmp.Diff(plantest.ChangesOf(before), plantest.ChangesOf(after)); diff != "" || !cmp.Equal(before.Findings(), after.Findings(), cmpopts.IgnoreFields(hazard.Finding{}, "Line")) {
			t.Errorf("%s: masked %v:\n%s", name, r.Masked, diff)
		}
	}
}

func TestRedactKeepsNamesThatAreAlsoSecrets(t *testing.T) {
	for _, common := range []string{"1", "true", "postgres", "tallybook", "instance", "0.0.0.0/0", "cidr_blocks", "delete"} {
		text := plantest.PlanJSON(
			plantest.EntryJSON("aws_db_instance.tallybook[1]", "delete", fmt.Sprintf(`"engine":"postgres","username":%q`, common), "", `"before_sensitive":{"username":true}`),
			plantest.EntryJSON("aws_security_group_rule.x", "create", "", `"from_port":1,"to_port":1,"cidr_blocks":["0.0.0.0/0"]`))
		got := string(plantest.Redacted(t, text).Data)
		if diff := cmp.Diff(plantest.ParseOne(t, text).Findings(), plantest.ParseOne(t, got).Findings()); diff != "" || !strings.Contains(got, `"username":"REDACTED-1"`) {
			t.Errorf("%s: got %s\n%s", common, got, diff)
		}
	}
}

func TestRedactExtra(t *testing.T) {
	text := plantest.Creating("module.acme.aws_s3_bucket", `"bucket":"Acme-books","encoded":"`+base64.StdEncoding.EncodeToString([]byte("by Jo Bloggs"))+`"`)
	got := string(plantest.Redacted(t, text, "acme", "Jo Bloggs", " ", "RED").Data)
	if want := `"address":"module.REDACTED-1.aws_s3_bucket.x"`; !strings.Contains(got, want) || !strings.Contains(got, `"bucket":"REDACTED-2-books","encoded":"REDACTED-3"`) {
		t.Errorf("got %s", got)
	}
	if _, err := plan.Redact([]byte(plantest.JoomizPlan), "removed"); err == nil {
		t.Error("masking the plan's own words is accepted")
	}
}

func TestMaskKeepsDifferentSecretsApart(t *testing.T) {
	r := plantest.Redacted(t, plantest.Creating("a_b", `"password":"planted-one"`))
	for text, want := range map[string]string{
		"rotate planted-one":                 "rotate REDACTED-1",
		`"REDACTED-1" -> "planted-one"`:      `"REDACTED-1" -> "REDACTED-2"`,
		`{"a":"planted\u002done","b":12}`:    `{"a":"REDACTED-1","b":12}`,
		"Rotate the password: see the guide": "Rotate the password: see the guide",
	} {
		if got := r.Mask(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzRedact(f *testing.F) {
	f.Add(plantest.AnsibleLog(f, "secrets"))
	f.Add(`# a_b.c["k"] will be updated in-place
~ resource "a_b" "c" {
    ~ token = "old1" -> "new\n2"
    + script = <<-EOT
          TOKEN=old1
      EOT
  }
`)
	f.Add(`{"@level":"info","type":"planned_change","change":{"action":"create","resource":{"addr":"a_b.c[\"x://u:p@h\"]"}}}`)
	f.Add(plantest.JoomizPlan)
	f.Add(plantest.PlanJSON(plantest.EntryJSON("a_b.c", "update", `"a":["x1234"],"token":"y"`, `"a":{"b":"db://u:p@h"}`, `"before_sensitive":{"a":[true]}`)))
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := plan.Redact([]byte(text)); err == nil {
			plantest.Redacted(t, text)
		}
	})
}

// FuzzRedactCopies plants a marked secret, and copies of it between other text.
func FuzzRedactCopies(f *testing.F) {
	f.Add(`p@ss "w\rd" é`, "url=", "&b=%2")
	f.Add("two\nlines of it", "password: ", `\`)
	f.Fuzz(func(t *testing.T, tail, before, after string) {
		secret := strings.ToValidUTF8("Planted-7"+tail+"-Zq9", "?")
		if strings.Contains(before+after, "Planted") {
			t.Skip("the text around the secret would be taken for it")
		}
		quoted, _ := json.Marshal(secret)
		copies, _ := json.Marshal([]string{before + secret + after, before + " " + string(quoted) + after})
		r := plantest.Redacted(t, plantest.PlanJSON(plantest.EntryJSON("a_b.c", "create", "", `"a":`+string(quoted)+`,"b":`+string(copies), `"after_sensitive":{"a":true}`)))
		if strings.Contains(string(r.Data), "Planted-7") {
			t.Errorf("got %s", r.Data)
		}
	})
}

func BenchmarkRedact(b *testing.B) {
	for _, resources := range []int{5_000, 50_000} {
		data := []byte(plantest.MovedFleet(resources / 2))
		b.Run(fmt.Sprint(resources), func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				if _, err := plan.Redact(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
